"""A trained ranker, and its file."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import BinaryIO

import numpy as np

from kpx_core.base.assets import asset
from kpx_core.base.files import reading_arrays, write_arrays
from kpx_core.errors import KpxError, WrongCall
from kpx_core.extraction.ranking.learned.columns import BROAD, FEATURES
from kpx_core.extraction.ranking.learned.network import Network
from kpx_core.text.words import Words

KIND, VERSION = "ranker", 1
BUNDLED = asset("models/ranker-ar.npz")


@dataclass(frozen=True, eq=False)
class Ranker:
    broad: Network
    """Picks a shortlist from all candidates."""
    fine: Network
    """Ranks the shortlist."""
    wording: Network
    """Says whether a candidate is worded like the title of an encyclopaedia's article."""
    languages: frozenset[str]
    trained_on: frozenset[int]
    """The `fingerprint` of each document that it has seen."""


def fingerprint(words: Words) -> int:
    """The same for a text in any file format or encoding, and of no use for recovering it."""
    return int(np.bitwise_xor.reduce(words.keys * words.counts))


def write_ranker(file: BinaryIO, ranker: Ranker) -> None:
    header = {
        "features": list(FEATURES),
        "languages": sorted(ranker.languages),
        "trained_on": sorted(ranker.trained_on),
    }
    write_arrays(
        file,
        KIND,
        VERSION,
        header,
        {**ranker.broad.packed("broad"), **ranker.fine.packed("fine"), **ranker.wording.packed("wording")},
    )


def read_ranker(source: Path | BinaryIO) -> Ranker:
    with reading_arrays(source, KIND, VERSION) as (header, arrays):
        broad, fine, wording = (Network.unpacked(arrays, name) for name in ("broad", "fine", "wording"))
        for network, names in ((broad, BROAD), (fine, FEATURES), (wording, FEATURES)):
            network(np.zeros((1, len(names)), np.float32))  # Ill-fitting arrays fail here, as a damaged file.
        return Ranker(broad, fine, wording, frozenset(header["languages"]), frozenset(header["trained_on"]))


@cache
def bundled_ranker() -> Ranker:
    return read_ranker(BUNDLED)


def load_ranker(path: str | None) -> Ranker:
    try:
        return read_ranker(Path(path)) if path else bundled_ranker()
    except KpxError as error:
        raise WrongCall(error.cause, **error.fields) from error
