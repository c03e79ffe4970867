"""The collection's counts, search and statistics, against plain and slow statements of them."""

import json
import math
import random
import re

import numpy as np
import pytest

from kpx_core.base.progress import Progress
from kpx_core.cli import main
from kpx_core.errors import WrongCall
from kpx_core.model.review import Decision, Review, Verdict
from kpx_core.project.collection import corpus
from kpx_core.project.collection.concordance import Sorting, concordance, sorted_lines
from kpx_core.project.collection.selection import Filter
from kpx_core.text.finding import Finder
from tests.core.project.searching import collection_of, search
from tests.core.project.steps import accepting, add_files, add_texts
from tests.core.samples import made_up_text, write_files

WORDS = ["قمح", "مجلس", "أمن", "بحر", "نهر", "جبل", "زيت"]


def rows_of(seed):
    chooser = random.Random(seed)
    for _ in range(40):
        words = chooser.choices(WORDS, range(1, 8), k=chooser.randrange(1, 14))
        text = "".join(chooser.choice(["", "ال"]) + word + chooser.choice("   ،.") + " " for word in words)
        date = f"2022-{chooser.choice([1, 2, 5]):02}-{chooser.randrange(1, 28):02}"
        yield {"text": text, "date": date, "source": chooser.choice("ab")}


def plain_count(text, phrase):
    words = ("(?:ال)?" + word.removeprefix("ال") for word in phrase.split())
    return len(re.findall(rf"(?<!\w)(?={' +'.join(words)}\b)", text))


def table(books, rows):
    return write_files(books, {"t.jsonl": "\n".join(map(json.dumps, rows))})


@pytest.fixture(params=range(3))
def counted(request, project, books, monkeypatch):
    monkeypatch.setattr(corpus, "PIECE_WORDS", 50)
    rows = list({row["text"]: row for row in rows_of(request.param)}.values())
    add_files(project, table(books, rows))
    return collection_of(project), rows


def test_counts_are_those_of_the_texts(counted, project):
    collection, rows = counted
    part = collection.documents.part(Filter((("Source", "a"),)))
    assert part.tolist() == [row["source"] == "a" for row in rows]
    listed = collection.counts(part)
    assert len(listed) > len(WORDS)
    for each in listed:
        counts = [plain_count(row["text"], each.phrase) for row in rows if row["source"] == "a"]
        assert (each.documents, each.occurrences) == (np.count_nonzero(counts), sum(counts))
        assert collection.count(each.phrase, part) == each
        found = concordance(project, collection.documents, f'"{each.phrase}"', part, Progress())
        assert (found.documents, len(found.lines)) == (each.documents, each.occurrences)


def test_search_has_phrases_or_and_exclusion(counted):
    collection, rows = counted
    chooser = random.Random(0)
    for _ in range(30):
        a, b, c, d, e = chooser.sample(WORDS, 5)
        expected = [
            id
            for id, text in enumerate((row["text"] for row in rows), 1)
            if (plain_count(text, f"{a} {b}") or plain_count(text, c))
            and plain_count(text, d)
            and not plain_count(text, e)
        ]
        assert collection.documents.ids(Filter(query=f'"{a} {b}" OR {c} {d} -{e}')) == expected


def test_a_trend_is_a_share_and_a_gap_is_no_zero(counted):
    collection, rows = counted
    trend = collection.trend(["بحر"], "month", collection.documents.part(Filter()))
    assert trend.labels == [f"2022-0{month}" for month in range(1, 6)]
    for label, share in zip(trend.labels, trend.shares("بحر"), strict=True):
        holds = [plain_count(row["text"], "بحر") > 0 for row in rows if row["date"].startswith(label)]
        assert share == pytest.approx(sum(holds) / len(holds)) if holds else math.isnan(share)


def test_a_comparison_is_dunnings(counted):
    collection, rows = counted
    part = collection.documents.part(Filter((("date", "2022-01..2022-02"),)))
    assert part.tolist() == [row["date"] < "2022-03" for row in rows]
    for each in collection.compare(part, ~part, WORDS):
        cells = [(is_in, plain_count(row["text"], each.phrase) > 0) for is_in, row in zip(part, rows, strict=True)]
        expected = 0
        for cell in set(cells):
            margins = [sum(other[side] == cell[side] for other in cells) for side in (0, 1)]
            expected += 2 * cells.count(cell) * math.log(cells.count(cell) * len(cells) / math.prod(margins))
        assert abs(each.log_likelihood) == pytest.approx(expected, abs=1e-9)
        assert each.log_likelihood * each.log_ratio >= 0 or not (each.documents and each.other_documents)


