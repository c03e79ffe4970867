"""A phrase or a search in its contexts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from kpx_core.base.arrays import Flags
from kpx_core.base.progress import Progress
from kpx_core.model.document import Document, Span
from kpx_core.project.collection.query import parse_query
from kpx_core.project.collection.selection import Documents, Filter
from kpx_core.project.store import Project
from kpx_core.text.letters import plain, tidy
from kpx_core.text.structure.outline import page_at, pages_of
from kpx_core.text.words import split_words

CONTEXT_CHARS = 70
MAX_LINES = 1500


class Sorting(StrEnum):
    PLACE = "place"
    BEFORE = "before"
    AFTER = "after"


@dataclass(frozen=True)
class Line:
    """One occurrence, with the words around it in reading order."""

    document_id: int
    title: str
    span: Span
    before: str
    phrase: str
    after: str
    page: int = 0


def lines_of(document_id: int, document: Document, spans: Iterable[Span]) -> Iterator[Line]:
    text, title, pages = document.text, document.shown_title, pages_of(document)
    for start, end in spans:
        before, after = text[max(start - CONTEXT_CHARS, 0) : start], text[end : end + CONTEXT_CHARS]
        page = page_at(pages, start)
        number = page.number if page else 0
        yield Line(document_id, title, (start, end), _flat(before), tidy(text[start:end]), _flat(after), number)


def _flat(text: str) -> str:
    return " ¶ ".join(filter(None, map(tidy, text.split("\n"))))


class Concordance(NamedTuple):
    lines: list[Line]
    """The first `MAX_LINES`."""
    occurrences: int
    documents: int


def concordance(project: Project, documents: Documents, typed: str, part: Flags, progress: Progress) -> Concordance:
    """Of every phrase that the search asks for, in those documents of the part that it finds."""
    part = part & documents.part(Filter(query=typed))
    found = [np.zeros((0, 3), np.int64)]
    for phrase in parse_query(typed).phrases:
        owners, places, size = documents.corpus.find(phrase)
        found.append(np.column_stack([owners, places, places + size - 1])[part.take(owners)])
    rows = np.concatenate(found)
    by_id = defaultdict(list)
    for owner, first, last in rows[np.lexsort((rows[:, 1], rows[:, 0]))[:MAX_LINES]].tolist():
        by_id[int(documents.corpus.ids[owner])].append((first, last))
    lines: list[Line] = []
    for id, document in progress.checked(project.documents(by_id)):
        words = split_words(document.text, with_numbers=True)
        spans = [
            (int(words.starts[first]), int(words.ends[last])) for first, last in by_id[id] if last < len(words.ids)
        ]
        lines += lines_of(id, document, spans)
    return Concordance(lines, len(rows), len(np.unique(rows[:, 0])))


def sorted_lines(lines: list[Line], sorting: Sorting) -> list[Line]:
    """By the nearest word on that side, and then by the next."""
    if sorting == Sorting.BEFORE:
        return sorted(lines, key=lambda line: plain(line.before).split()[::-1])
    return sorted(lines, key=lambda line: plain(line.after).split()) if sorting == Sorting.AFTER else lines
