"""Small documents and records for the export tests, and yaz-marcdump to read the results."""

import os
import re
import shutil
import subprocess

import pytest
from pymarc import Field, Indicators, Record, Subfield

from kpx_core.model.concept import Concept
from kpx_core.model.document import Document
from kpx_core.model.review import TaggedDocument, Term

SOLAR = Concept("طاقة شمسية", "http://vocabularies.unesco.org/thesaurus/concept1", "unescot")
TEXT = "📚 الطاقة الشمسية نظيفة.\nتضيء الألواح القرية.\nSolar panels are cheap."


def term(phrase, text=TEXT, *, reviewed=True, concept=None):
    spans = tuple(found.span() for found in re.finditer(re.escape(phrase), text))
    return Term(phrase, reviewed, concept, 0.5, spans)


def solar(name="docs/b1.txt", **about):
    document = Document(name, TEXT, **{"title": "الشمس", "path": f"/library/{name}", **about})
    terms = (term("الطاقة الشمسية", concept=SOLAR), term("الألواح", reviewed=False))
    return TaggedDocument(document, terms, Term("علوم", reviewed=True))


def tagged(name, *phrases, **about):
    document = Document(name, "", **{"path": f"/library/{name}", **about})
    return TaggedDocument(document, tuple(Term(phrase, reviewed=True) for phrase in phrases))


def field(tag, indicators="  ", **subfields):
    """Digits are written with a leading underscore: ``_8="1"``."""
    return Field(tag, Indicators(*indicators), [Subfield(code[-1], value) for code, value in subfields.items()])


def record(number, *fields):
    all_fields = [Field("001", data=number), field("245", "10", a="Title"), *fields]
    return Record(leader="00000cam a2200000 i 4500", fields=all_fields).as_marc()


def yaz(*arguments):
    if not shutil.which("yaz-marcdump") and not os.environ.get("CI"):
        pytest.skip("yaz-marcdump is not installed")
    done = subprocess.run(["yaz-marcdump", *map(str, arguments)], capture_output=True, check=True)
    assert not done.stderr
    return done.stdout


def dump(path, *options):
    """The lines of each record without its leader, as yaz reads them."""
    form = "marc" if path.suffix == ".mrc" else "marcxml"
    text = yaz("-i", form, *options, path).decode()
    assert "<!--" not in text and "\n(" not in f"\n{text}", "yaz found fault with the record"
    return [block.split("\n")[1:] for block in text.strip("\n").split("\n\n") if block]


def with_tags(lines, *tags):
    return [line for line in lines if line[:3] in tags]


def without_terms(lines):
    return [line for line in lines if not (line[:3] in ("650", "653", "883") and "\\p $a" in line)]
