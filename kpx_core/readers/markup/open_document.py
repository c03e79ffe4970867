"""ODT and ODP, and old Word files by way of LibreOffice."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from kpx_core.errors import KpxError
from kpx_core.model.document import NO_METADATA, Document, Metadata, Part
from kpx_core.readers import limits
from kpx_core.readers.archive import Archive
from kpx_core.readers.building import build, with_properties
from kpx_core.readers.faults import ReadFault
from kpx_core.readers.markup.collector import (
    Attributes,
    ElementRoles,
    Role,
    attribute,
    names,
    text_at,
    texts_at,
    xml_paragraphs,
    xml_tree,
)
from kpx_core.readers.markup.office import read_docx, role_of_style
from kpx_core.readers.programs import find_program, run_program

_OFFICE_FOLDERS = (r"C:\Program Files\LibreOffice\program", "/Applications/LibreOffice.app/Contents/MacOS")
_SAFE_SETTINGS = {
    "Common/Security/Scripting": {"DisableMacrosExecution": "true", "BlockUntrustedRefererLinks": "true"},
    "Writer/Content/Update": {"Link": "2"},  # Never.
}


def _role_of(path: list[str], attributes: Attributes) -> Role | None:
    if path[-1] == "h":
        level = attribute(attributes, "outline-level")
        return Part.HEADING, int(level) if level.isdecimal() else 1
    return role_of_style(attribute(attributes, "style-name")) if path[-1] == "p" else None


_TEXT = ElementRoles(
    blocks=names("p h line-break"),
    skipped=names(
        "annotation automatic-styles binary-data desc font-face-decls forms note-citation number ruby-text scripts "
        "table-of-content-source tracked-changes hidden-text placeholder"
    ),
    characters={"s": " ", "tab": " "},
    asides={"note-body": Part.NOTE, "frame": Part.PARAGRAPH, "custom-shape": Part.PARAGRAPH},
    role_of=_role_of,
)


def read_open_document(path: str, name: str) -> Iterator[Document]:
    with Archive(path, name, ".odp" if path.lower().endswith(".odp") else ".odt") as archive:
        manifest = "META-INF/manifest.xml"
        if archive.has(manifest) and b"encryption-data" in archive.part(manifest):
            raise KpxError(ReadFault.LOCKED, path=name)
        metadata = NO_METADATA
        if archive.has("meta.xml"):
            tree = xml_tree(archive.part("meta.xml"))
            authors, keywords = texts_at(tree, "initial-creator"), texts_at(tree, "keyword")
            metadata = Metadata(text_at(tree, "title"), tuple(authors), keywords=tuple(keywords))
        yield with_properties(build(xml_paragraphs(archive.part("content.xml"), _TEXT, name)), metadata)


def read_doc(path: str, name: str) -> Iterator[Document | KpxError]:
    """LibreOffice turns a copy into DOCX, under a profile of its own in which macros and links are off."""
    program = find_program("soffice", _OFFICE_FOLDERS)
    if not program:
        raise KpxError(ReadFault.NEEDS_LIBREOFFICE, path=name)
    with tempfile.TemporaryDirectory(prefix="kpx-", ignore_cleanup_errors=True) as folder:
        profile = Path(folder, "profile")
        (profile / "user").mkdir(parents=True)
        (profile / "user" / "registrymodifications.xcu").write_text(_settings_file(), "utf-8")
        copy = shutil.copyfile(path, os.path.join(folder, "document.doc"))
        options = [f"-env:UserInstallation={profile.as_uri()}", "--headless", "--norestore", "--infilter=MS Word 97"]
        try:
            run_program(
                [program, *options, "--convert-to", "docx", "--outdir", folder, copy], limits.WORKER_SECONDS - 10
            )
        except subprocess.SubprocessError as error:
            raise KpxError(ReadFault.DAMAGED, path=name) from error
        if not os.path.exists(f"{copy}x"):
            raise KpxError(ReadFault.DAMAGED, path=name)
        yield from read_docx(f"{copy}x", name)


def _settings_file() -> str:
    items = (
        f'<item oor:path="/org.openoffice.Office.{group}">'
        f'<prop oor:name="{setting}"><value>{value}</value></prop></item>'
        for group, settings in _SAFE_SETTINGS.items()
        for setting, value in settings.items()
    )
    return f'<oor:items xmlns:oor="http://openoffice.org/2001/registry">{"".join(items)}</oor:items>'
