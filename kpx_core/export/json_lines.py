"""A line of JSON for each document: that of ``kpx extract``, with what review added."""

import json
import re
from collections.abc import Iterable
from typing import BinaryIO

from kpx_core.model.concept import TOPIC, Concept
from kpx_core.model.review import TaggedDocument, Term

# JSON allows these bare, but some readers end a line at the first three, and UTF-8 cannot hold the others.
_UNSAFE = re.compile(r"[\x85\u2028\u2029\ud800-\udfff]")


def write(documents: Iterable[TaggedDocument], file: BinaryIO) -> int:
    terms = 0
    for tagged in documents:
        entry = {
            "document": tagged.document.name,
            "title": tagged.document.title,
            "category": tagged.category_name or None,
            "keyphrases": [_keyphrase(term) for term in tagged.terms],
        }
        line = _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(entry, ensure_ascii=False))
        file.write(f"{line}\n".encode())
        terms += len(tagged.terms)
    return terms


def _keyphrase(term: Term) -> dict[str, object]:
    concept = term.concept
    return {
        "phrase": term.phrase,
        "score": term.score,
        "occurrences": term.occurrences,
        "status": "accepted" if term.reviewed else "suggested",
        "concept": _concept(concept) if concept else None,
    }


def _concept(concept: Concept) -> dict[str, str]:
    fields = {"label": concept.label, "uri": concept.uri, "source": concept.source}
    return fields if concept.tag == TOPIC else fields | {"field": concept.tag}
