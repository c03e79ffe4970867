import csv
import json
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from openpyxl import load_workbook

from kpx_core.errors import WrongCall
from kpx_core.export import SUFFIXES, Format, Summary, clipboard_text, export, format_of
from kpx_core.export.tables import workbook
from kpx_core.export.tables.cells import as_text
from kpx_core.model.concept import Concept
from kpx_core.model.document import Document
from kpx_core.model.review import TaggedDocument, Term
from tests.core.export.samples import SOLAR, solar, tagged

AWKWARD = '=1+1 <b>&"\x00\x1d\x1e\x1f\r\nER  - \u2028\udc80\uffff'
AWKWARD_AS_TEXT = '=1+1 <b>&" ER - \ufffd\ufffd'
DC = "{http://purl.org/dc/elements/1.1/}"


def awkward():
    term = Term(AWKWARD, True, Concept(AWKWARD, AWKWARD, AWKWARD), None, ((0, 9),))
    return TaggedDocument(Document(AWKWARD, AWKWARD, AWKWARD), (term,), term)


def written(path, *documents):
    export(documents, path)
    return path


def csv_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_the_extension_picks_the_format():
    assert [format_of(Path(f"a{SUFFIXES[format].upper()}")) for format in Format] == list(Format)
    assert format_of(Path("a.xml"), Path("own.mrc")) is Format.MARCXML
    with pytest.raises(WrongCall, match=r"a\.doc.*\.csv.*\.key"):
        format_of(Path("a.doc"))


def test_importing_loads_no_format_library():
    code = "import sys, kpx_core.export; print({'pymarc', 'openpyxl', 'lxml'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


@pytest.mark.parametrize("suffix", SUFFIXES.values())
def test_every_format_counts_alike_and_takes_any_text(tmp_path, suffix):
    assert export(iter([solar(), tagged("empty.txt"), awkward()]), tmp_path / f"a{suffix}") == Summary(3, 3)
    assert export([], tmp_path / f"none{suffix}") == Summary(0, 0)


@pytest.mark.parametrize("cell", ["=1+1", "+1", "-1", "@SUM(A1)", "  =1", "\tx", "＝1"])
def test_formulas_become_text(cell):
    assert as_text(cell) == f"'{cell}"


def test_csv_opens_in_excel(tmp_path):
    path = written(tmp_path / "a.csv", solar(), tagged("empty.txt"), awkward())
    assert path.read_bytes().count(b"\xef\xbb\xbf") == 1
    header, first, second, empty, odd = csv_rows(path)
    assert dict(zip(header, first, strict=True)) == {
        **{"document": "docs/b1.txt", "title": "الشمس", "category": "علوم", "rank": "1", "phrase": "الطاقة الشمسية"},
        **{"label": SOLAR.label, "uri": SOLAR.uri, "status": "accepted", "score": "0.5", "occurrences": "1"},
    }
    assert second[7] == "suggested"
    assert empty == ["empty.txt", *[""] * 9]
    assert {odd[column] for column in (0, 1, 2, 4, 5, 6)} == {f"'{AWKWARD_AS_TEXT}"}


def test_a_workbook_holds_text_as_text_and_numbers_as_numbers(tmp_path):
    sheet = load_workbook(written(tmp_path / "a.xlsx", solar(), awkward(), tagged("007", "#N/A"))).active
    _, first, _, odd, last = sheet.iter_rows()
    assert [cell.value for cell in first[2:5]] + [first[8].value] == ["علوم", 1, "الطاقة الشمسية", 0.5]
    assert [(cell.value, cell.data_type) for cell in (odd[0], last[0], last[4])] == [
        (AWKWARD_AS_TEXT, "s"),
        ("007", "s"),
        ("#N/A", "s"),
    ]
    assert (odd[3].value, odd[3].data_type) == (1, "n")


def test_rows_beyond_excels_limit_go_to_another_sheet(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "MAX_ROWS", 3)
    book = load_workbook(written(tmp_path / "a.xlsx", tagged("a.txt", "x", "y", "z")))
    assert [[row[4] for row in sheet.values] for sheet in book] == [["phrase", "x", "y"], ["phrase", "z"]]


def test_json_lines_keep_every_character(tmp_path):
    lines = written(tmp_path / "a.jsonl", solar(), awkward()).read_text("utf-8").splitlines()
    first, odd = map(json.loads, lines)
    assert first["category"] == "علوم"
    assert first["keyphrases"][0] == {
        **{"phrase": "الطاقة الشمسية", "score": 0.5, "occurrences": [[2, 16]], "status": "accepted"},
        "concept": {"label": SOLAR.label, "uri": SOLAR.uri, "source": "unescot"},
    }
    assert odd["document"] == AWKWARD


def test_ris_has_a_keyword_a_line(tmp_path):
    first, odd, _ = written(tmp_path / "a.ris", solar(), awkward()).read_bytes().decode().split("\r\n\r\n")
    assert first.splitlines() == [
        *("TY  - GEN", "ID  - docs/b1.txt", "TI  - الشمس", "LA  - ar"),
        *("KW  - طاقة شمسية", "KW  - الألواح", "KW  - علوم", "DP  - KPX", "ER  - "),
    ]
    assert [line[:2] for line in odd.splitlines()] == ["TY", "ID", "TI", "LA", "KW", "DP", "ER"]


def test_dublin_core_has_a_subject_for_each_term(tmp_path):
    first, odd = ElementTree.parse(written(tmp_path / "a.xml", solar(), awkward())).getroot()
    assert [each.text for each in first.iter(f"{DC}subject")] == [SOLAR.label, "الألواح", "علوم"]
    assert {each.text for each in odd if each.tag != f"{DC}language"} == {AWKWARD_AS_TEXT}


def test_the_clipboard_gets_a_list_or_a_table():
    assert clipboard_text([]) == ""
    assert clipboard_text([solar()]) == "طاقة شمسية\nالألواح"
    assert clipboard_text([solar(), tagged("=1", "a\tb")]) == "docs/b1.txt\tعلوم\tطاقة شمسية; الألواح\n'=1\t\ta b"
