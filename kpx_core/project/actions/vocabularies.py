"""Loads vocabularies. They change no accepted term: they only offer changes, for the reviewer to approve."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from kpx_core.base.progress import Progress
from kpx_core.model.concept import Concept
from kpx_core.model.review import Decision, Review, Verdict
from kpx_core.project.actions.reviewing import Changed, change_reviews
from kpx_core.project.store import Project
from kpx_core.project.suggesting import LIMITED, VOCABULARY, load_shelf, vocabulary_files
from kpx_core.vocabulary import Vocabulary, read_vocabulary


class Offer(NamedTuple):
    """An accepted wording, and the concepts that could take its place."""

    wording: str
    present: Concept | None
    concepts: tuple[Concept, ...]
    documents: list[int]


def load_vocabulary(project: Project, path: Path, progress: Progress, source: str = "") -> Vocabulary:
    """It takes the place of one of the same name, and otherwise joins the others."""
    vocabulary = read_vocabulary(path, progress, source)
    stored = _stored(project)
    free = f"{VOCABULARY} {max((int(file.split()[1]) for file in stored), default=0) + 1}"
    file = next((file for file, each in stored.items() if each.name == vocabulary.name), free)
    project.set_file(file, vocabulary.to_bytes())
    return vocabulary


def remove_vocabulary(project: Project, name: str) -> None:
    """Accepted terms keep their concepts."""
    for file, vocabulary in _stored(project).items():
        if vocabulary.name == name:
            project.set_file(file, None)


def set_source(project: Project, name: str, source: str) -> None:
    """The code for $2 of those of its concepts whose file gives none."""
    for file, vocabulary in _stored(project).items():
        if vocabulary.name == name and vocabulary.source != source:
            project.set_file(file, vocabulary.with_source(source).to_bytes())


def limit_to_vocabularies(project: Project, limited: bool) -> None:
    project.set_setting(LIMITED, int(limited))


def _stored(project: Project) -> dict[str, Vocabulary]:
    return {file: Vocabulary.from_bytes(data) for file in vocabulary_files(project) if (data := project.file(file))}


def offers_for(project: Project, progress: Progress) -> list[Offer]:
    """For accepted terms that have no concept, and for those whose concept now has another label."""
    language = project.options().language or "ar"
    shelf = load_shelf(project, language, progress)
    holders: dict[tuple[str, Concept | None], list[int]] = {}
    for id in progress.checked(project.ids("state > 0") if shelf else []):
        for each in project.review(id).accepted:
            if not each.concept or each.concept.uri:
                holders.setdefault((each.label, each.concept), []).append(id)
    offers = []
    matches = shelf.matches([wording for wording, _ in holders], language)
    for ((wording, present), ids), concepts in zip(holders.items(), matches, strict=True):
        if present:
            concepts = () if present in concepts else shelf.relabelled(present, language)
        if concepts:
            offers.append(Offer(wording, present, concepts, ids))
    return sorted(offers, key=lambda offer: (-len(offer.documents), offer.wording))


def take_offers(project: Project, approved: list[tuple[Offer, Concept]], progress: Progress) -> Changed:
    chosen = {(offer.wording, offer.present): concept for offer, concept in approved}

    def taken(decision: Decision) -> Decision:
        concept = chosen.get((decision.label, decision.concept))
        return replace(decision, concept=concept) if concept and decision.verdict == Verdict.ACCEPTED else decision

    def change(_: int, review: Review) -> Review:
        return replace(review, decisions=tuple(map(taken, review.decisions)))

    return change_reviews(project, sorted({id for offer, _ in approved for id in offer.documents}), change, progress)
