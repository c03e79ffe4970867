"""Extraction over any number of documents, in bounded memory and on any number of cores."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from typing import NamedTuple

import numpy as np

from kpx_core.base.processes import map_in_processes
from kpx_core.base.progress import Progress
from kpx_core.errors import Message
from kpx_core.extraction.index import Counted, IndexBuilder, Rarity
from kpx_core.extraction.pipeline import Choice, Extractor, NoPhrases
from kpx_core.extraction.prepared import batches, prepare
from kpx_core.extraction.waiting import Tokenized, WaitingBatches, pack, unpack
from kpx_core.model.document import Document
from kpx_core.model.options import ExtractionOptions, Method

SCRATCH_BYTES = 30 << 20


class BatchStage(Message):
    RANKING = "Ranking"


class Result(NamedTuple):
    name: str
    keyphrases: list[Choice]
    no_phrases: NoPhrases | None


def extractor_for(documents: Iterable[Document], options: ExtractionOptions) -> Extractor:
    """An extractor whose collection is these documents."""
    builder = IndexBuilder()
    for batch in batches(documents) if options.counts_collection else ():
        for prepared in prepare(batch, options):
            builder.add(prepared.counted(options))
    return Extractor(options, Rarity.choose(options, builder.build()))


def extract_all(
    documents: Iterable[Document], options: ExtractionOptions, progress: Progress, jobs: int = 1
) -> Iterator[Result]:
    """Results in the order of the documents, the same for any number of `jobs`."""
    # After freeing one large block, glibc stops handing each batch's scratch memory back to the system.
    np.empty(SCRATCH_BYTES, np.uint8)
    extractor = Extractor(options, Rarity.choose(options))
    if options.ranker:
        extractor.model  # noqa: B018  # A wrong path is reported before any reading.
    if not options.counts_collection or options.method == Method.YAKE:
        for results in map_in_processes(partial(_prepare_and_rank, extractor), batches(documents), jobs):
            yield from results
        return
    builder, total = IndexBuilder(), 0
    with closing(WaitingBatches()) as waiting:
        for counts, tokenized in map_in_processes(partial(_prepare, options, jobs > 1), batches(documents), jobs):
            for counted in counts:
                builder.add(counted)
                total += len(counted.bounds) - 1
            waiting.add(tokenized)
        extractor = Extractor(options, Rarity.choose(options, builder.build()))
        progress.begin(BatchStage.RANKING, total)
        for results in map_in_processes(partial(_rank, extractor), waiting, jobs):
            yield from results
            progress.step(len(results))


def _prepare(
    options: ExtractionOptions, packed: bool, batch: list[Document]
) -> tuple[list[Counted], Tokenized | bytes]:
    tokenized = prepare(batch, options)
    return [each.counted(options) for each in tokenized], pack(tokenized) if packed else tokenized


def _rank(extractor: Extractor, batch: Tokenized | bytes) -> list[Result]:
    method = extractor.options.method
    return [
        Result(each.rankings.prepared.documents[each.number].name, each.top(), each.no_phrases(method))
        for each in extractor.rank(unpack(batch))
    ]


def _prepare_and_rank(extractor: Extractor, batch: list[Document]) -> list[Result]:
    return _rank(extractor, prepare(batch, extractor.options))
