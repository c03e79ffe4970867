"""Documents in batches, tokenised together. One document alone is a batch too, and goes through the same code."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from kpx_core.extraction.index import Counted, counted
from kpx_core.extraction.standing import LEFT_OUT, Parts, parts_of
from kpx_core.model.document import Document, Part
from kpx_core.model.options import ExtractionOptions, Method
from kpx_core.text.structure import marked_blocks
from kpx_core.text.tokens import Tokens, match_words, tokenize_all
from kpx_core.text.words import split_words

BATCH_CHARS = 600_000
DOCUMENT_CHARS = 100
"""What a document costs besides its text, in characters' worth."""


def batches(documents: Iterable[Document], chars: int = 0) -> Iterator[list[Document]]:
    batch, size = [], 0
    for document in documents:
        batch.append(document)
        size += len(document.text) + DOCUMENT_CHARS
        if size >= (chars or BATCH_CHARS):
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


@dataclass(frozen=True, eq=False)
class Prepared:
    """The documents of a batch that are in one language."""

    places: list[int]
    """Of each in the batch."""
    documents: list[Document]
    """Without their texts, which the tokens have."""
    tokens: Tokens
    has_numbers: bool
    """Whether the tokens are those of the learned method, to which a number is a word."""

    def text(self, number: int) -> str:
        words = self.tokens.words
        return words.text[words.text_starts[number] : words.text_starts[number + 1] - 1]

    def counted(self, options: ExtractionOptions) -> Counted:
        return counted(self.tokens, self.documents, options.group_by)

    def tokens_for(self, options: ExtractionOptions, *, with_numbers: bool) -> Tokens:
        if with_numbers == self.has_numbers:
            return self.tokens
        texts = [self.text(number) for number in range(len(self.documents))]
        return match_words(split_words(texts, with_numbers=with_numbers), self.tokens.language, options)

    def parts(self, tokens: Tokens) -> Parts:
        documents = (
            Document("", self.text(number), row=each.row, blocks=each.blocks)
            for number, each in enumerate(self.documents)
        )
        return parts_of(tokens, map(marked_blocks, documents))

    def without_left_out(self, tokens: Tokens) -> Tokens:
        """The formulas take the whole text, less only what the reviewer has left out."""
        blocks = [[block for block in each.blocks if block.part == Part.LEFT_OUT] for each in self.documents]
        return tokens.keeping(parts_of(tokens, blocks) != LEFT_OUT) if any(blocks) else tokens


def prepare(batch: Sequence[Document], options: ExtractionOptions) -> list[Prepared]:
    has_numbers = options.method == Method.LEARNED
    return [
        Prepared(places, [_without_text(batch[place]) for place in places], tokens, has_numbers)
        for places, tokens in tokenize_all([each.text for each in batch], options, with_numbers=has_numbers)
    ]


def _without_text(document: Document) -> Document:
    return Document(document.name, "", "", document.path, document.row, document.category, blocks=document.blocks)
