import gzip

import pytest

from kpx_core.errors import KpxError
from kpx_core.model.concept import Concept
from kpx_core.text.keys import phrase_keys
from kpx_core.vocabulary import Vocabulary, read_vocabulary
from kpx_core.vocabulary.messages import VocabularyFault
from tests.core.vocabulary.matching import match

BASE = "http://vocabularies.unesco.org/thesaurus/"
TURTLE = f"""
@prefix : <{BASE}> .
@prefix s: <http://www.w3.org/2004/02/skos/core#> .
:solar s:prefLabel "طاقة شمسية"@ar, "Solar energy"@en, "Énergie solaire"@fr ; s:altLabel "Solar power"@en .
:energy s:prefLabel "طاقة"@ar ; s:altLabel "قدرة"@ar .
:ability s:prefLabel "قدرة"@ar .
:sources s:prefLabel "مصادر الطاقة"@ar .
:management s:prefLabel "ادارة"@ar .
:typesetting s:prefLabel "تنضيد (طباعة)"@ar .
:drainage s:prefLabel "صرف (مياه)"@ar .
:morphology s:prefLabel "صرف (لغة)"@ar .
:paper s:prefLabel "ورق"@ar .
:medium s:prefLabel "ورق (وسائط)"@ar .
:poetry s:prefLabel "شِعر"@ar .
:hair s:prefLabel "شَعر"@ar .
:games s:prefLabel "ألعاب"@ar .
:wind s:prefLabel "Wind"@en ; s:altLabel "رياح"@ar .
"""


@pytest.fixture(scope="module", params=["read", "stored"])
def vocabulary(tmp_path_factory, request):
    path = tmp_path_factory.mktemp("vocabulary") / "a.ttl"
    path.write_text(TURTLE, "utf-8")
    read = read_vocabulary(path)
    return read if request.param == "read" else Vocabulary.from_bytes(read.to_bytes())


def names(concepts):
    return [concept and concept.uri.removeprefix(BASE) for concept in concepts]


@pytest.mark.parametrize(
    ("phrase", "name"),
    [
        ("الطَّاقة الشمسية", "solar"),
        ("الإدارة", "management"),
        ("التنضيد", "typesetting"),
        ("قدرة", None),
        ("الورق", None),
        ("صرف", None),
        ("صرف (لغة)", "morphology"),
        ("شعر", None),
        ("الشِعر", "poetry"),
        ("شمسية", None),
        ("", None),
    ],
)
def test_matching(vocabulary, phrase, name):
    assert names(match(vocabulary, [phrase], "ar")) == [name]


def test_the_preferred_label_is_in_the_language_of_the_match(vocabulary):
    assert match(vocabulary, ["طاقة شمسية"], "ar") == [Concept("طاقة شمسية", f"{BASE}solar", "unescot")]
    assert [each.label for each in match(vocabulary, ["SOLAR POWER", "رياح"], "ar")] == ["Solar energy", "Wind"]
    assert names(match(vocabulary, ["énergie solaire", "solar energy"], "fr")) == ["solar", None]
    assert match(vocabulary, ["طاقة"], "fa") == [None]
    assert match(vocabulary, [], "ar") == []


def test_keys_are_those_of_the_phrases(vocabulary):
    inside, qualified, outside = phrase_keys(["الطاقة الشمسية", "التنضيد", "قمح"], "ar")
    assert {inside, qualified, outside} & vocabulary.keys("ar") == {inside, qualified}


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("طا", ["energy", "solar", "sources"]),
        ("الطاقة ال", ["energy", "solar", "sources"]),
        ("الطاقة الش", ["solar"]),
        ("إد", ["management"]),
        ("قدر", ["ability", "energy"]),
        ("صرف (ل", ["morphology"]),
        ("SOL", ["solar"]),
        ("الألع", ["games"]),
        ("ال", []),
        ("اقة", []),
        (" ", []),
    ],
)
def test_completion(vocabulary, typed, expected):
    assert names(vocabulary.complete(typed, "ar")) == expected
    assert names(vocabulary.complete(typed, "ar", limit=1)) == expected[:1]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", VocabularyFault.DAMAGED),
        (b"not gzip", VocabularyFault.DAMAGED),
        (gzip.compress(b'{"version": 1, "name": "a"}\n')[:-4], VocabularyFault.DAMAGED),
        (
            gzip.compress(b'{"version":1,"name":""}\n{"language":"","texts":["a"],"concepts":[3],"kinds":[0]}'),
            VocabularyFault.DAMAGED,
        ),
        (gzip.compress(b'{"version": 999}'), VocabularyFault.NEWER),
    ],
    ids=["empty", "other", "cut", "inconsistent", "newer"],
)
def test_stored_bytes_are_checked(data, cause):
    with pytest.raises(KpxError) as caught:
        Vocabulary.from_bytes(data)
    assert caught.value.cause is cause
