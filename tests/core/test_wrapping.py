import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kpx_core.text.wrapping import unwrap
from tests.core.readers.samples import FIRST, HEADING, SECOND

PARAGRAPHS = [HEADING, FIRST, "طرق الري", SECOND, f"{FIRST} {SECOND}"]


def wrapped(paragraphs, width, between):
    return between.join(textwrap.fill(each, width, break_long_words=False) for each in paragraphs)


@pytest.mark.parametrize("width", [40, 60, 70, 72, 80, 100])
def test_paragraphs_parted_by_blank_lines(width):
    assert unwrap(wrapped(PARAGRAPHS, width, "\n\n")) == "\n\n".join(PARAGRAPHS)


def test_paragraphs_with_no_blank_lines():
    lines = unwrap(wrapped(PARAGRAPHS, 70, "\n")).splitlines()
    assert lines[:4] == PARAGRAPHS[:4]
    assert all(line.endswith(".") for line in lines[4:])


def test_crlf_becomes_two_spaces():
    text = wrapped(PARAGRAPHS, 70, "\n\n").replace("\n", "\r\n")
    assert len(unwrap(text)) == len(text)
    assert unwrap(text).replace("  ", " ") == "\r\n\r\n".join(PARAGRAPHS)


def test_long_addresses_and_lists():
    address = "https://example.org/" + "palm/" * 20
    paragraphs = [*PARAGRAPHS, FIRST.replace("الشديدة", address), "- " + FIRST[:66], "- تمر", f"المصدر {address}"]
    text = "\n".join([wrapped(paragraphs[:-1], 70, "\n"), paragraphs[-1]])
    assert unwrap(text).splitlines()[-4:] == [each.strip() for each in paragraphs[-4:]]


@pytest.mark.parametrize(
    "lines",
    [
        PARAGRAPHS,
        [f"{FIRST[start : start + 55].strip()} الجميل" for start in range(0, 120, 12)],
        [FIRST[start : start + 65].strip() + "." for start in range(0, 120, 12)],
        [f"{number}. {SECOND[number : number + 60].strip()}" for number in range(1, 9)],
        FIRST.split(),
        [FIRST[:68], SECOND[:50] + "."],
    ],
    ids=["prose", "verse", "sentences", "list", "words", "title"],
)
def test_lines_that_were_not_wrapped_stay(lines):
    text = "\n".join(lines)
    assert unwrap(text) == text


@settings(derandomize=True, database=None, deadline=None)
@given(st.lists(st.sampled_from([*textwrap.wrap(FIRST, 70), "", " ", "\r", "x" * 99, "- تمر", "نعم."])))
def test_only_line_ends_change(lines):
    text = "\n".join(lines)
    assert all(old == new or (old in "\r\n" and new == " ") for old, new in zip(text, unwrap(text), strict=True))
