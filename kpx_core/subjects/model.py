"""A catalogue that has been learned: its suggestions, and its file."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import BinaryIO, NamedTuple

import numpy as np
import scipy  # Its parts load at first use, which spares the window at its start.

from kpx_core.base.arrays import Floats, Ints, Table
from kpx_core.base.assets import asset
from kpx_core.base.files import Arrays, reading_arrays, write_arrays
from kpx_core.extraction.ranking.learned.network import Network
from kpx_core.model.concept import SUBDIVISION_MARK, Concept
from kpx_core.subjects.description import Description, fingerprint, simplified
from kpx_core.subjects.evidence import Catalogue
from kpx_core.subjects.labels import Kind, Labels, Piece, key_of
from kpx_core.subjects.space import Space
from kpx_core.text.direction import is_right_to_left

KIND, VERSION, SUFFIX = "subjects", 1, ".kpxsubjects"
STARTER = asset(f"models/starter{SUFFIX}")
FAIR_CHANCE = 0.1
"""Suggestions below this are not shown unless they are asked for."""


class Suggestion(NamedTuple):
    concept: Concept
    chance: float
    kind: Kind


@dataclass(frozen=True, eq=False)
class SubjectModel:
    space: Space
    labels: Labels
    marks: scipy.sparse.csr_array
    """A row for each record: the keys of its description."""
    headings: scipy.sparse.csr_array
    """A row for each record: its whole headings."""
    titles: list[str]
    prints: Ints
    networks: dict[Kind, Network]

    @cached_property
    def wordings(self) -> scipy.sparse.csr_array:
        is_worded = (self.labels.kinds <= Kind.NAME) & (self.labels.pieces != Piece.ANY)
        texts = [simplified(text) if worded else "" for text, worded in zip(self.labels.texts, is_worded, strict=True)]
        return self.space.wordings(texts).T.tocsr()

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.space, self.labels, self.wordings, self.space.vectors(self.marks), self.headings)

    def prepare(self) -> None:
        """Do now, as in a worker, what the first suggestion and completion would otherwise do."""
        self.suggest((simplified(self.titles[0]), "", "", ""), 1)
        self.complete("?")

    def has_learned(self, description: Description) -> bool:
        return fingerprint(description) in self.prints

    def suggest(self, description: Description, top: int, without: Sequence[Concept] = ()) -> list[Suggestion]:
        """So many of each kind, best first, other than those that the work has. Its own record gives no evidence."""
        keys, by_view = self._likeness(description)
        if not by_view.any():
            return []
        votes, known = self.catalogue.votes(keys, by_view), {key_of(each.label) for each in without}
        classed = {each.tag for each in without if each.is_class}
        found = []
        for kind, network in self.networks.items():
            if candidates := self.catalogue.candidates(votes, kind):
                chances = 1 / (1 + np.exp(-network(candidates.features).astype(np.float64)))
                listed = (
                    Suggestion(
                        self.labels.concept(candidates.mains[row], candidates.tails[row]), float(chances[row]), kind
                    )
                    for row in np.argsort(-chances, kind="stable")[: top + len(known)]
                )
                found += [s for s in listed if key_of(s.concept.label) not in known and s.concept.tag not in classed][
                    :top
                ]
        return sorted(found, key=lambda each: -each.chance)

    def precedents(self, description: Description, concept: Concept, count: int = 5) -> list[tuple[str, float]]:
        """The titles of the most similar records with the heading, or else with its main heading, and their cosines."""
        label = self.labels.number_of(concept)
        if label is None:
            return []
        records = self.catalogue.holders(label)
        cosines = self._likeness(description)[1].sum(axis=0)[records]
        best = np.argsort(-cosines, kind="stable")[:count]
        return [(self.titles[records[each]], float(cosines[each])) for each in best if cosines[each] > 0]

    def complete(self, typed: str, limit: int = 20) -> list[str]:
        """Headings that start as typed, those that hold it, and the typed one with a known last subdivision."""
        wanted, concepts = simplified(typed), self.labels.concepts
        found = sorted((not key.startswith(wanted), number) for number, key in enumerate(self._keys) if wanted in key)
        labels = [concepts[number].label for _, number in found[:limit]] if wanted else []
        head, mark, last = typed.rpartition("--")
        if mark:
            below = (part for each in concepts if not each.is_class for part in each.parts[1:])
            fitting = (part for part in dict.fromkeys(below) if is_right_to_left(part) == is_right_to_left(head))
            start = simplified(last)
            fitting = (part for part in fitting if simplified(part).startswith(start))
            labels += [head.strip() + SUBDIVISION_MARK + part for part in islice(fitting, limit)]
        return list(dict.fromkeys(labels))[:limit]

    @cached_property
    def _keys(self) -> list[str]:
        return [simplified(concept.label) for concept in self.labels.concepts]

    def _likeness(self, description: Description) -> tuple[Ints, Floats]:
        vector = self.space.vectors(self.space.marks([description]))
        by_view = self.catalogue.likeness(vector.indices, vector.data)
        by_view[:, self.prints == fingerprint(description)] = 0
        return vector.indices, by_view


def _packed(name: str, marks: scipy.sparse.csr_array) -> Arrays:
    """The steps from column to column, byte by byte, which compress well."""
    marks.sort_indices()
    steps = np.diff(marks.indices, prepend=0).astype("<i4")
    return {f"{name}_steps": steps.view(np.uint8).reshape(-1, 4).T.copy(), f"{name}_bounds": marks.indptr}


def _unpacked(arrays: Arrays, name: str, columns: int) -> scipy.sparse.csr_array:
    indices = arrays[f"{name}_steps"].T.copy().view("<i4")[:, 0].cumsum(dtype=np.int32)
    bounds = arrays[f"{name}_bounds"]
    marks = scipy.sparse.csr_array(
        (np.ones(len(indices), np.float32), indices, bounds), shape=(len(bounds) - 1, columns)
    )
    marks.check_format()
    return marks


def write_model(file: BinaryIO, model: SubjectModel) -> None:
    names = json.dumps([model.titles, [astuple(each) for each in model.labels.concepts]], ensure_ascii=False)
    arrays = {"names": np.frombuffer(names.encode(errors="replace"), np.uint8), "prints": model.prints}
    arrays |= {**model.space.table.packed("space"), **_packed("marks", model.marks)}
    arrays |= _packed("headings", model.headings)
    for kind, network in model.networks.items():
        arrays |= network.packed(kind.name)
    write_arrays(file, KIND, VERSION, {"kinds": [kind.name for kind in model.networks]}, arrays)


def read_model(source: Path | BinaryIO) -> SubjectModel:
    with reading_arrays(source, KIND, VERSION) as (header, arrays):
        titles, concepts = json.loads(arrays["names"].tobytes())
        space = Space(Table.unpacked(arrays, "space"), len(titles))
        networks = {
            Kind[name]: Network.unpacked(arrays, name, [""] * len(arrays[f"{name}_hidden"])) for name in header["kinds"]
        }
        marks, headings = _unpacked(arrays, "marks", len(space.views)), _unpacked(arrays, "headings", len(concepts))
        labels = Labels([Concept(*each) for each in concepts])
        model = SubjectModel(space, labels, marks, headings, titles, arrays["prints"], networks)
        model.prepare()  # Ill-fitting arrays fail here, as a damaged file.
        return model
