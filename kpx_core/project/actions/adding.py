"""Reads files into a project."""

import json
import os
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError
from kpx_core.model.document import Document
from kpx_core.project.actions.joining import joined_records
from kpx_core.project.importing import Change, import_documents
from kpx_core.project.origins import COLUMNS, add_sources
from kpx_core.project.storage.encoding import decode_metadata
from kpx_core.project.store import Project
from kpx_core.readers import Reading, read_documents

Imported = tuple[Counter[Change], list[int]]


def add_files(
    project: Project,
    paths: Sequence[str | Path],
    columns: Mapping[str, str],
    progress: Progress,
    on_problem: Callable[[KpxError], None],
    on_saved: Callable[[], None] = lambda: None,
) -> Imported:
    """The columns that are chosen for a table are used again whenever it is imported."""
    opened = [Path(path) for path in paths if os.path.lexists(path)]
    add_sources(project, opened)
    remembered = project.json_setting(COLUMNS, dict[str, dict[str, str]]())
    reading = Reading(columns, remembered, recall=partial(_read_before, project), in_order=False)
    tables: set[str] = set()

    def noting(document: Document) -> Document:
        if columns and document.row and document.path not in tables:
            tables.add(document.path)
            remembered[document.path] = dict(reading.columns_for(document.path))
            project.set_setting(COLUMNS, json.dumps(remembered))
        return document

    documents = read_documents(paths, reading, progress=progress, on_problem=on_problem)
    joined = joined_records(project)
    new = (each for each in documents if not (each.is_record and (each.record_id, each.metadata.title) in joined))
    return import_documents(project, map(noting, new), on_saved)


def add_text(project: Project, title: str, text: str) -> Imported:
    return import_documents(project, [Document(title, "\n".join(text.splitlines()), title)])


def _read_before(project: Project, file_digest: bytes) -> Document | None:
    """The document that a file with these bytes gave, if all of it was read."""
    query = """SELECT id, metadata FROM places JOIN documents ON id = document_id
               WHERE file_digest = ? AND file_digest != x'' AND NOT is_partial LIMIT 1"""
    for id, metadata in project.rows(query, file_digest):
        return replace(project.document(id), metadata=decode_metadata(metadata))
    return None
