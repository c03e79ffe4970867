"""Controlled vocabularies: reading SKOS, MARC and plain lists, and finding a phrase's concept."""

from kpx_core.vocabulary.reading import MAX_LIST_BYTES, MAX_SKOS_BYTES, SUFFIXES, read_vocabulary
from kpx_core.vocabulary.shelf import Shelf
from kpx_core.vocabulary.vocabulary import Entry, Vocabulary

__all__ = ["MAX_LIST_BYTES", "MAX_SKOS_BYTES", "SUFFIXES", "Entry", "Shelf", "Vocabulary", "read_vocabulary"]
