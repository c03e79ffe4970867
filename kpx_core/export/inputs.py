"""The files that are read along with documents, which a result must not replace either."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from kpx_core.readers.formats import split_suffix
from kpx_core.readers.gold import find_gold, list_names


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
