"""Code-switching: swaps a training text's Latin-script words for Arabic ones, with no dictionary but the encoder.

XLM-R keeps a word's embedding near those of its translations, once each script's mean is taken away. The result is a
rough gloss, but training on it beside the original teaches the upper layers to treat the two languages alike.
"""

import re

import torch
from torch.nn.functional import normalize

from kpx_core.classify.encoder import Encoder
from kpx_core.text.forms.lexicon import BARE, lexicon
from kpx_core.text.forms.spelling import spell_list

LATIN_WORD = re.compile(r"\b[A-Za-z]+\b")
UNMATCHED_WORDS = re.compile(r"\b(?:[Tt]he|an?|of|is|are) ")
"""English words that have no word of their own in Arabic."""
WORD_START = "▁"
MIN_ARABIC_COUNT = 50
"""In the background corpus. This keeps out the vocabulary's Persian and Urdu words."""
MIN_COSINE, MIN_COSINE_OF_PIECES = 0.19, 0.23
COMMON_WORDS, NEIGHBOURS = 5000, 10
MIN_SWITCHED_SHARE = 0.2


class Switcher:
    def __init__(self, encoder: Encoder) -> None:
        self._tokenizer = encoder.tokenizer
        self._table = encoder.embeddings.word_embeddings.weight
        vocabulary = sorted((place, token) for token, place in self._tokenizer.get_vocab().items())
        words = {token[1:]: place for place, token in vocabulary if token.startswith(WORD_START) and len(token) > 2}
        latin = [place for word, place in words.items() if LATIN_WORD.fullmatch(word)]
        arabic = [word for word in words if re.fullmatch("[ء-غف-ي]+", word)]
        counts = lexicon()[spell_list(arabic).keys()][:, BARE].tolist() if arabic else []
        self._arabic = [word for word, count in zip(arabic, counts, strict=True) if count >= MIN_ARABIC_COUNT]
        self._glosses: dict[str, str] = {}
        self._usable = min(len(latin), len(self._arabic)) >= NEIGHBOURS
        if self._usable:
            targets = self._table[[words[word] for word in self._arabic]]
            self._targets = normalize(targets - targets.mean(dim=0))
            self._latin_mean = self._table[latin].mean(dim=0)
            # Some words lie near everything. They are marked down by how near they lie to common words.
            common = normalize(self._table[latin[:COMMON_WORDS]] - self._latin_mean)
            self._handicap = (common @ self._targets.T).topk(NEIGHBOURS, dim=0).values.mean(dim=0) / 2

    def switch(self, text: str) -> str | None:
        """The gloss, or None if it would change little, as for a text that is already Arabic."""
        words = LATIN_WORD.findall(text)
        if not self._usable or not words:
            return None
        if new := sorted({*words} - self._glosses.keys()):
            self._look_up(new)
        if sum(self._glosses[word] != word for word in words) < MIN_SWITCHED_SHARE * len(text.split()):
            return None
        return LATIN_WORD.sub(lambda match: self._glosses[match[0]], UNMATCHED_WORDS.sub("", text))

    def _look_up(self, words: list[str]) -> None:
        pieces = self._tokenizer(words, add_special_tokens=False).input_ids
        vectors = torch.stack([self._table[ids].mean(dim=0) for ids in pieces])
        cosines = normalize(vectors - self._latin_mean) @ self._targets.T
        best = (cosines - self._handicap).argmax(dim=1).tolist()
        for word, ids, row, place in zip(words, pieces, cosines, best, strict=True):
            near = row[place] > (MIN_COSINE if len(ids) == 1 else MIN_COSINE_OF_PIECES)
            self._glosses[word] = self._arabic[place] if near else word
