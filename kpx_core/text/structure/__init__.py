"""Works out the parts of a text that its file does not mark."""

from kpx_core.text.structure.blocks import all_blocks, authors_keywords, marked_blocks, printed_keywords, with_metadata
from kpx_core.text.structure.lines import HEADING_WORDS
from kpx_core.text.structure.passages import passage_of, with_passages

__all__ = [
    "HEADING_WORDS",
    "all_blocks",
    "authors_keywords",
    "marked_blocks",
    "passage_of",
    "printed_keywords",
    "with_metadata",
    "with_passages",
]
