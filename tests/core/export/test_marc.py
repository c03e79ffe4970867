import os
import random
import shutil
import subprocess
import unicodedata
from dataclasses import replace
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pymarc import Field, Record

from kpx_core.base.version import __version__
from kpx_core.errors import KpxError, WrongCall
from kpx_core.export import Summary, export
from kpx_core.export.messages import ExportFault, ExportProblem
from kpx_core.marc import marc8
from kpx_core.marc.messages import MarcFault
from kpx_core.model.concept import Concept
from kpx_core.model.document import Metadata
from kpx_core.model.review import TaggedDocument, Term
from tests.core.export.samples import SOLAR, dump, field, record, solar, tagged, with_tags, without_terms, yaz

FORMS = [".mrc", ".marcxml"]


@pytest.fixture
def own(tmp_path):
    def write(*records, suffix=".mrc"):
        path = tmp_path / "own.mrc"
        path.write_bytes(b"".join(records))
        if suffix != ".mrc":
            path.with_suffix(suffix).write_bytes(yaz("-o", "marcxml", path))
        return path.with_suffix(suffix)

    return write


def causes(summary):
    return [problem.cause for problem in summary.problems]


@pytest.mark.parametrize("suffix", FORMS)
def test_a_new_record(tmp_path, suffix):
    export([solar()], tmp_path / f"a{suffix}")
    [[fixed, *lines]] = dump(tmp_path / f"a{suffix}")
    origin = f"$a KPX {__version__} $d {date.today():%Y%m%d}"
    assert len(fixed) == len("008 ") + 40
    assert lines == [
        "245 00 $a الشمس.",
        f"650  7 $8 1\\p $a طاقة شمسية $2 unescot $0 {SOLAR.uri}",
        "653    $8 2\\p $a الألواح",
        "653    $8 3\\p $a علوم",
        "856    $f b1.txt",
        f"883 1  $8 1\\p {origin}",
        f"883 0  $8 2\\p {origin}",
        f"883 1  $8 3\\p {origin}",
    ]


def test_a_vocabulary_without_a_code_leaves_the_source_unspecified(tmp_path):
    export([TaggedDocument(solar().document, (Term("x", True, Concept("قمح")),))], tmp_path / "a.mrc")
    assert with_tags(dump(tmp_path / "a.mrc")[0], "650") == ["650  4 $8 1\\p $a قمح"]


def test_the_number_of_a_row_is_no_control_number(tmp_path):
    (tmp_path / "a.mrc").write_bytes(record("7"))
    summary = export([tagged("t.csv", "قمح", row="7")], tmp_path / "b.mrc", records=tmp_path / "a.mrc")
    assert [problem.cause for problem in summary.problems] == [ExportProblem.NO_MATCH]
    assert (tmp_path / "b.mrc").read_bytes() == record("7")


def test_a_new_record_stays_with_its_row_when_another_is_inserted(tmp_path):
    export([solar("t.csv", row="1")], tmp_path / "a.mrc")
    moved_down = [tagged("t.csv", "قمح", row="1"), solar("t.csv", row="2")]
    summary = export(moved_down, tmp_path / "b.mrc", records=tmp_path / "a.mrc")
    assert (summary.documents, summary.terms, len(summary.problems)) == (1, 0, 1)


def test_new_records_match_their_documents_later(tmp_path):
    documents = [solar(), tagged("t.csv", "قمح", row="7"), tagged("Pasted text", "ذرة", path="")]
    export(documents, tmp_path / "a.mrc")
    assert export(documents, tmp_path / "b.mrc", records=tmp_path / "a.mrc") == Summary(3, 0)


@pytest.mark.parametrize("source", FORMS)
@pytest.mark.parametrize("target", [*FORMS, ".xml"])
def test_terms_are_added_once_and_all_else_is_kept(tmp_path, own, source, target):
    local = [field("999", a=" two  spaces "), field("500", a="e\u0301 <&>", _8="4.1\\a"), field("CAT", a="x")]
    records = own(record("b0"), record("b1", *local), suffix=source)
    first, second = tmp_path / f"first{target}", tmp_path / f"second{target}"
    assert export([solar()], first, records=records) == Summary(1, 2)
    assert list(map(without_terms, dump(first))) == dump(records)
    assert [line[10:13] for line in with_tags(dump(first)[1], "650", "653")] == ["5\\p", "6\\p", "7\\p"]
    assert export([solar()], second, records=first) == Summary(1, 0)
    assert second.read_bytes() == first.read_bytes()


