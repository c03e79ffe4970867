"""The Arabic interface is complete, and the compiled file says what the catalogue says."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from string import Formatter

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtWidgets import QApplication, QHBoxLayout, QLabel, QWidget

from kpx_core.errors import KpxError
from kpx_core.readers.faults import ReadFault
from kpx_gui.i18n import CONTEXT, install_language, say, tr
from tests import translations
from tests.translations import PLURAL_EXAMPLES, QM, entries, finished, forms, read, source_strings

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

ADVICE = "Run python -m tests.translations"
ENTRIES = entries(read())
PAIRS = [(source, form) for source, message in ENTRIES.items() for form in forms(message) if form]


@pytest.fixture
def arabic(qapp: QApplication) -> Iterator[None]:
    assert install_language("ar")
    yield
    install_language("en")


def fields(text: str) -> set[tuple[str, str | None, str | None]]:
    return {(name, spec, conversion) for _, name, spec, conversion in Formatter().parse(text) if name is not None}


def test_no_string_is_missing_or_obsolete() -> None:
    assert set(ENTRIES) == set(source_strings()), ADVICE


def test_every_string_is_translated() -> None:
    assert [source for source, message in ENTRIES.items() if not finished(message)] == []


def test_fields_are_kept() -> None:
    assert [source for source, form in PAIRS if fields(form) != fields(source)] == []


def test_options_extensions_and_mnemonics_are_kept() -> None:
    kept = re.compile(r"(?<!\w)(?:--?|\.)[a-z][a-z-]*|&")
    assert [source for source, form in PAIRS if sorted(kept.findall(form)) != sorted(kept.findall(source))] == []


def test_sentences_start_in_arabic() -> None:
    assert [form for source, form in PAIRS if source.endswith(".") and not re.match("[ء-ي]", form)] == []


def test_plurals_have_six_forms() -> None:
    for source, message in ENTRIES.items():
        assert len(forms(message)) == (6 if "%n" in source else 1), source
        assert all("%n" in form for form in forms(message)[3:]), source


def test_the_compiled_file_is_up_to_date(qapp: QApplication) -> None:
    translator = QTranslator()
    assert translator.load(str(QM))
    for source, message in ENTRIES.items():
        numbers = PLURAL_EXAMPLES if "%n" in source else [-1]
        assert [translator.translate(CONTEXT, source, None, n) for n in numbers] == forms(message), ADVICE


@pytest.mark.usefixtures("arabic")
@pytest.mark.parametrize(
    ("n", "wanted"),
    [(0, "لا مستندات"), (1, "مستند واحد"), (2, "مستندان"), (3, "3 مستندات"), (11, "11 مستندًا"), (100, "100 مستند")],
)
def test_plurals_agree_with_their_number(n: int, wanted: str) -> None:
    assert tr("%n document(s)", n) == wanted


@pytest.mark.usefixtures("arabic")
def test_the_core_speaks_arabic() -> None:
    assert say(KpxError(ReadFault.EMPTY, path="a.txt")).startswith("الملف \u2066a.txt\u2069 فارغ.")


@pytest.mark.usefixtures("arabic")
def test_arabic_mirrors_the_layout_and_english_restores_it() -> None:
    def first_is_on_the_right() -> bool:
        holder, first, second = QWidget(), QLabel("1"), QLabel("2")
        layout = QHBoxLayout(holder)
        layout.addWidget(first)
        layout.addWidget(second)
        layout.activate()
        return first.x() > second.x()

    assert first_is_on_the_right()
    assert not install_language("en")
    assert not first_is_on_the_right()
    assert [tr("%n document(s)", n) for n in (1, 2)] == ["1 document", "2 documents"]


def test_merging_keeps_adds_and_drops(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    catalogue = read()
    monkeypatch.setattr(translations, "TS", tmp_path / "kpx_ar.ts")
    translations.merge(catalogue, {"%n shelf(s)": True, "Cancel": False})
    translations.write(catalogue)
    merged = {source: (forms(message), finished(message)) for source, message in entries(read()).items()}
    assert merged == {"%n shelf(s)": ([""] * 6, False), "Cancel": (["إلغاء"], True)}
    assert "This translation is model-written." in translations.TS.read_text(encoding="utf-8")
