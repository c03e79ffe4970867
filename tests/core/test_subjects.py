"""Headings and class numbers, learned from a small made-up catalogue."""

import io
import json
import random

import pytest
from pymarc import Field, Record, Subfield

from kpx_core.base.progress import Progress
from kpx_core.cli import main
from kpx_core.errors import KpxError
from kpx_core.model.concept import Concept
from kpx_core.project.actions.headings import concept_for
from kpx_core.readers import read_documents
from kpx_core.subjects.description import simplified
from kpx_core.subjects.labels import Kind
from kpx_core.subjects.learning import check, learn, works_of
from kpx_core.subjects.model import STARTER, read_model, write_model

TOPICS = {
    "النخيل": ("الزراعة", "Agriculture", "630"),
    "القوافي": ("الشعر", "Poetry", "892"),
    "المصارف": ("الاقتصاد", "Economics", "330"),
}
PLACES = {"القاهرة": "مصر", "بغداد": "العراق", "دمشق": "سوريا"}


def field(tag, indicators, **subfields):
    return Field(tag, list(indicators), [Subfield(code, value) for code, value in subfields.items()])


def catalogue(path, count, seed, *, blank=False):
    """No record is about banks in Damascus."""
    chooser, data = random.Random(seed), b""
    pairs = [(word, city) for word in TOPICS for city in PLACES][:-1]
    for number in range(count):
        word, city = chooser.choice(pairs)
        arabic, english, dewey = TOPICS[word]
        filler = "".join(chooser.choices("بتجحدرسصطعفقكلمنه", k=6))
        fields = [Field("001", data=f"{seed}-{number}"), field("245", "00", a=f"{filler} {word} في {city}")]
        if not blank:
            fields += [
                field("082", "04", a=f"{dewey}.1"),
                field("650", " 4", a=arabic, z=PLACES[city]),
                field("650", " 0", a=f"{english}."),
            ]
        data += Record(leader="00000cam a2200000 i 4500", fields=fields).as_marc()
    path.write_bytes(data)
    return path


def works(path):
    return list(works_of(read_documents([path], on_problem=pytest.fail)))


@pytest.fixture(scope="module")
def records(tmp_path_factory):
    return catalogue(tmp_path_factory.mktemp("catalogue") / "learn.mrc", 160, 0)


@pytest.fixture(scope="module")
def model(records):
    buffer = io.BytesIO()
    write_model(buffer, learn(works(records), Progress()))
    return read_model(io.BytesIO(buffer.getvalue()))


def titled(title):
    return simplified(title), "", "", ""


def test_headings_whose_words_are_not_in_the_title(model):
    best = {each.kind: each.concept for each in model.suggest(titled("غرس النخيل حول بغداد"), 1)}
    assert best[Kind.ARABIC] == Concept("الزراعة -- العراق", codes="z")
    assert (best[Kind.LATIN].label, best[Kind.LATIN].source, best[Kind.DEWEY].label) == ("Agriculture", "lcsh", "630")
    assert "النخيل في بغداد" in model.precedents(titled("النخيل في بغداد"), best[Kind.ARABIC])[0][0]


def test_a_heading_that_no_record_has_is_put_together(model):
    assert Concept("الاقتصاد -- سوريا", codes="z") in [
        each.concept for each in model.suggest(titled("المصارف في دمشق"), 9)
    ]


def test_a_records_own_headings_are_not_suggested(model, records):
    work = works(records)[0]
    suggested = [each.concept for each in model.suggest(work.description, 9, work.headings)]
    assert suggested
    assert not any(each in work.headings or each.is_class for each in suggested)


def test_records_that_were_learned_from_are_never_scored(model, records, tmp_path):
    figures, passed_over = check(model, works(records) + works(catalogue(tmp_path / "new.mrc", 20, 1)), Progress())
    assert (figures[Kind.ARABIC].records, passed_over) == (20, 160)
    assert figures[Kind.ARABIC].first > 0.9
    with pytest.raises(KpxError, match="nothing to check"):
        check(model, works(records), Progress())


def test_typed_headings_complete_and_get_their_codes(model):
    assert model.complete("اقتصاد -- سو") == ["اقتصاد -- سوريا"]
    assert concept_for("الشعر--مصر -- تاريخ", model) == Concept("الشعر -- مصر -- تاريخ", codes="zx")
    assert [concept_for(typed, model).label for typed in ("٢٩٧٫١", "1914–1918")] == ["297.1", "1914–1918"]
    assert [concept_for(typed, model).tag for typed in ("297.1", "PJ7846", "DNA")] == ["082", "050", "650"]


def test_the_commands(records, tmp_path, capsys):
    path, blank = str(tmp_path / "m.kpxsubjects"), catalogue(tmp_path / "blank.mrc", 2, 2, blank=True)
    assert main(["subjects", "train", str(records), "-o", path]) == 0
    assert main(["subjects", "suggest", path, str(blank), "--top", "2", "--format", "jsonl"]) == 0
    first = json.loads(capsys.readouterr().out.splitlines()[0])
    assert (first["document"], len(first["subjects"]), first["classes"][0]["scheme"]) == (f"{blank}#2-0", 4, "ddc")
    assert main(["subjects", "train", str(blank), "-o", path]) != 0
    assert main(["subjects", "train", str(records), "-o", str(records)]) == 2
    assert main(["subjects", "suggest", str(records), str(blank)]) == 2


def test_the_starter_model_is_small_and_knows_poetry():
    assert STARTER.stat().st_size < 10_000_000
    assert "892" in [each.concept.label for each in read_model(STARTER).suggest(titled("ديوان شعر"), 1)]
