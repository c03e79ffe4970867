"""Catalogue records, references, and scholars' formats."""

import re

import pytest

from kpx_core.marc.messages import MarcFault
from kpx_core.model.document import Document
from kpx_core.text.structure import with_metadata
from tests.core.readers.other_samples import AUTHOR, marc_record, records, works
from tests.core.readers.samples import FIRST, HEADING, SECOND, read, write


def read_one(folder, suffix, data):
    return read(write(folder, {f"a{suffix}": data}) / f"a{suffix}")


@pytest.mark.parametrize("suffix", records())
def test_a_record_is_a_document_with_its_metadata(tmp_path, suffix):
    [document], problems = read_one(tmp_path, suffix, records()[suffix])
    assert (document.metadata.title, document.metadata.authors, problems) == (HEADING, (AUTHOR,), [])
    assert document.text.rstrip(".") == f"{HEADING}\n{FIRST}".rstrip(".")


@pytest.mark.parametrize("suffix", works())
def test_a_work_gives_its_words_and_no_markup(tmp_path, suffix):
    [document], problems = read_one(tmp_path, suffix, works()[suffix])
    assert (document.text.split(), problems) == (f"{FIRST} {SECOND}".split(), [])
    assert not re.search("[A-Za-z0-9]", document.text)


def test_holdings_records_are_refused_by_name(tmp_path):
    documents, [problem] = read_one(tmp_path, ".mrc", marc_record("00000nx  a2200000 a 4500").as_marc())
    assert (documents, problem.cause) == ([], MarcFault.HOLDINGS)


def test_the_keywords_that_an_author_printed():
    text = f"{HEADING}\n{FIRST}\nالكلمات المفتاحية: النخيل، الري بالغمر؛ الواحات.\n{SECOND}"
    assert with_metadata(Document("a", text)).metadata.keywords == ("النخيل", "الري بالغمر", "الواحات")


@pytest.mark.parametrize(
    ("suffix", "old", "new"), [(".ris", "  - ", "  – "), (".ris", " ", "\xa0"), (".mrk", "  ", "\xa0 ")]
)
def test_a_word_processors_dashes_and_spaces_lose_no_field(tmp_path, suffix, old, new):
    [document], _ = read_one(tmp_path, suffix, records()[suffix].decode().replace(old, new).encode())
    assert document.text.rstrip(".").split() == f"{HEADING} {FIRST}".rstrip(".").split()
