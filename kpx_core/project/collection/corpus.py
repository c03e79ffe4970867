"""All the words of a project's documents in one array, in which phrases are found and counted."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise

import numpy as np
import scipy  # Its parts load at first use, which spares the window at its start.

from kpx_core.base.arrays import Ints, Keys, Table, distinct, spread
from kpx_core.base.progress import Progress
from kpx_core.model.options import ExtractionOptions
from kpx_core.project.indexing import LANGUAGE_BYTES, prepared_texts, runs_of, stamp_of
from kpx_core.project.store import Project
from kpx_core.text.hashing import combine
from kpx_core.text.runs import GAP_BITS, GAP_MASK, KEY_SHIFT, Run, locate, pattern_of, patterns_of

PIECE_WORDS = 500_000


@dataclass(frozen=True, eq=False)
class Corpus:
    """A document is known here by its place in `ids`."""

    ids: Ints
    text_ids: list[int]
    stamp: str
    run: Run
    bounds: Ints
    """The first word of each document, and then the number of words."""
    languages: list[str]

    def find(self, phrase: str) -> tuple[Ints, Ints, int]:
        """The document and the first word of every occurrence, and how many words it has."""
        patterns = {tuple(pattern_of(phrase, language).tolist()) for language in self.languages}
        found = [locate(self.run, np.array(pattern, np.int64)) for pattern in patterns]
        places, size = distinct(np.concatenate(found), len(self.run) + 1), len(min(patterns))
        documents = self.bounds.searchsorted(places, "right") - 1
        is_inside = places + size <= self.bounds.take(documents + 1)
        return documents[is_inside], (places - self.bounds.take(documents))[is_inside], size

    def occurrences(self, phrase: str) -> Ints:
        """For each document."""
        return np.bincount(self.find(phrase)[0], minlength=len(self.ids))

    def triples(self, document: int) -> Keys:
        """The distinct keys of its runs of three words."""
        keys = self.run[self.bounds[document] : self.bounds[document + 1]] >> KEY_SHIFT
        return np.unique(combine(combine(keys[:-2], keys[1:-1]), keys[2:])) if len(keys) > 2 else np.unique(keys)

    def count(self, phrases: Sequence[str], progress: Progress) -> scipy.sparse.csr_array:
        """A row for each document and a column for each phrase, as `occurrences` would give them one by one."""
        wanted = _Wanted(phrases, self.languages)
        edges = np.union1d(self.bounds.searchsorted(np.arange(0, len(self.run), PIECE_WORDS)), [0, len(self.ids)])
        pieces = [scipy.sparse.csr_array((0, len(phrases)), dtype=np.int32)]
        for first, last in progress.checked(pairwise(edges)):
            bounds = self.bounds[first : last + 1]
            places, numbers = wanted.found_in(self.run[bounds[0] : bounds[-1]])
            rows = (bounds.searchsorted(places + bounds[0], "right") - 1).astype(np.int32)
            ones = np.ones(len(rows), np.int32)
            pieces.append(
                scipy.sparse.csr_array((ones, (rows, numbers.astype(np.int32))), shape=(last - first, len(phrases)))
            )
        return scipy.sparse.vstack(pieces, format="csr")


class _Wanted:
    """Many patterns, which are followed together word by word."""

    def __init__(self, phrases: Sequence[str], languages: Sequence[str]) -> None:
        numbered = {
            (number, tuple(pattern.tolist()))
            for language in languages
            for number, pattern in enumerate(patterns_of(phrases, language))
            if len(pattern)
        }
        longest = max((len(pattern) for _, pattern in numbered), default=0)
        listed = sorted(numbered)
        self._numbers = np.array([number for number, _ in listed], np.int64)
        self._sizes = np.array([len(pattern) for _, pattern in listed], np.int64)
        padded = [pattern + (0,) * (longest - len(pattern)) for _, pattern in listed]
        self._codes = np.array(padded, np.int64).reshape(len(listed), longest)
        self._steps = list(self._tables())

    def _tables(self) -> Iterator[tuple[Table, Ints]]:
        """For each length: the keys that patterns start with, each with the range of those that end there."""
        keys: Keys = self._codes[:, :1].ravel() >> KEY_SHIFT
        for step in range(self._codes.shape[1]):
            keys = combine(keys, self._codes[:, step] >> GAP_BITS) if step else keys
            ending = (self._sizes == step + 1).nonzero()[0]
            ending = ending[keys[ending].argsort()]
            known = np.unique(keys[self._sizes > step])
            starts, ends = keys[ending].searchsorted(known), keys[ending].searchsorted(known, "right")
            yield Table(known, np.column_stack([np.ones_like(starts), starts, ends - starts])), ending

    def found_in(self, run: Run) -> tuple[Ints, Ints]:
        """Where an occurrence starts, and its phrase's number."""
        places: Ints = np.arange(len(run))
        keys = run >> KEY_SHIFT
        found = [(places[:0], places[:0])]
        for step, (table, ending) in enumerate(self._steps):
            if step:
                has_room = places + step < len(run)
                places = places[has_room]
                keys = combine(keys[has_room], run.take(places + step) >> GAP_BITS)
            rows = table[keys]
            kept = rows[:, 0].nonzero()[0]
            places, keys, (_, starts, counts) = places[kept], keys[kept], rows[kept].T
            at, patterns = places.repeat(counts), ending.take(spread(starts, counts))
            fits = np.ones(len(at), np.bool_)
            for word in range(1, step + 1):
                fits &= run.take(at + word) & GAP_MASK <= self._codes[patterns, word] & GAP_MASK
            found.append((at[fits], self._numbers.take(patterns[fits])))
        return np.concatenate([at for at, _ in found]), np.concatenate([numbers for _, numbers in found])


def load_corpus(
    project: Project, options: ExtractionOptions, progress: Progress, known: Corpus | None = None
) -> Corpus:
    """`known` is given back if it still holds."""
    listed = list(project.paged("SELECT id, text_id FROM documents WHERE id > ?"))
    text_ids, stamp = [text_id for _, text_id in listed], stamp_of(options)
    if known and (known.text_ids, known.stamp) == (text_ids, stamp):
        return known
    saved_to = project.setting("counted_to", 0) if project.setting("indexed_with", "") == stamp else 0
    query = "SELECT text_id, {} FROM word_runs WHERE text_id > ? AND text_id <= ?"
    sizes = dict(progress.checked(project.paged(query.format("length(data)"), saved_to)))
    missing = prepared_texts(project, [id for id in text_ids if id not in sizes], options.language)
    made = [each for prepared in progress.checked(missing) for each in runs_of(prepared)]
    sizes.update((id, len(data)) for id, data in made)
    bounds = np.cumsum([0, *(max(sizes.get(id, 0) - LANGUAGE_BYTES, 0) // 8 for id in text_ids)])
    starts = dict(zip(text_ids, bounds.tolist(), strict=False))
    run, languages = np.zeros(bounds[-1], np.int64), set()
    # Each stored run goes straight to its place, so that the words are in memory only once.
    with project.decoding():
        for id, data in progress.checked(chain(project.paged(query.format("data"), saved_to, size=200), made)):
            if id in starts:
                languages.add(data[:LANGUAGE_BYTES].decode().strip())
                words = np.frombuffer(data, "<i8", offset=LANGUAGE_BYTES)
                run[starts[id] : starts[id] + len(words)] = words
    ids = np.array([id for id, _ in listed], np.int64)
    return Corpus(ids, text_ids, stamp, run, bounds, sorted(languages) or ["ar"])
