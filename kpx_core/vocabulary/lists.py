"""Plain lists: a term a line, or a table with a column of terms and perhaps one of URIs."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError
from kpx_core.readers import read_text
from kpx_core.readers.datasets import split_phrases
from kpx_core.readers.tables.delimited import DECLARED_DELIMITER, split_rows
from kpx_core.readers.tables.rows import Row
from kpx_core.text.letters import tidy
from kpx_core.vocabulary.columns import Heading, Role, guess_columns, headings_of, uri_in
from kpx_core.vocabulary.labels import ALTERNATIVE, PREFERRED, Labels
from kpx_core.vocabulary.messages import VocabularyFault, VocabularyStage

MAX_TERM_CHARACTERS = 500

_SAMPLE_ROWS, _HEADER_ROWS = 100, 20
_LIST_MARK = re.compile(r"^(?:[-*•–] |[•\uf0b7]|\d{1,5} ?[.)–-](?!\d)|\(\d{1,5}\) ) ?")
_BETWEEN_ALTERNATIVES = re.compile("[|;؛]")
# What an editor may leave at the end of a file or between its pages.
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1b]")


def read_list(path: Path, progress: Progress) -> Labels:
    text = read_text(path)
    rest = (row for row in _rows(text, path) if any(row.cells))
    sample = list(islice(rest, _SAMPLE_ROWS))
    header, headings = _layout(sample, path)
    labels = Labels(path.stem)
    concepts: dict[str, int] = {}
    # An address that most rows share is that of the thesaurus, and identifies no concept.
    uris = Counter(uri for row in sample for uri in map(uri_in, row.cells) if uri)
    if len(uris) == 1 and uris.total() > 2:
        headings = {place: heading for place, heading in headings.items() if heading.role is not Role.URI}
    for row in progress.track(VocabularyStage.READING, chain(sample, rest), text.count("\n")):
        if header and (row.line <= header.line or row.cells == header.cells):
            continue
        if header and any(row.cells[len(header.cells) :]):
            raise KpxError(VocabularyFault.EXTRA_CELLS, path=str(path), line=row.line)
        _add(row, headings, labels, concepts, path)
    if not labels.uris:
        raise KpxError(VocabularyFault.NO_TERMS, path=str(path))
    return labels


def _add(row: Row, headings: dict[int, Heading], labels: Labels, concepts: dict[str, int], path: Path) -> None:
    """Rows with the same URI, or without one and with the same term, are one concept. Its first label is preferred."""
    cells = [(each, row.cells[at]) for at, each in headings.items() if at < len(row.cells) and row.cells[at]]
    terms = [(heading.language, cell) for heading, cell in cells if heading.role is Role.TERM and _is_term(cell)]
    if not terms:
        return
    if any(len(term) > MAX_TERM_CHARACTERS for _, term in terms):
        raise KpxError(VocabularyFault.LONG_TERM, path=str(path), line=row.line)
    uri = next(filter(None, (uri_in(cell) for heading, cell in cells if heading.role is Role.URI)), "")
    identity = uri or terms[0][1].casefold()
    is_new = identity not in concepts
    if is_new:
        concepts[identity] = labels.add_concept(uri)
    for language, term in terms:
        labels.add_label(concepts[identity], term, PREFERRED if is_new else ALTERNATIVE, language)
    for heading, cell in cells:
        if heading.role is Role.ALTERNATIVES:
            for term in filter(None, map(str.strip, _BETWEEN_ALTERNATIVES.split(cell))):
                labels.add_label(concepts[identity], term, ALTERNATIVE, heading.language)


def _is_term(cell: str) -> bool:
    """Rules and other decoration are not, and nor is a URI."""
    return any(map(str.isalnum, cell)) and not uri_in(cell)


def _layout(sample: list[Row], path: Path) -> tuple[Row | None, dict[int, Heading]]:
    """The header, if there is one, and what each column holds."""
    for index, row in enumerate(sample[:_HEADER_ROWS]):
        headings = headings_of(row.cells)
        # Further down, a lone word such as "label" is a term, unless a blank line sets it off from a title.
        below_title = 0 < index <= 3 and row.line > sample[index - 1].line + 1
        wider = all(_filled(row) > _filled(above) for above in sample[:index])
        if headings and (below_title or wider or len(headings) > 1):
            found = guess_columns([below.cells for below in sample[index + 1 :]])
            return row, {place: each for place, each in found.items() if each.role is Role.URI} | headings

    if all(len(row.cells) == 1 for row in sample):
        return None, {0: Heading(Role.TERM)}
    if all(row.cells[0].startswith("<") and uri_in(row.cells[0]) for row in sample):  # Annif's: URI, label, notation.
        return None, {0: Heading(Role.URI), 1: Heading(Role.TERM)}
    headings = guess_columns([row.cells for row in sample])
    if sum(heading.role is Role.TERM for heading in headings.values()) > 1:
        raise KpxError(VocabularyFault.WHICH_COLUMN, path=str(path))
    # A header in other words still shows, by the word that stands above the URIs.
    uris = [place for place, heading in headings.items() if heading.role is Role.URI]
    for row in sample[:_HEADER_ROWS]:
        if cell := next((row.cells[place] for place in uris if place < len(row.cells)), ""):
            return None if uri_in(cell) else row, headings
    return None, headings


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def _rows(text: str, path: Path) -> Iterator[Row]:
    """Tidied cells. Blank lines and comments have none."""
    is_text = path.suffix.lower() == ".txt"
    if is_text and "\n" not in text.strip() and "\t" not in text:  # A list typed on one line.
        text = "\n".join(split_phrases(text))
    lines = ["\n" if line.startswith("# ") else line.rstrip(" ") + "\n" for line in text.split("\n")]
    delimiter, rows = split_rows(lines, path.name + ".tsv" * is_text, _header_merit)
    sample = [line for line in lines[:_SAMPLE_ROWS] if line.strip()]
    cells = [Row(0, next(csv.reader([line[:2000]], delimiter=delimiter, skipinitialspace=True))) for line in sample]
    is_table = DECLARED_DELIMITER.match(text) or (
        _header_merit(cells)[0] and delimiter in ("\t" if is_text else ",\t;|؛")
    )
    if not is_table:  # In a single column, a comma is part of a term.
        for number, line in enumerate(lines, 1):
            term = _LIST_MARK.sub("", _tidied(line))
            is_quoted = len(term) > 1 and term[0] == term[-1] == '"'
            yield Row(number, [term[1:-1].replace('""', '"').strip() if is_quoted else term])
        return
    for row in rows:
        if isinstance(row, KpxError):
            raise KpxError(VocabularyFault.OPEN_QUOTE, path=str(path), line=row.fields["line"])
        yield Row(row.line, [_tidied(cell) for cell in row.cells])


def _header_merit(rows: list[Row]) -> tuple[int, int]:
    """How many rows a delimiter splits, if the result looks like a table; and the first of those."""
    split = [place for place, row in enumerate(rows) if len(row.cells) > 1]
    cells = [[_tidied(cell) for cell in rows[place].cells] for place in split]
    is_named = any(map(headings_of, cells[:1])) or any(uri_in(cell) for row in cells for cell in row)
    return (len(split), split[0]) if split and (is_named or 2 * len(split) > len(rows)) else (0, 0)


def _tidied(cell: str) -> str:
    return tidy(_CONTROLS.sub("", cell))
