"""The files and folders that a project was made from, and those of them that could not be read."""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from kpx_core.errors import KpxError, Message
from kpx_core.marc.messages import MarcFault
from kpx_core.project.store import Project
from kpx_core.readers.faults import AmbiguousColumns, OcrFault, ReadFault, TableFault

SOURCES, PROBLEMS, COLUMNS = "sources", "problems", "columns"

_CAUSES: dict[str, Message] = {
    str(cause): cause for kind in (ReadFault, OcrFault, TableFault, MarcFault) for cause in kind
}


def absolute(paths: Iterable[Path]) -> list[Path]:
    """Unlike `Path.resolve`, this does not raise on a link loop."""
    return [Path(os.path.realpath(path)) for path in paths]


def sources(project: Project) -> list[Path]:
    return [Path(str(each)) for each in project.json_setting(SOURCES, list[str]())]


def add_sources(project: Project, paths: Iterable[Path]) -> None:
    project.set_setting(SOURCES, json.dumps([*map(str, dict.fromkeys(sources(project) + absolute(paths)))]))


def stored_problems(project: Project) -> list[KpxError]:
    """Passes over any whose message this version no longer has."""
    with project.decoding():
        return [
            AmbiguousColumns(_CAUSES[cause], columns, **fields) if columns else KpxError(_CAUSES[cause], **fields)
            for cause, fields, columns in project.json_setting(PROBLEMS, list[Any]())
            if cause in _CAUSES
        ]


def store_problems(project: Project, problems: Iterable[KpxError]) -> None:
    rows = [(str(each.cause), each.fields, getattr(each, "columns", ())) for each in problems]
    project.set_setting(PROBLEMS, json.dumps(rows))


def concerns(problem: KpxError, paths: Iterable[Path]) -> bool:
    """Whether it is about one of these files, or a file in one of these folders."""
    return any(map(Path(str(problem.fields.get("path", ""))).is_relative_to, paths))
