"""Turns documents with gold phrases into rows of features with labels."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from kpx_core.base.arrays import Flags, Floats, Tally, group
from kpx_core.errors import Message
from kpx_core.extraction.analysis import Analysis
from kpx_core.extraction.background.usage import Setting
from kpx_core.extraction.pipeline import Extractor
from kpx_core.extraction.prepared import batches, prepare
from kpx_core.extraction.ranking.learned.features import Phrases, Texts
from kpx_core.extraction.ranking.learned.memory import Memory, Met, Part, keys_as
from kpx_core.extraction.ranking.learned.network import Network
from kpx_core.extraction.ranking.learned.shortlist import shortlist, worth_judging
from kpx_core.extraction.rankings import Rankings
from kpx_core.model.document import Document
from kpx_core.model.options import Method
from kpx_core.text.runs import candidate_keys
from kpx_core.training.fitting import Example

SAMPLED_CANDIDATES = 300
MIN_SEEN = 2
"""What no more documents than this have is forgotten, unless it was chosen."""


class TrainingStage(Message):
    PREPARING = "Preparing examples"
    FITTING = "Learning"
    CHECKING = "Checking on documents left out"


class Labelled(NamedTuple):
    """A batch of texts."""

    analysis: Analysis
    idf: Floats
    is_gold: Flags
    """For each candidate."""

    def texts(self, memory: Memory) -> Texts:
        return Texts(self.analysis, self.idf, memory)


def labelled(documents: Iterable[Document], extractor: Extractor) -> Iterator[Labelled]:
    """The extractor must be for the learned method."""
    for batch in batches(documents):
        for prepared in prepare(batch, extractor.options):
            rankings = Rankings(prepared, extractor.options, extractor.rarity, lambda: extractor.model)
            analysis = rankings.analysis(Method.LEARNED)
            keys, bounds = analysis.candidates.keys, analysis.candidates.bounds.tolist()
            golds = (candidate_keys(batch[place].gold or (), prepared.tokens.language) for place in prepared.places)
            marks = [np.isin(keys[start:end], gold) for (start, end), gold in zip(pairwise(bounds), golds, strict=True)]
            if len(keys):
                yield Labelled(analysis, rankings.idf(Method.LEARNED), np.concatenate(marks))


def remember(parts: Iterable[Labelled]) -> Memory:
    tally = Tally(len(Met))
    for each in parts:
        texts = each.texts(Memory.empty())
        phrases = Phrases(texts, np.arange(len(each.is_gold)))
        stems, rows = texts.stem_keys.take(texts.tokens.stem_ids), phrases.rows
        everyone, longer = np.arange(len(each.is_gold)), (phrases.sizes > 1).nonzero()[0]
        led = (~texts.settings[Setting.AFTER_PUNCTUATION].take(phrases.starts)).nonzero()[0]
        followed = (~texts.settings[Setting.BEFORE_PUNCTUATION].take(phrases.ends)).nonzero()[0]
        for part, keys, chosen in (
            (Part.PHRASE, phrases.keys, everyone),
            (Part.WORD, stems[phrases.word_places], phrases.word_rows),
            (Part.HEAD, stems[phrases.first[longer]], longer),
            (Part.TAIL, stems[phrases.last[longer]], longer),
        ):
            groups = group(keys, owners=phrases.owners[chosen])
            marks = np.column_stack([np.ones(len(chosen)), phrases.counts[chosen] > 1, each.is_gold[chosen]])
            if len(keys):
                tally.add(keys_as(part, keys[groups.first]), np.maximum.reduceat(marks[groups.order], groups.offsets))
        for part, places, kept in (
            (Part.BEFORE, phrases.starts - 1, led),
            (Part.TWO_BEFORE, phrases.starts - 2, led),
            (Part.AFTER, phrases.ends + 1, followed),
        ):
            marks = np.column_stack([np.ones(len(kept)), np.zeros(len(kept)), each.is_gold[rows[kept]]])
            tally.add(keys_as(part, stems[places[kept]]), marks)
    table = tally.table()
    return Memory(table.where((table.rows[:, Met.SEEN] > MIN_SEEN) | (table.rows[:, Met.CHOSEN] > 0)))


def broad_examples(part: Labelled, memory: Memory, names: Sequence[str]) -> Iterator[Example]:
    texts = part.texts(memory)
    judged = worth_judging(texts)
    owners = part.analysis.candidates.owners[judged]
    chances = SAMPLED_CANDIDATES / np.bincount(owners)[owners]
    kept = part.is_gold[judged] | (np.random.default_rng(0).random(len(judged)) < chances)
    return _lists(Phrases(texts, judged[kept]), names, part.is_gold)


def fine_examples(part: Labelled, memory: Memory, broad: Network, names: Sequence[str]) -> Iterator[Example]:
    return _lists(shortlist(part.texts(memory), broad)[0], names, part.is_gold)


def _lists(phrases: Phrases, names: Sequence[str], is_gold: Flags) -> Iterator[Example]:
    rows, labels = phrases.matrix(names).T.copy(), is_gold[phrases.chosen].astype(np.float32)
    return ((rows[start:end], labels[start:end]) for start, end in pairwise(phrases.bounds.tolist()) if end > start)
