"""A trained ranker, and its file."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import numpy as np

from kpx_core.base.arrays import Table
from kpx_core.base.assets import asset
from kpx_core.base.files import reading_arrays, write_arrays
from kpx_core.errors import KpxError, Message, WrongCall
from kpx_core.extraction.ranking.learned.memory import Memory
from kpx_core.extraction.ranking.learned.network import Network
from kpx_core.text.words import split_words

KIND, VERSION = "ranker", 2
BUNDLED = asset("models/ranker-ar.npz")


class RankerFault(Message):
    UNKNOWN_FEATURES = "The ranker reads features that this version of KPX does not have: {names}."


class Scorer(NamedTuple):
    broad: Network
    """Picks a shortlist from all candidates."""
    fine: Network
    """Ranks the shortlist."""
    wording: Network | None = None
    """Says whether a candidate is worded like the title of an encyclopaedia's article."""


@dataclass(frozen=True, eq=False)
class Ranker:
    own: Scorer
    """For its `languages`."""
    general: Scorer | None
    """For other languages, on the features that need no Arabic. Without one, the bundled ranker's serves."""
    memory: Memory
    languages: frozenset[str]
    trained_on: frozenset[int]
    """The `fingerprint` of each document that it has seen."""

    def scorer(self, language: str) -> Scorer:
        if language in self.languages:
            return self.own
        return self.general or bundled_ranker().general or self.own


def fingerprint(text: str) -> int:
    """The same for a text in any file format or encoding, and of no use for recovering it."""
    words = split_words(text)
    return int(np.bitwise_xor.reduce(words.keys * words.counts))


def write_ranker(file: BinaryIO, ranker: Ranker) -> None:
    networks = {
        prefix + name: network
        for prefix, scorer in (("", ranker.own), ("general_", ranker.general))
        for name, network in (scorer._asdict() if scorer else {}).items()
        if network
    }
    header = {
        "features": {name: network.features for name, network in networks.items()},
        "languages": sorted(ranker.languages),
        "trained_on": sorted(ranker.trained_on),
    }
    arrays = {part: values for name, network in networks.items() for part, values in network.packed(name).items()}
    write_arrays(file, KIND, VERSION, header, {**arrays, **ranker.memory.table.packed("memory")})


def read_ranker(source: Path | BinaryIO) -> Ranker:
    from kpx_core.extraction.ranking.learned.features import FEATURES

    with reading_arrays(source, KIND, VERSION) as (header, arrays):
        features: dict[str, Any] = header["features"]
        if header["version"] == 1:  # It has one list, of which the broad network reads the start.
            names = header["features"]
            features = {"broad": names[: len(arrays["broad_hidden"])], "fine": names, "wording": names}
        if unknown := sorted({name for names in features.values() for name in names} - FEATURES.keys()):
            raise KpxError(RankerFault.UNKNOWN_FEATURES, names=", ".join(unknown))
        networks = {name: Network.unpacked(arrays, name, names) for name, names in features.items()}
        has_general = "general_fine" in networks
        return Ranker(
            Scorer(networks["broad"], networks["fine"], networks.get("wording")),
            Scorer(networks["general_broad"], networks["general_fine"]) if has_general else None,
            Memory.empty() if header["version"] == 1 else Memory(Table.unpacked(arrays, "memory")),
            frozenset(header["languages"]),
            frozenset(header["trained_on"]),
        )


@cache
def bundled_ranker() -> Ranker:
    return read_ranker(BUNDLED)


def load_ranker(path: str | None) -> Ranker:
    try:
        return read_ranker(Path(path)) if path else bundled_ranker()
    except KpxError as error:
        raise WrongCall(error.cause, **error.fields) from error
