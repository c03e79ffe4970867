"""Gold phrases that lie beside documents, in the layouts of the public datasets."""

import os
import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from kpx_core.errors import KpxError
from kpx_core.readers.faults import printable
from kpx_core.readers.formats import split_suffix
from kpx_core.readers.plain import read_plain

GOLD_SUFFIX = ".key"
DOCUMENTS_FOLDER, KEYS_FOLDER = "docsutf8", "keys"

_DASH = re.compile(" [-–—/•] ")
_ANNIF_LABEL = re.compile(r"^<\S+>\t([^\t\n]+)", re.MULTILINE)

Gold = tuple[str, ...] | str | None
"""The phrases, or the path of the file that lists them."""


def tidy_phrases(phrases: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, phrases))))


def split_phrases(listed: str) -> tuple[str, ...]:
    """Split a list written on one line. Where semicolons part the phrases, a comma belongs to its phrase.

    Dashes part them only where nothing else does, and one dash is taken for part of a name.
    """
    phrases = tidy_phrases(re.split("[;؛|\n]" if re.search("[;؛|]", listed) else "[,،\t\n]", listed))
    dashed = tidy_phrases(_DASH.split(phrases[0])) if len(phrases) == 1 else ()
    return dashed if len(dashed) > 2 else phrases


def split_list(pasted: str) -> list[str]:
    """The terms of a pasted list. A comma parts them only where there are several, since a name can hold one."""
    parts = "[;؛|\n\t]" if re.search("[;؛|\n\t]", pasted.strip()) or len(re.findall("[,،]", pasted)) < 2 else "[,،]"
    return list(tidy_phrases(" ".join(each.split()) for each in re.split(parts, pasted)))


def load_gold(gold: Gold) -> tuple[str, ...] | None:
    """An empty file is no gold."""
    if not isinstance(gold, str):
        return gold
    text = read_plain(gold, printable(gold))
    lines = tidy_phrases(text.splitlines())
    # A list between commas that runs over several lines has more commas than lines.
    is_run_on = len(lines) == 1 or len(re.findall("[,،;؛]", text)) > len(lines)
    return tidy_phrases(_ANNIF_LABEL.findall(text)) or (split_phrases("\n".join(lines)) if is_run_on else lines) or None


def is_akec(folder: str) -> bool:
    """Whether a folder is the root of the Arabic Keyphrase Extraction Corpus."""
    return os.path.isdir(os.path.join(folder, "keyphrases")) and os.path.isdir(os.path.join(folder, "documents", "raw"))


class FolderGold(NamedTuple):
    """The gold of one folder's documents."""

    by_stem: dict[str, Gold]
    is_akec: bool = False
    problem: KpxError | None = None

    def of(self, name: str, stem: str) -> Gold:
        return self.by_stem.get(stem, self.by_stem.get(name))


def find_gold(folder: str, names: Iterable[str]) -> FolderGold:
    """Find the gold for a folder, given its absolute path and the names in it."""
    found = _gold_files(folder, names, (GOLD_SUFFIX,))
    parent, own_name = os.path.split(folder)
    if own_name == DOCUMENTS_FOLDER:
        keys = os.path.join(parent, KEYS_FOLDER)
        found = _gold_files(keys, list_names(keys), (GOLD_SUFFIX, ".txt")) | found
    elif os.path.basename(parent) == "documents" and is_akec(root := os.path.dirname(parent)):
        try:
            return FolderGold(_akec_gold(os.path.join(root, "keyphrases")) | found, is_akec=True)
        except KpxError as error:
            return FolderGold(found, is_akec=True, problem=error)
    return FolderGold(found)


def list_names(folder: str) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except OSError:
        return []


def _gold_files(folder: str, names: Iterable[str], suffixes: tuple[str, ...]) -> dict[str, Gold]:
    return {
        split_suffix(name)[0]: os.path.join(folder, name)
        for name in names
        if name.lower().endswith(suffixes) and not name.startswith(".")
    }


def _akec_gold(folder: str) -> dict[str, Gold]:
    """Every sorting lists the same phrases, and the rendering called pure has them as they were written."""
    sortings = ["sort_frequency", "", *list_names(folder)]
    for path in (os.path.join(folder, sorting, name) for name in ("pure.txt", "raw.txt") for sorting in sortings):
        if os.path.isfile(path):
            entries = (line.partition(":") for line in read_plain(path, printable(path)).splitlines())
            return {name.strip(): tidy_phrases(listed.split(",")) for name, colon, listed in entries if colon}
    return {}


def gold_files(documents: Iterable[Path]) -> Iterator[Path]:
    """The files that hold these documents' gold phrases."""
    gold_in = cache(lambda folder: find_gold(folder, list_names(folder)))
    corpora = set()
    for path in documents:
        gold = gold_in(str(path.parent))
        if isinstance(file := gold.of(path.name, split_suffix(path.name)[0]), str):
            yield Path(file)
        if gold.is_akec:
            corpora.add(path.parents[2])
    for root in corpora:
        yield from (root / "keyphrases").rglob("*.txt")
