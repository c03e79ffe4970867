"""Extraction over any number of documents, in bounded memory and on any number of cores."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial

import numpy as np

from kpx_core.base.arrays import Ints, Keys
from kpx_core.base.processes import map_in_processes
from kpx_core.base.progress import Progress
from kpx_core.errors import Message
from kpx_core.extraction.index import IndexBuilder, Rarity, group_of
from kpx_core.extraction.pipeline import Extraction, Extractor, NoPhrases
from kpx_core.extraction.waiting import Tokenized, WaitingBatches, batches, pack, unpack
from kpx_core.model.document import Document
from kpx_core.model.options import ExtractionOptions, Method
from kpx_core.text.tokens import tokenize

SCRATCH_BYTES = 16 << 20


class BatchStage(Message):
    RANKING = "Ranking"


@dataclass(frozen=True)
class Result:
    name: str
    keyphrases: list[tuple[str, float, Ints]]
    """Phrase, score and spans. The spans stay an array, since there can be thousands."""
    no_phrases: NoPhrases | None

    @classmethod
    def of(cls, name: str, extraction: Extraction) -> "Result":
        spans = extraction.analysis.candidates.spans
        return cls(
            name, [(phrase, score, spans(each)) for each, phrase, score in extraction.top()], extraction.no_phrases
        )


def extractor_for(documents: Iterable[Document], options: ExtractionOptions) -> Extractor:
    """An extractor whose collection is these documents."""
    builder = IndexBuilder()
    for document in documents if options.counts_collection else ():
        builder.add(tokenize(document.text, options).terms.keys, group_of(document, options.group_by))
    return Extractor(options, Rarity.choose(options, builder.build()))


def extract_all(
    documents: Iterable[Document], options: ExtractionOptions, progress: Progress, jobs: int = 1
) -> Iterator[Result]:
    """Results in the order of the documents, the same for any number of `jobs`."""
    # After freeing one large block, glibc stops handing each document's scratch memory back to the system.
    np.empty(SCRATCH_BYTES, np.uint8)
    extractor = Extractor(options, Rarity.choose(options))
    if options.ranker:
        extractor.model  # noqa: B018  # A wrong path is reported before any reading.
    if not options.counts_collection or options.method == Method.YAKE:
        for results in map_in_processes(partial(_analyse_and_rank, extractor), batches(documents), jobs):
            yield from results
        return
    builder, total = IndexBuilder(), 0
    with closing(WaitingBatches()) as waiting_batches:
        for counted, tokenized in map_in_processes(partial(_tokenize, options, jobs > 1), batches(documents), jobs):
            for keys, group in counted:
                builder.add(keys, group)
            total += len(counted)
            waiting_batches.add(tokenized)
        extractor = Extractor(options, Rarity.choose(options, builder.build()))
        progress.begin(BatchStage.RANKING, total)
        for results in map_in_processes(partial(_rank, extractor), waiting_batches, jobs):
            yield from results
            progress.step(len(results))


def _tokenize(
    options: ExtractionOptions, packed: bool, batch: list[Document]
) -> tuple[list[tuple[Keys, str | None]], Tokenized | bytes]:
    tokenized = [(document.name, tokenize(document.text, options)) for document in batch]
    groups = [group_of(document, options.group_by) for document in batch]
    counted = [(tokens.terms.keys, group) for (_, tokens), group in zip(tokenized, groups, strict=True)]
    return counted, pack(tokenized) if packed else tokenized


def _rank(extractor: Extractor, batch: Tokenized | bytes) -> list[Result]:
    return [Result.of(name, extractor.prepare(tokens)) for name, tokens in unpack(batch)]


def _analyse_and_rank(extractor: Extractor, batch: list[Document]) -> list[Result]:
    return [Result.of(document.name, extractor.analyse(document.text)) for document in batch]
