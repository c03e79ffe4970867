import gzip
import lzma

import pytest

from kpx_core.readers import AmbiguousColumns, limits
from kpx_core.readers.faults import ReadFault, TableFault
from tests.core.readers.samples import (
    FIRST,
    HEADING,
    ROWS,
    SECOND,
    delimited,
    json_lines,
    read,
    tables_of,
    write,
    xlsx,
)


@pytest.fixture
def table(tmp_path):
    return lambda name, content, **columns: read(write(tmp_path, {name: content}) / name, columns=columns)


def fields(document):
    return document.row, document.title, document.text, document.category, document.gold


def places(problems):
    return [(problem.cause, problem.fields.get("line")) for problem in problems]


EXPECTED = ("a", HEADING, f"{HEADING}\n{FIRST}", "زراعة", ("النخيل", "الواحات"))


def test_every_format_gives_the_same_rows(tmp_path):
    files = tables_of(ROWS)
    files |= {".jsonl.gz": gzip.compress(files[".jsonl"]), ".jsonl.xz": lzma.compress(files[".jsonl"])}
    documents, problems = read(write(tmp_path, {f"t{suffix}": data for suffix, data in files.items()}))
    assert [fields(document) for document in documents] == [EXPECTED] * len(files)
    assert documents[0].name == f"{tmp_path / 't.csv'}#a"
    assert not problems


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1256"])
@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
def test_csv_as_spreadsheets_save_it(table, encoding, delimiter):
    header = ["الرقم", " عنوان ", "النص الكامل", "التصنيف", "كلمات_مفتاحية"]
    rows = [["قائمة المقالات", "", "", "", ""], [], header, ROWS[1], [""] * 5]
    documents, problems = table("t.csv", delimited(rows, delimiter).encode(encoding))
    assert ([fields(document) for document in documents], problems) == ([EXPECTED], [])


@pytest.mark.parametrize("cell", ["تمر; ماء", "تمر؛ماء", "تمر, ماء", "تمر، ماء،", '["تمر", "ماء"]', "['تمر', 'ماء']"])
def test_gold_in_a_cell(table, cell):
    documents, _ = table("t.csv", delimited([["text", "keyphrases"], [FIRST, cell], [SECOND, ""]]))
    assert [document.gold for document in documents] == [("تمر", "ماء"), None]


@pytest.mark.parametrize("header", [["alpha", "beta"], ["text", "content"]])
@pytest.mark.parametrize("suffix", [".csv", ".jsonl", ".xlsx"])
def test_ambiguous_columns_can_be_chosen(table, header, suffix):
    content = tables_of([header, [FIRST, SECOND]])[suffix]
    documents, (problem,) = table("t" + suffix, content)
    assert isinstance(problem, AmbiguousColumns)
    assert (documents, problem.columns, problem.role) == ([], tuple(header), "text")
    assert table("t" + suffix, content, text=header[1])[0][0].text == SECOND


def test_a_chosen_column_must_exist_and_a_role_can_be_left_out(table):
    assert table("t.csv", delimited(ROWS), title="nope")[1][0].cause is TableFault.NO_SUCH_COLUMN
    assert table("t.csv", delimited(ROWS), id="")[0][0].row == "1"


def test_rows_have_names_of_their_own(table):
    documents, _ = table("t.csv", "id,text\n7,a\n7,b\n,c\n")
    assert [document.row for document in documents] == ["7", "7~2", "3"]


def test_bad_csv_rows_cost_only_themselves(table):
    documents, problems = table("t.csv", 'id,text\n1,"open\n2,"two\r\nlines"\n3,a,b\n4\n5,"so" it goes\n6,last')
    assert [document.text for document in documents] == ["two\nlines", "so it goes", "last"]
    assert places(problems) == [(TableFault.OPEN_QUOTE, 2), (TableFault.EXTRA_CELLS, 5), (TableFault.NO_TEXT, 6)]


def test_tsv_without_quoting(table):
    documents, problems = table("t.tsv", 'id\ttext\n1\t"Go," he said\n2\t"Stay\n3\tend\n')
    assert ([document.text for document in documents], problems) == (['"Go," he said', '"Stay', "end"], [])


def test_bad_json_lines_cost_only_themselves(table):
    lines = ['{"text": "a\\ud83d", "keywords": ["b"]}', "{", "", "[1]", '{"text": null}', "[" * 9999, '{"text": "z"}']
    documents, problems = table("t.jsonl", "\n".join(lines))
    assert [(document.text, document.gold) for document in documents] == [("a\ufffd", ("b",)), ("z", None)]
    assert [line for _, line in places(problems)] == [2, 4, 5, 6]


def test_a_key_that_first_appears_late_is_used(table):
    documents, _ = table("t.jsonl", '{"text": "a"}\n' * 50 + '{"text": "b", "category": "c"}')
    assert documents[-1].category == "c"


def test_many_bad_rows_are_summed_up(table):
    documents, problems = table("t.jsonl", "x\n" * (limits.REPORTED_ROWS + 7) + '{"text": "z"}')
    assert (len(documents), len(problems), problems[-1].fields["count"]) == (1, limits.REPORTED_ROWS + 1, 7)


def test_rows_before_the_damage_in_a_compressed_file_are_read(table):
    rows = [["text"], *([f"{number} {FIRST}"] for number in range(5000))]
    documents, problems = table("t.jsonl.gz", gzip.compress(json_lines(rows).encode())[:-500])
    assert len(documents) > 4000
    assert places(problems) == [(ReadFault.DAMAGED, None)]


@pytest.mark.parametrize("suffix", [".csv", ".jsonl"])
def test_long_rows(table, suffix, monkeypatch):
    rows = [["text"], [FIRST * 10_000]]
    content = delimited(rows) if suffix == ".csv" else json_lines(rows)
    assert table("t" + suffix, content)[0][0].text == rows[1][0]
    monkeypatch.setattr(limits, "ROW_CHARACTERS", 1000)
    assert table("t" + suffix, content)[1][0].cause is TableFault.ROW_TOO_LONG


def test_workbook_sheets(table):
    first = [["قائمة"], [], [None, "id", "text"], [None, 12, "one_x000D_\ntwo"]]
    content = xlsx(Cover=[["غلاف"]], First=first, Second=[["النص"], [SECOND]], Other=[["x"]] * 30)
    documents, (problem,) = table("t.xlsx", content)
    assert [(document.row, document.text) for document in documents] == [("12", "one\ntwo"), ("2", SECOND)]
    assert (problem.cause, problem.fields["sheet"]) == (TableFault.SHEET_LEFT_OUT, "Other")


@pytest.mark.parametrize("content", ["", "\n\n", "id,text\n"])
def test_a_table_without_rows_is_reported(table, content):
    assert places(table("t.csv", content)[1]) == [(TableFault.NO_ROWS, None)]


def test_a_short_sheet_of_prose_is_not_left_out_in_silence(table):
    sheets = {"a": [["text"], [FIRST]], "b": [["الكتاب", "عرض"], [HEADING, SECOND]], "notes": [[SECOND]]}
    documents, problems = table("book.xlsx", xlsx(**sheets))
    assert len(documents) == 1
    assert [(each.cause, each.fields["sheet"]) for each in problems] == [(TableFault.SHEET_LEFT_OUT, "b")]
