import pytest

from kpx_core.model.concept import Concept
from kpx_core.vocabulary.messages import VocabularyFault
from tests.core.vocabulary.matching import match
from tests.core.vocabulary.samples import fault_of, read

WHEAT, MAIZE = "قمح", "ذرة, صفراء"
URI = "http://aims.fao.org/aos/agrovoc/c_1"

WITHOUT_URIS = {
    "plain.txt": f"{WHEAT}\n{MAIZE}",
    "untidy.txt": f"\ufeff# crops\r\n\r\n {WHEAT}\u200f \r\n{MAIZE}\r\n{WHEAT}\r\n\x1a",
    "bullets.txt": f"• {WHEAT}\n-----\n2. {MAIZE}\n",
    "numbered.txt": f"1.\t{WHEAT}\n2.\t{MAIZE}\n",
    "quoted.csv": f'المصطلحات\n{WHEAT}\n"{MAIZE}"\n',
    "unquoted.csv": f"{WHEAT}\n{MAIZE}\n",
    "titled.csv": f"Crops\n\nTerm\n{WHEAT}\n{MAIZE}\n",
    "notes.csv": f"Name;Term;Note\nx;{WHEAT};grain\ny;{MAIZE};\n",
}
WITH_URIS = {
    "plain.csv": f'term,uri\n{WHEAT},{URI}\n"{MAIZE}",\n',
    "bare.csv": f'{WHEAT},{URI}\n"{MAIZE}"\n',
    "excel.csv": f"sep=;\nCrops;\n;\nالرابط;المصطلح\n{URI};{WHEAT}\n;{MAIZE}\n",
    "other-words.csv": f"mot;adresse\n{WHEAT};{URI}\n{MAIZE};\n",
    "annif.tsv": f"<{URI}>\t{WHEAT}\t633.1\n\t{MAIZE}\t633.15\n",
    "annif.csv": f'uri,label_en,label_ar\n{URI},wheat,{WHEAT}\n,maize,"{MAIZE}"\n',
    "unicode.txt": f"term\tsee\n{WHEAT}\t{URI}\n{MAIZE}\t\n".encode("utf-16"),
}
FAULTS = {
    "empty.txt": ("\n \n", VocabularyFault.NO_TERMS),
    "uris.txt": (URI, VocabularyFault.NO_TERMS),
    "header.csv": ("term,uri\n", VocabularyFault.NO_TERMS),
    "two.csv": ("قمح,wheat\nذرة,maize\n", VocabularyFault.WHICH_COLUMN),
    "prose.txt": ("كلمة " * 200, VocabularyFault.LONG_TERM),
    "quote.csv": (f'term,uri\n"{WHEAT},\nشعير,\n', VocabularyFault.OPEN_QUOTE),
    "comma.csv": (f"term,uri\n{MAIZE},{URI}\n", VocabularyFault.EXTRA_CELLS),
}


@pytest.mark.parametrize("name", WITHOUT_URIS)
def test_a_list_of_terms(tmp_path, name):
    vocabulary = read(tmp_path, name, WITHOUT_URIS[name])
    assert (len(vocabulary), match(vocabulary, [WHEAT, MAIZE], "ar")) == (2, [Concept(WHEAT), Concept(MAIZE)])


@pytest.mark.parametrize("name", WITH_URIS)
def test_a_table_with_uris(tmp_path, name):
    vocabulary = read(tmp_path, name, WITH_URIS[name])
    assert len(vocabulary) == 2
    assert match(vocabulary, [WHEAT, MAIZE], "ar") == [Concept(WHEAT, URI, "agrovoc"), Concept(MAIZE)]


def test_synonyms_lead_to_the_term(tmp_path):
    vocabulary = read(tmp_path, "a.csv", f"term,synonyms,uri\n{WHEAT},حنطة | بر,{URI}\nwheat,,{URI}\n")
    assert match(vocabulary, ["حنطة", "بر", "wheat"], "ar") == [Concept(WHEAT, URI, "agrovoc")] * 3


def test_a_term_that_could_be_a_heading_loses_nothing_above_it(tmp_path):
    assert len(read(tmp_path, "a.txt", "wheat\nmaize\nlabel\nrice\n")) == 4


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_names_the_file(tmp_path, name):
    data, cause = FAULTS[name]
    assert fault_of(tmp_path, name, data) is cause