def test_a_heading_that_is_there_in_any_spelling_is_not_added(tmp_path, own):
    headings = [field("650", " 7", a="Solar energy", _0=SOLAR.uri), field("880", " 4", _6="650-01/r", a="الالواح.")]
    assert export([solar()], tmp_path / "a.mrc", records=own(record("b1", *headings))).terms == 0


@pytest.mark.parametrize(
    ("document", "link"),
    [
        (tagged("B7.pdf", "x"), {}),
        (tagged("t.csv", "x", row="b7", record_id="b7"), {}),
        (tagged("تقرير 1.pdf", "x"), {"u": "https://example.org/%D8%AA%D9%82%D8%B1%D9%8A%D8%B1%201.pdf#page=2"}),
        (tagged("a.pdf", "x"), {"u": "https://example.org/get?id=3&file=a.pdf"}),
        (tagged("a.txt", "x"), {"f": "a.pdf"}),
        (tagged("2021/same.pdf", "x"), {"u": "D:\\scans\\2021\\same.pdf"}),
    ],
)
def test_documents_find_their_record(tmp_path, own, document, link):
    other = record("b6", field("856", u="https://example.org/2020/same.pdf"))
    records = own(other, record("b7", *[field("856", **link)] * bool(link)))
    assert export([document], tmp_path / "a.mrc", records=records) == Summary(1, 1)
    assert [len(with_tags(lines, "653")) for lines in dump(tmp_path / "a.mrc")] == [0, 1]


def test_the_volumes_of_a_work_share_its_record(tmp_path, own):
    records = own(record("b1", field("856", f="v1.pdf"), field("856", f="v2.pdf")))
    documents = [tagged("v1.pdf", "x", "y"), tagged("v2.pdf", "y", "z")]
    assert export(documents, tmp_path / "a.mrc", records=records) == Summary(2, 3)


def test_a_doubtful_match_is_reported_and_not_guessed(tmp_path, own):
    records = own(record("twice"), record("twice"), record("b1"))
    documents = [tagged(name, "x") for name in ("none.txt", "twice.txt", "x/b1.txt", "y/b1.txt")]
    summary = export(documents, tmp_path / "a.mrc", records=records)
    assert causes(summary) == [ExportProblem.NO_MATCH, ExportProblem.MANY_RECORDS, *[ExportProblem.MANY_DOCUMENTS] * 2]
    assert all(each.document.name in str(problem) for each, problem in zip(documents, summary.problems, strict=True))
    assert (tmp_path / "a.mrc").read_bytes() == records.read_bytes()


def test_a_full_record_takes_what_fits(tmp_path, own):
    records = own(record("b1", *[field("500", a="x" * 9000)] * 11))
    documents = [tagged("b1.txt", *(f"term {number}" for number in range(20)))]
    summary = export(documents, tmp_path / "a.mrc", records=records)
    assert causes(summary) == [ExportProblem.TOO_LONG]
    assert 99_900 < (tmp_path / "a.mrc").stat().st_size <= 99_999
    assert (
        len(with_tags(dump(tmp_path / "a.mrc")[0], "883")) == summary.terms == 20 - summary.problems[0].fields["count"]
    )

    assert export(documents, tmp_path / "a.xml", records=records) == Summary(1, 20)
    with pytest.raises(KpxError) as caught:
        export([], tmp_path / "b.mrc", records=tmp_path / "a.xml")
    assert caught.value.cause is ExportFault.NOT_FOR_BINARY


def test_no_field_of_a_new_record_overflows(tmp_path):
    summary = export([tagged("a.txt", "م" * 5000, "قمح", title="📚" * 5000)], tmp_path / "a.mrc")
    assert (summary.terms, causes(summary)) == (1, [ExportProblem.TOO_LONG])
    assert len(dump(tmp_path / "a.mrc")) == 1


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (b"00001" + record("b0")[5:], MarcFault.DAMAGED),
        (record("b0").replace(b"Title", b"Longer title"), MarcFault.DAMAGED),
        (record("b0").replace(b"10\x1faTitle", b"1\x1faTitles"), MarcFault.DAMAGED),
        (record("b0").replace(b"Title", "مكتبة".encode("cp1256")), MarcFault.UNKNOWN_ENCODING),
        (
            record("b0").replace(b"Title", "مكتبة".encode("cp1256")).replace(b"m a", b"m  "),
            MarcFault.UNKNOWN_ENCODING,
        ),
    ],
)
def test_a_bad_record_is_passed_through_or_refused(tmp_path, own, bad, cause):
    records = own(bad, record("b1"))
    summary = export([solar()], tmp_path / "a.mrc", records=records)
    assert (summary.terms, causes(summary)) == (2, [cause])
    assert (tmp_path / "a.mrc").read_bytes().startswith(bad)
    with pytest.raises(KpxError, match="Record 1 of"):
        export([solar()], tmp_path / "a.xml", records=records)
    assert not (tmp_path / "a.xml").exists()


