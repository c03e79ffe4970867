"""More kinds of text, made from the labelled documents, so that a ranker leans on no one layout."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kpx_core.model.document import Block, Document, Part

HEADING_WORDS = 8
PARAGRAPH_WORDS = 350
TITLE_WORDS = 10
TITLED_SHARE = 0.35
MOST_REPEATS = 3
CHAPTERS, OPENING_WORDS = 6, 150


def without_headings(text: str) -> str:
    return "\n".join(line for line in text.split("\n") if len(line.split()) > HEADING_WORDS)


def one_paragraph(text: str) -> str:
    return " ".join(without_headings(text).split()[:PARAGRAPH_WORDS])


def views_of(documents: Sequence[Document]) -> list[Document]:
    chooser = random.Random(0)
    views = list(documents)
    # A thin kind of text, which a small table stands for, is shown more than once.
    sizes = Counter(document.path for document in documents if document.row)
    for document in documents:
        if document.row:
            views += [document] * (min(round((max(sizes.values()) / sizes[document.path]) ** 0.5), MOST_REPEATS) - 1)
    for document in documents:
        if len(document.text.split()) > PARAGRAPH_WORDS:
            texts = {without_headings(document.text), one_paragraph(document.text)} - {document.text, ""}
            views += [Document("", text, gold=document.gold) for text in sorted(texts)]
        elif "\n" not in document.text and chooser.random() < TITLED_SHARE:
            views.append(_with_title(document))
    return views + list(_books(documents, chooser))


def _with_title(document: Document) -> Document:
    """Under the stretch of its own words that holds most gold phrases, as a real title holds some."""
    words = document.text.split()
    stretches = (" ".join(words[start : start + TITLE_WORDS]) for start in range(max(len(words) - TITLE_WORDS, 1)))
    title = max(stretches, key=lambda stretch: sum(phrase in stretch for phrase in document.gold or ()))
    return replace(document, text=f"{title}\n{document.text}", blocks=(Block(0, len(title), Part.TITLE),))


def _books(documents: Sequence[Document], chooser: random.Random) -> Iterator[Document]:
    """The shuffled lines of several long documents of one category, after an opening page on something else."""
    by_category = defaultdict(list)
    for document in documents:
        if len(document.text.split()) > 2 * PARAGRAPH_WORDS:
            by_category[document.category].append(document)
    for alike in by_category.values():
        for _ in range(len(alike) // 2 if len(alike) >= CHAPTERS else 0):
            chapters = chooser.sample(alike, CHAPTERS)
            lines = [line for chapter in chapters for line in chapter.text.split("\n")]
            chooser.shuffle(lines)
            opening = " ".join(chooser.choice(documents).text.split()[:OPENING_WORDS])
            text = "\n".join([opening, *lines])
            gold = {phrase for chapter in chapters for phrase in chapter.gold or () if text.count(phrase) > 5}
            yield Document("", text, gold=tuple(sorted(gold)))