def test_tagged_follows_decisions_and_documents_do_not(project):
    add_texts(project, "القمح. بالقمح.", "قمح. شعير.", "القمح. عدس.")
    project.set_reviews({2: accepting("قمح"), 3: Review((Decision("القمح", Verdict.REJECTED),))})
    collection, everything = collection_of(project), np.ones(3, bool)
    assert collection.counts(everything)[0][1:] == (3, 4, 2, 1)
    lines = concordance(project, collection.documents, "قمح", everything, Progress()).lines
    assert [line.phrase for line in lines] == ["القمح", "بالقمح", "قمح", "القمح"]
    assert [line.document_id for line in sorted_lines(lines, Sorting.AFTER)][-2:] == [2, 3]


def test_whole_words_only(project):
    add_texts(project, "زار أيمن القاهرة", "تقع صنعاء في اليمن", "قرار مجلس الأمن", "الأمن في مجلس النواب")
    assert [search(project, typed) for typed in ("اليمن", '"مجلس الأمن"', "مجلس الأمن")] == [[2], [3], [3, 4]]


def test_company_and_near_copies(project):
    original = made_up_text(1, 6)
    add_texts(
        project,
        original,
        original + " تم النشر",
        *(f"النفط. أوبك. {n}" for n in range(6)),
        *(f"القمح {n}" for n in range(9)),
    )
    collection = collection_of(project)
    assert collection.related("النفط", np.ones(17, bool))[0].phrase == "أوبك"
    assert next((each.id, each.is_near_copy) for each in collection.similar(1)) == (2, True)


def test_a_hijri_or_ambiguous_date_is_not_misread(project, books):
    dates = ["١٥ مارس ٢٠٢٢", "1443/08/12", "03/04/2022"]
    add_files(project, table(books, [{"text": f"قمح {date}", "date": date} for date in dates]))
    fields = collection_of(project).documents.fields
    assert fields.days.T.tolist() == [[2022, 3, 15], [0, 0, 0], [2022, 0, 0]]
    assert (fields.unread_dates, fields.matching([("date", "2022-03")]).tolist()) == (1, [True, False, False])
    with pytest.raises(WrongCall, match="colour"):
        fields.matching([("colour", "red")])


def test_the_commands_agree(project, books, capsys):
    add_files(project, table(books, rows_of(5)))

    def lines(*arguments):
        assert main([arguments[0], str(project.path), *arguments[1:], "--format", "jsonl"]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    [counts], found = (
        lines("phrases", "--phrase", "نهر", "--where", "source=a"),
        lines("search", "نهر", "--where", "source=a"),
    )
    assert (counts["documents"], counts["occurrences"]) == (len(found), sum(each["occurrences"] for each in found))
    assert {each["source"]: each["documents"] for each in lines("phrases", "--phrase", "نهر", "--by", "source")}[
        "a"
    ] == len(found)
    assert "log_ratio" in lines("phrases", "--phrase", "نهر", "--where", "source=a", "--against", "source=b")[0]


def test_find_passes_over_spaces_marks_and_line_breaks():
    text = "قرار مجلس \u200f \n  الأمن اليوم"
    assert [text[start:end].split()[::2] for start, end in Finder(text).find("مجلس الامن")] == [["مجلس", "الأمن"]]


def test_a_document_counts_for_each_of_its_authors(project, books):
    add_files(project, table(books, [{"text": "نفط وغاز", "author": "زيد; عمرو"}, {"text": "نفط", "author": "زيد"}]))
    trend = collection_of(project).trend(["نفط"], "author", np.ones(2, bool))
    assert dict(zip(trend.labels, trend.documents["نفط"].tolist(), strict=True)) == {"زيد": 2, "عمرو": 1}


@pytest.mark.parametrize("typed", ["2022-13", "2021-02-31", "03/04/2022", "soon"])
def test_an_impossible_date_filters_nothing(project, typed):
    with pytest.raises(WrongCall, match="not a date"):
        collection_of(project).documents.fields.matching([("date", typed)])
