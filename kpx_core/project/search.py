"""Finds documents by their words, and shows a phrase in its contexts."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from kpx_core.base.progress import Progress
from kpx_core.extraction.candidates import find_phrase
from kpx_core.model.document import Span
from kpx_core.model.options import ExtractionOptions
from kpx_core.project.store import Project
from kpx_core.text.keys import NUMBER, phrase_keys
from kpx_core.text.letters import plain, tidy
from kpx_core.text.tokens import tokenize
from kpx_core.text.words import split_words

CONTEXT_CHARS = 70
MAX_LINES = 1000


def search(project: Project, typed: str) -> list[int]:
    """Documents that have it in their title, or have words that start with each typed word, in any spelling."""
    typed = typed.encode(errors="replace").decode()
    found = project.rows("SELECT id FROM documents WHERE instr(plain_title, ?)", plain(typed).strip())
    return sorted({id for (id,) in found}.union(holding(project, typed, as_prefix=True)))


def holding(project: Project, typed: str, *, as_prefix: bool = False) -> list[int]:
    words = split_words(typed)
    written = [words.written(word) for word in range(len(words.keys))]
    stems = (key.partition(" ")[0] for key in phrase_keys(written, "ar"))
    # The plain form too, since a word of another language, or one half typed, has no clitic to lose.
    choices = [{stem, plain(word)} for word, stem in zip(written, stems, strict=True)]
    choices += [{plain(number)} for number in NUMBER.findall(typed)]
    terms = (" OR ".join(f'"{form}"' + "*" * (as_prefix and len(form) > 2) for form in forms) for forms in choices)
    query = "SELECT documents.id FROM words JOIN documents ON text_id = words.rowid WHERE words MATCH ?"
    return [id for (id,) in project.rows(query, " AND ".join(f"({each})" for each in terms))] if choices else []


@dataclass(frozen=True)
class Line:
    """One occurrence, with the words around it in reading order."""

    document_id: int
    title: str
    span: Span
    before: str
    phrase: str
    after: str


def lines_of(document_id: int, title: str, text: str, spans: Iterable[Span]) -> Iterator[Line]:
    for start, end in spans:
        before, after = text[max(start - CONTEXT_CHARS, 0) : start], text[end : end + CONTEXT_CHARS]
        yield Line(document_id, title, (start, end), _flat(before), tidy(text[start:end]), _flat(after))


def _flat(text: str) -> str:
    return " ¶ ".join(filter(None, map(tidy, text.split("\n"))))


def concordance(project: Project, phrase: str, options: ExtractionOptions, progress: Progress) -> list[Line]:
    """The phrase's first `MAX_LINES` occurrences in the whole collection."""
    lines: list[Line] = []
    for id, document in project.documents(sorted(holding(project, phrase))):
        progress.step(0)
        spans = find_phrase(tokenize(document.text, options), phrase)
        lines += lines_of(id, document.title, document.text, spans[: MAX_LINES - len(lines)])
        if len(lines) >= MAX_LINES:
            break
    return lines
