"""Controlled vocabularies: reading SKOS files and plain lists, and finding a phrase's concept."""

from kpx_core.vocabulary.reading import MAX_LIST_BYTES, MAX_SKOS_BYTES, SUFFIXES, read_vocabulary
from kpx_core.vocabulary.vocabulary import Vocabulary

__all__ = ["MAX_LIST_BYTES", "MAX_SKOS_BYTES", "SUFFIXES", "Vocabulary", "read_vocabulary"]
