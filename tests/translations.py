"""Keeps the Arabic interface in step with the code: ``python -m tests.translations``.

Merges the strings of the code into ``resources/i18n/kpx_ar.ts``, lists those that have no translation, and compiles
``kpx_ar.qm``. Translate in a text editor, remove ``type="unfinished"``, run this again, and commit both files.
"""

import ast
import importlib
import shutil
import subprocess
import sys
import sysconfig
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from pathlib import Path

from kpx_core.errors import Message

ROOT = Path(__file__).resolve().parents[1]
TS = ROOT / "resources" / "i18n" / "kpx_ar.ts"
QM = TS.with_suffix(".qm")
CONTEXT = "KPX"
# A number for each of Arabic's plural forms, in Qt's order: zero, one, two, few, many, other.
PLURAL_EXAMPLES = (0, 1, 2, 3, 11, 100)


def name_of(node: ast.expr) -> str:
    return getattr(node, "id", None) or getattr(node, "attr", "")


def parsed(package: str) -> Iterator[tuple[Path, ast.Module]]:
    for path in sorted((ROOT / package).rglob("*.py")):
        yield path.relative_to(ROOT), ast.parse(path.read_bytes(), path)


def calls_of_tr(path: Path, tree: ast.Module) -> Iterator[tuple[str, bool]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and name_of(node.func) == "tr":
            match node.args:
                case [ast.Constant(value=str(text)), *number]:
                    yield text, bool(number or node.keywords)
                case _ if path != Path("kpx_gui/i18n.py"):
                    raise ValueError(f"{path}:{node.lineno}: tr() needs a literal string")


def core_messages() -> Iterator[str]:
    """Imports only the modules that define messages, since others need the optional extra."""
    for path, tree in parsed("kpx_core"):
        for node in ast.walk(tree):
            if isinstance(node, ast.ClassDef) and "Message" in map(name_of, node.bases):
                module = importlib.import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__"))
                messages: type[Message] = getattr(module, node.name)
                yield from (message.value for message in messages)


def source_strings() -> dict[str, bool]:
    """Every string to translate, in order, and whether it has plural forms."""
    found = {call for path, tree in parsed("kpx_gui") for call in calls_of_tr(path, tree)}
    found |= {(text, False) for text in core_messages()}
    for text, plural in found:
        if plural != ("%n" in text):
            raise ValueError(f"%n and a number go together: {text!r}")
    return dict(sorted(found))


def read() -> ET.Element:
    """The catalogue, with its comments."""
    return ET.parse(TS, ET.XMLParser(target=ET.TreeBuilder(insert_comments=True))).getroot()


def entries(catalogue: ET.Element) -> dict[str, ET.Element]:
    return {message.findtext("source"): message for message in catalogue.iter("message")}


def forms(message: ET.Element) -> list[str]:
    """The translation, or each of its plural forms."""
    path = "translation/numerusform" if message.get("numerus") == "yes" else "translation"
    return [form.text or "" for form in message.findall(path)]


def finished(message: ET.Element) -> bool:
    return all(forms(message) or [""]) and message.find("translation[@type]") is None


def new_entry(text: str, plural: bool) -> ET.Element:
    message = ET.Element("message", {"numerus": "yes"} if plural else {})
    ET.SubElement(message, "source").text = text
    translation = ET.SubElement(message, "translation", type="unfinished")
    if plural:
        translation.extend([ET.Element("numerusform") for _ in PLURAL_EXAMPLES])
    return message


def merge(catalogue: ET.Element, sources: dict[str, bool]) -> None:
    known = entries(catalogue)
    context = catalogue.find("context")
    for message in context.findall("message"):
        context.remove(message)
    context.extend([known[text] if text in known else new_entry(text, plural) for text, plural in sources.items()])


def write(catalogue: ET.Element) -> None:
    ET.indent(catalogue)
    body = ET.tostring(catalogue, encoding="unicode", short_empty_elements=False)
    body = body.replace("\u200e", "&#x200e;").replace("\u200f", "&#x200f;")  # Otherwise invisible in an editor.
    TS.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n', encoding="utf-8", newline="\n")


def compile_catalogue() -> None:
    program = shutil.which("pyside6-lrelease", path=sysconfig.get_path("scripts")) or "pyside6-lrelease"
    subprocess.run([program, "-silent", "-nounfinished", TS, "-qm", QM], check=True)


def main() -> int:
    catalogue = read()
    before = entries(catalogue)
    sources = source_strings()
    merge(catalogue, sources)
    write(catalogue)
    compile_catalogue()
    for text, message in before.items():
        if text not in sources:
            print(f"Dropped: {text!r}, which was {forms(message)}")
    waiting = [text for text, message in entries(catalogue).items() if not finished(message)]
    for text in waiting:
        print(f"Untranslated: {text!r}")
    print(f"{len(sources) - len(waiting)} of {len(sources)} strings are translated.")
    return 1 if waiting else 0


if __name__ == "__main__":
    sys.exit(main())
