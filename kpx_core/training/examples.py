"""Turns documents with gold phrases into rows of features with labels."""

from collections.abc import Iterator, Sequence

import numpy as np

from kpx_core.base.arrays import Keys, among
from kpx_core.base.progress import Progress
from kpx_core.errors import Message
from kpx_core.extraction.candidates import Candidates, find_candidates, locate
from kpx_core.extraction.pipeline import Extraction, Extractor
from kpx_core.extraction.ranking.learned.features import Features
from kpx_core.extraction.ranking.learned.network import Matrix, Network
from kpx_core.model.document import Document
from kpx_core.model.options import ExtractionOptions
from kpx_core.text.letters import SPACE
from kpx_core.text.tokens import tokenize
from kpx_core.training.fitting import Example

HEADING_WORDS = 8
PARAGRAPH_WORDS = 350
SAMPLED_CANDIDATES = 700
TITLED_DOCUMENTS = 2000
TITLED_WORDS = range(200, 5000)


class TrainingStage(Message):
    PREPARING = "Preparing examples"
    FITTING = "Learning"
    CHECKING = "Checking on documents left out"


def without_headings(text: str) -> str:
    return "\n".join(line for line in text.split("\n") if len(line.split()) > HEADING_WORDS)


def one_paragraph(text: str) -> str:
    return " ".join(without_headings(text).split()[:PARAGRAPH_WORDS])


def _views(document: Document, extractor: Extractor) -> Iterator[tuple[Features, Matrix]]:
    """The text whole, without its title and headings, and as one paragraph, so that the model leans on none of them."""
    for text in (document.text, without_headings(document.text), one_paragraph(document.text)):
        extraction = extractor.analyse(text)
        if not extraction.no_phrases:
            yield _features(extraction), _labels(extraction.analysis.candidates, document.gold or ())


def _features(extraction: Extraction) -> Features:
    return Features(extraction.analysis, extraction.idf)


def _labels(candidates: Candidates, gold: Sequence[str]) -> Matrix:
    labels = np.zeros(len(candidates), np.float32)
    for phrase in gold:
        places, size = locate(candidates.tokens, phrase)
        if len(places):
            labels[(candidates.sizes == size) & among(candidates.first, places)] = 1
    return labels


def broad_examples(document: Document, extractor: Extractor, random: np.random.Generator) -> Iterator[Example]:
    for features, labels in _views(document, extractor):
        kept = (labels > 0) | (random.random(len(labels)) < SAMPLED_CANDIDATES / len(labels))
        yield features.broad()[kept], labels[kept]


def fine_examples(document: Document, extractor: Extractor, broad: Network) -> Iterator[Example]:
    for features, labels in _views(document, extractor):
        chosen, rows, _ = features.shortlist(broad)
        yield rows, labels[chosen]


def title_examples(
    articles: Sequence[Document], extractor: Extractor, broad: Network, progress: Progress
) -> Iterator[Example]:
    """Shortlists of encyclopaedia articles, labelled by whether a candidate is the title of any article."""
    titles = _whole_phrases([article.title for article in articles])
    texts = (without_headings(article.text) for article in articles)
    usable = [text for text in texts if len(text.split()) in TITLED_WORDS][:TITLED_DOCUMENTS]
    for text in progress.track(TrainingStage.PREPARING, usable):
        extraction = extractor.analyse(text)
        if not extraction.no_phrases:
            chosen, rows, _ = _features(extraction).shortlist(broad)
            yield rows, among(extraction.analysis.candidates.keys[chosen], titles).astype(np.float32)


def _whole_phrases(phrases: Sequence[str]) -> Keys:
    tokens = tokenize("|".join(phrases))
    candidates, gaps = find_candidates(tokens, ExtractionOptions()), tokens.words.gaps
    ends = candidates.places + candidates.sizes.repeat(candidates.counts)
    return np.unique(
        candidates.keys.repeat(candidates.counts)[(gaps[candidates.places] > SPACE) & (gaps[ends] > SPACE)]
    )
