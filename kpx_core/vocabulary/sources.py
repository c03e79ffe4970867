"""The MARC source code of a vocabulary, as far as its URIs tell it."""

import re

# Codes from the Library of Congress's list of subject heading and term sources, by the start of the URI.
_CODES = {
    "vocabularies.unesco.org/thesaurus/": "unescot",
    "skos.um.es/unescothes/": "unescot",
    "aims.fao.org/aos/agrovoc/": "agrovoc",
    "metadata.un.org/thesaurus/": "unbist",
    "id.loc.gov/authorities/subjects/": "lcsh",
    "id.nlm.nih.gov/mesh/": "mesh",
    "id.worldcat.org/fast/": "fast",
    "vocab.getty.edu/aat/": "aat",
}


def source_of(uri: str) -> str:
    """The code, or an empty string for a vocabulary that is not known."""
    address = re.sub(r"^https?://(www\.)?", "", uri.lower())
    return next((code for start, code in _CODES.items() if address.startswith(start)), "")