def test_no_damage_loses_a_byte(tmp_path, own):
    chance = random.Random(1)
    for _ in range(150):
        data = bytearray(record("b0", field("856", u="http://[x/م.pdf"), field("650", a="قمح", _8="1")))
        # Leader/09 is spared, since it is set to say what the whole file is in.
        data[chance.choice([at for at in range(1, len(data) - 1) if at != 9])] = chance.choice(b"\x1b\x1e\x1f\xff09a")
        records = own(record("b1"), bytes(data), record("cut")[:40])
        (tmp_path / "a.mrc").unlink(missing_ok=True)
        export([], tmp_path / "a.mrc", records=records)
        assert (tmp_path / "a.mrc").read_bytes() == records.read_bytes()
        (tmp_path / "a.mrc").unlink()
        export([tagged("b0.txt", "ذرة")], tmp_path / "a.mrc", records=records)


def test_line_ends_between_records_are_no_damage(tmp_path, own):
    records = own(b"\xef\xbb\xbf", record("b0"), b"\r\n", record("b1"), b"\n\x1a")
    assert export([solar()], tmp_path / "a.mrc", records=records) == Summary(1, 2)
    assert len(dump(tmp_path / "a.mrc")) == 2


def test_marc8_records_stay_marc8_or_become_unicode_xml(tmp_path, own):
    unicode = own(record("b1", field("500", a="Ta\u0304ri\u0304kh تاريخ پژوه"), field("653", a="علوم")))
    records = tmp_path / "old.mrc"
    records.write_bytes(yaz("-f", "utf8", "-t", "marc8", "-l", "9=32", "-o", "marc", unicode))
    for name, options in [("a.mrc", ["-f", "marc8", "-t", "utf8"]), ("a.xml", [])]:
        assert export([solar()], tmp_path / name, records=records) == Summary(1, 2)
        [lines] = dump(tmp_path / name, *options)
        assert [line for line in without_terms(lines) if line != "066    $c (3"] == dump(unicode)[0]
        assert with_tags(lines, "653") == ["653    $a علوم", "653    $8 2\\p $a الألواح"]
        assert export([solar()], tmp_path / f"again-{name}", records=tmp_path / name).terms == 0
    assert (tmp_path / "a.mrc").read_bytes()[9:10] == b" "
    assert with_tags(dump(tmp_path / "a.mrc", "-f", "marc8", "-t", "utf8")[0], "066") == ["066    $c (3"]


def test_utf8_records_that_claim_marc8_get_utf8_terms(tmp_path, own):
    records = own(record("b1", field("500", a="تاريخ")).replace(b"cam a", b"cam  "))
    export([solar()], tmp_path / "a.mrc", records=records)
    assert with_tags(dump(tmp_path / "a.mrc")[0], "500", "653")[:2] == ["500    $a تاريخ", "653    $8 2\\p $a الألواح"]


@settings(derandomize=True, database=None)
@given(st.text("علمأة\u064f\u0651 ٣،a3(é📚پ"))
def test_marc8_loses_nothing(text):
    assert marc8.decode(marc8.encode(text)) == unicodedata.normalize("NFC", text)


BARE = (
    '<record><leader>00000cam a2200000 i 4500</leader><controlfield tag="FMT">BK</controlfield><!-- note -->'
    '<controlfield tag="001">b1</controlfield><datafield tag="245" ind1="1" ind2="0"><subfield code="a">تاريخ'
    "</subfield></datafield></record>"
)
MARC = "http://www.loc.gov/MARC21/slim"


