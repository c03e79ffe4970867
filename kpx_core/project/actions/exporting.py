"""Takes a project's terms out, and remembers what has gone."""

import json
from collections.abc import Container, Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import replace
from hashlib import file_digest
from itertools import chain
from pathlib import Path, PurePath, PurePosixPath, PureWindowsPath

from kpx_core.base.progress import Counted, Progress
from kpx_core.errors import KpxError
from kpx_core.export import Format, Summary, export
from kpx_core.model.document import Document
from kpx_core.model.review import Review, TaggedDocument, Term, Verdict
from kpx_core.project.actions.reviewing import used_terms
from kpx_core.project.categories import categorised
from kpx_core.project.origins import sources
from kpx_core.project.review_list import terms_of
from kpx_core.project.storage.access import is_older
from kpx_core.project.store import RECORD, RECORD_ID, Project
from kpx_core.project.suggesting import Suggester, under_review
from kpx_core.text.forms.senses import tells_apart
from kpx_core.text.keys import phrase_keys
from kpx_core.text.structure import with_metadata

WRITTEN = "written"
"""The setting that holds a digest of each of the last files that terms were added to."""
REMEMBERED_FILES = 50
CHANGED_SINCE_EXPORT = "state > 0 AND NOT is_exported"


def exportable(project: Project, *, suggested: bool, among: Container[int] | None = None) -> list[int]:
    return [id for id in project.ids("1" if suggested else "state > 0") if among is None or id in among]


def changed_since_export(project: Project) -> list[int]:
    """Reviewed documents that no export holds as they now are."""
    return project.ids(CHANGED_SINCE_EXPORT)


def tagged_documents(
    project: Project,
    suggester: Suggester,
    ids: Iterable[int],
    *,
    suggested: bool,
    seen: dict[int, Review] | None = None,
) -> Iterator[TaggedDocument]:
    """`seen` is filled with the reviews that they were made from."""
    folders = set(sources(project))
    spelling = _Spelling(project) if suggested else None
    for id, document, review, review_list in under_review(project, suggester, ids):
        if seen is not None:
            seen[id] = review
        # In a finished document, a suggestion left open was seen and not wanted.
        terms = terms_of(review_list.rows(suggester.extractor.options, review), suggested=suggested and not review.done)
        terms = spelling.settled(terms, review_list.language) if spelling else terms
        headings = [
            Term(each.label, True, each.concept) for each in review.headings if each.verdict == Verdict.ACCEPTED
        ]
        document = described(document, review)
        places = [_without_folders(replace(document, **place._asdict()), folders) for place in project.places(id)]
        if RECORD in dict(review.details):
            places = [replace(place, record_id=document.record_id) for place in places]
        for row in categorised(project, id):
            document = replace(_without_folders(document, folders), category=row.label)
            category = row.term(suggested=suggested)
            yield TaggedDocument(document, (*headings, *terms), category, tuple(places) if document.path else None)


def described(document: Document, review: Review) -> Document:
    """What the text shows fills the gaps, but not one that the reviewer has made."""
    edited = {name: getattr(document.metadata, name) for name, _ in review.details if name not in (RECORD, RECORD_ID)}
    return replace(document, metadata=replace(with_metadata(document).metadata, **edited))


def _without_folders(document: Document, opened: Container[PurePath]) -> Document:
    """Name it from the folder that was opened, or by its file alone, since a whole path is private."""
    row = f"#{document.row}" if document.row else ""
    name = document.name.removesuffix(row)
    path = PureWindowsPath(name) if PureWindowsPath(name).drive else PurePosixPath(name)
    if not (document.path and path.root):
        return document
    depth = max((depth for depth, folder in enumerate(Path(document.path).parents, 2) if folder in opened), default=1)
    return replace(document, name="/".join(path.parts[1:][-depth:]) + row)


class _Spelling:
    """Gives a term that is only suggested one spelling throughout: the accepted one, or else the first met."""

    def __init__(self, project: Project) -> None:
        labels = [term.label for term in used_terms(project, Progress()) if not term.concept][::-1]
        self._usual = dict(zip(phrase_keys(labels, "ar"), labels, strict=True))

    def settled(self, terms: tuple[Term, ...], language: str) -> tuple[Term, ...]:
        settled = []
        for term, key in zip(terms, phrase_keys([term.phrase for term in terms], language), strict=True):
            usual = self._usual.setdefault(key, term.phrase)
            stays = term.reviewed or term.concept or tells_apart(usual, term.phrase, strictly=True)
            settled.append(term if stays else replace(term, phrase=usual))
        return tuple(settled)


def export_project(
    project: Project,
    suggester: Suggester,
    path: Path,
    progress: Progress,
    *,
    suggested: bool,
    format: Format | None = None,
    records: Path | None = None,
    among: Container[int] | None = None,
) -> Summary:
    ids = exportable(project, suggested=suggested, among=among)
    seen: dict[int, Review] = {}
    documents = Counted(tagged_documents(project, suggester, ids, suggested=suggested, seen=seen), len(ids))
    inputs = chain([project.path], project.inputs())
    is_own = bool(records) and _digest(path) in project.json_setting(WRITTEN, list[str]())
    summary = export(documents, path, format=format, records=records, inputs=inputs, is_own=is_own, progress=progress)
    with suppress(KpxError):  # The export stands, even if the project is read-only or open elsewhere.
        _note_export(project, seen, summary, _digest(path) if records else "")
    return summary


def _note_export(project: Project, seen: dict[int, Review], summary: Summary, digest: str) -> None:
    if project.read_only:
        if not is_older(project.path):
            with closing(Project(project.path)) as writable:
                if not writable.read_only:
                    _note_export(writable, seen, summary, digest)
        return
    written = [id for place, id in enumerate(seen) if summary.matched is None or place in summary.matched]
    ids = [(id,) for id in written if project.review(id) == seen[id]]
    for start in range(0, len(ids), 500):
        with project.writing() as db:
            db.executemany("UPDATE documents SET is_exported = 1 WHERE id = ?", ids[start : start + 500])
    if digest:
        project.set_setting(
            WRITTEN, json.dumps([digest, *project.json_setting(WRITTEN, list[str]())][:REMEMBERED_FILES])
        )


def _digest(path: Path) -> str:
    with suppress(OSError), path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()
    return "none"
