import pyoxigraph
import pytest

from kpx_core.base.progress import Progress
from kpx_core.errors import Cancelled, KpxError
from kpx_core.model.concept import Concept
from kpx_core.vocabulary import read_vocabulary, reading
from kpx_core.vocabulary.messages import VocabularyFault
from tests.core.vocabulary.matching import match
from tests.core.vocabulary.samples import fault_of, read

TURTLE = """
@prefix : <http://aims.fao.org/aos/agrovoc/> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix xl: <http://www.w3.org/2008/05/skos-xl#> .
:scheme a skos:ConceptScheme ; skos:prefLabel "مكنز"@ar, "Crops"@en .
:group skos:prefLabel "حبوب"@ar ; a skos:Collection .
:old a skos:Concept ; skos:prefLabel "دخن"@ar ; <http://www.w3.org/2002/07/owl#deprecated> true .
:wheat a skos:Concept ; skos:prefLabel "قمح"@ar-EG ; skos:altLabel "حنطة"@ar ; skos:hiddenLabel "قمحح"@ar .
:early xl:literalForm "شعير"@ar .
:barley xl:prefLabel :early ; xl:altLabel [ xl:literalForm "شعير  بلدي"@ar ] ; xl:hiddenLabel :missing .
"""
WHEAT = Concept("قمح", "http://aims.fao.org/aos/agrovoc/wheat", "agrovoc")
BARLEY = Concept("شعير", "http://aims.fao.org/aos/agrovoc/barley", "agrovoc")


def written_as(syntax):
    return pyoxigraph.serialize(pyoxigraph.parse(TURTLE, pyoxigraph.RdfFormat.TURTLE), format=syntax).decode()


XML = written_as(pyoxigraph.RdfFormat.RDF_XML)
XML_BODY = XML.partition("?>")[2]
NESTED = "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(6))


FILES = {
    "plain.ttl": TURTLE,
    "bom.TTL": TURTLE.replace("\n", "\r\n").encode("utf-8-sig"),
    "wide.ttl": TURTLE.encode("utf-16"),
    "triples.nt": written_as(pyoxigraph.RdfFormat.N_TRIPLES),
    "triples.rdf": written_as(pyoxigraph.RdfFormat.N_TRIPLES),
    "plain.rdf": XML,
    "undeclared.xml": XML_BODY,
    "windows.rdf": XML.replace("UTF-8", "windows-1256").encode("cp1256"),
    "wide.rdf": XML.replace("UTF-8", "UTF-16").encode("utf-16"),
    "entity.owl": '<!DOCTYPE rdf:RDF [<!ENTITY a "http://aims">]>' + XML_BODY.replace("http://aims", "&a;"),
}


@pytest.mark.parametrize("name", FILES)
def test_every_syntax_gives_the_same_concepts(tmp_path, name):
    vocabulary = read(tmp_path, name, FILES[name])
    assert (vocabulary.name, len(vocabulary)) == ("Crops", 2)
    assert match(vocabulary, ["قمح", "حنطة", "قمحح", "شعير بلدي"], "ar") == [WHEAT, WHEAT, WHEAT, BARLEY]
    assert match(vocabulary, ["مكنز", "حبوب", "دخن"], "ar") == [None] * 3


def test_relative_and_blank_nodes_have_no_uri(tmp_path):
    label = "<http://www.w3.org/2004/02/skos/core#prefLabel>"
    vocabulary = read(tmp_path, "own.ttl", f'<#a> {label} "قمح" . [] {label} "ذرة" .')
    assert (vocabulary.name, match(vocabulary, ["قمح", "ذرة"], "ar")) == ("own", [Concept("قمح"), Concept("ذرة")])


FAULTS = {
    "cut.ttl": (TURTLE[:-10], VocabularyFault.BAD_SYNTAX),
    "cut.rdf": (XML.rpartition("</")[0], VocabularyFault.BAD_SYNTAX),
    "other.xml": ('<?xml version="1.0"?><a/>', VocabularyFault.BAD_FILE),
    "windows.ttl": (TURTLE.encode("cp1256"), VocabularyFault.BAD_ENCODING),
    "nested.rdf": (f'<!DOCTYPE r [<!ENTITY e0 "x">{NESTED}]>{XML_BODY}', VocabularyFault.LARGE_ENTITY),
    "empty.ttl": ("", VocabularyFault.NO_CONCEPTS),
    "paper.pdf": ("%PDF", VocabularyFault.UNKNOWN_FORMAT),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_names_the_file(tmp_path, name):
    data, cause = FAULTS[name]
    assert fault_of(tmp_path, name, data) is cause


def test_missing_and_oversized_files_are_named(tmp_path, monkeypatch):
    with pytest.raises(KpxError, match=r"none\.ttl could not be opened"):
        read_vocabulary(tmp_path / "none.ttl")
    monkeypatch.setattr(reading, "MAX_SKOS_BYTES", 10)
    with pytest.raises(KpxError, match=r"a\.ttl is larger"):
        read(tmp_path, "a.ttl", TURTLE)


def test_reading_can_be_cancelled_midway(tmp_path):
    progress = Progress(lambda report: progress.cancel())
    with pytest.raises(Cancelled):
        read(tmp_path, "a.ttl", TURTLE, progress)