@pytest.mark.parametrize(
    "data",
    [
        BARE.encode(),
        BARE.encode("utf-16"),
        f'<?xml version="1.0" encoding="windows-1256"?><collection>{BARE}</collection>'.encode("cp1256"),
        BARE.replace("<", "<m:")
        .replace("<m:/", "</m:")
        .replace("m:!", "!")
        .replace(">", f' xmlns:m="{MARC}">', 1)
        .encode(),
        f'<o xmlns="urn:oai"><record><header/><x xmlns="{MARC}">{BARE}</x></record></o>'.encode(),
    ],
)
def test_marcxml_as_catalogues_write_it(tmp_path, data):
    (tmp_path / "own.dat").write_bytes(data)
    assert export([solar()], tmp_path / "a.xml", records=tmp_path / "own.dat") == Summary(1, 2)
    [lines] = dump(tmp_path / "a.xml")
    assert without_terms(lines) == ["FMT BK", "001 b1", "245 10 $a تاريخ"]
    assert len(lines) == 9


@pytest.mark.parametrize("content", ["", "=LDR  00000nam", "<html/>", BARE[:-20], "1\x1e\x1d", None])
def test_a_file_without_records_is_named(tmp_path, content):
    if content is not None:
        (tmp_path / "own.mrc").write_text(content, "utf-8")
    with pytest.raises(KpxError, match=r"own\.mrc"):
        export([solar()], tmp_path / "a.mrc", records=tmp_path / "own.mrc")
    assert not (tmp_path / "a.mrc").exists()


def test_records_cannot_bring_in_another_file(tmp_path):
    (tmp_path / "other.txt").write_text("other")
    entity = f'<!DOCTYPE record [<!ENTITY x SYSTEM "{(tmp_path / "other.txt").as_uri()}">]>'
    (tmp_path / "own.xml").write_text(entity + BARE.replace("تاريخ", "&x;"))
    with pytest.raises(KpxError, match="not well-formed"):
        export([solar()], tmp_path / "a.xml", records=tmp_path / "own.xml")


def test_records_need_a_marc_format(tmp_path, own):
    with pytest.raises(WrongCall, match=r"\.mrc"):
        export([solar()], tmp_path / "a.csv", records=own(record("b1")))


@pytest.mark.parametrize(
    ("control", "theirs", "ours", "problems"),
    [
        ("2", "أثر الفتح على الأندلس", "الضرائب على الدخل", [ExportProblem.OTHER_TITLE]),
        ("2", "Kitāb al-ḥayawān", "كتاب الحيوان", []),
        ("2", "ألف ليلة وليلة", "t#2", []),
        ("0002", "ألف ليلة وليلة", "حكايات الليلة", []),
        ("0002", "ألف ليلة وليلة", "t#2", [ExportProblem.NO_MATCH]),
    ],
)
def test_titles_tell_a_control_number_from_a_serial_number(own, tmp_path, control, theirs, ours, problems):
    fields = [Field("001", data=control), field("245", "00", a=theirs)]
    records = own(Record(leader="00000cam a2200000 i 4500", fields=fields).as_marc())
    row = tagged("t.csv#2", "قمح", row="2", record_id="2", title=ours)
    summary = export([row], tmp_path / "out.mrc", records=records)
    assert (causes(summary), summary.terms) == (problems, 1 - len(problems))


LINT = """
use MARC::Batch; use MARC::Lint;
my ($batch, $lint) = (MARC::Batch->new("USMARC", $ARGV[0]), MARC::Lint->new);
while (my $record = $batch->next) { $lint->check_record($record); print "$_\\n" for $lint->warnings; print "checked" }
"""


def test_a_full_new_record_passes_marc_lint(tmp_path):
    has_lint = (
        shutil.which("perl") and not subprocess.run(["perl", "-MMARC::Lint", "-e1"], capture_output=True).returncode
    )
    if not (has_lint or os.environ.get("CI")):
        pytest.skip("needs MARC::Lint")
    known = Metadata("الري في الواحات: دراسة", ("ابن العوام", "الدينوري، أحمد"), "2021", "ar", "thesis", "خلاصة.")
    concepts = [
        Concept("Irrigation -- Egypt", source="lcsh", codes="z"),
        Concept("631", tag="082"),
        Concept("S", tag="050"),
    ]
    terms = (*(Term(each.label, True, each) for each in concepts), Term("الواحات", True))
    export([TaggedDocument(replace(solar().document, metadata=known), terms)], tmp_path / "a.mrc")
    assert subprocess.run(["perl", "-e", LINT, tmp_path / "a.mrc"], capture_output=True).stdout == b"checked"
    [lines] = dump(tmp_path / "a.mrc")
    assert {"050", "082", "100", "245", "520", "650", "653", "700"} <= {line[:3] for line in lines}
