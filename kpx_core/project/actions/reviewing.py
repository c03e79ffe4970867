"""Changes to the reviews of many documents. Each is one transaction, and gives what Undo needs."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from kpx_core.base.progress import Progress
from kpx_core.extraction.batch import BatchStage
from kpx_core.model.concept import Concept
from kpx_core.model.review import Decision, Review, Verdict
from kpx_core.project.store import Project
from kpx_core.project.suggesting import Suggester, under_review
from kpx_core.text.forms.senses import tells_apart
from kpx_core.text.keys import phrase_keys
from kpx_core.vocabulary.lookup import searchable


class Changed(NamedTuple):
    before: dict[int, Review]
    after: dict[int, Review]


def save_changes(project: Project, changes: Iterable[tuple[int, Review, Review]]) -> Changed:
    """From each document's id with its old and new review. One that has been reviewed meanwhile keeps that review."""
    differing = [(id, old, new) for id, old, new in changes if old != new]
    differing = [(id, old, new) for id, old, new in differing if project.review(id) == old]
    changed = Changed({id: old for id, old, _ in differing}, {id: new for id, _, new in differing})
    project.set_reviews(changed.after)
    return changed


def change_reviews(
    project: Project, ids: Iterable[int], change: Callable[[int, Review], Review], progress: Progress
) -> Changed:
    reviews = ((id, project.review(id)) for id in progress.checked(ids))
    return save_changes(project, ((id, review, change(id, review)) for id, review in reviews))


def accept_top(project: Project, suggester: Suggester, ids: list[int], progress: Progress) -> Changed:
    """Accept the open suggestions of unfinished documents."""
    options = suggester.extractor.options
    found = progress.track(BatchStage.RANKING, under_review(project, suggester, ids), len(ids))
    changes = ((id, old, listed.accepting_top(options, old)) for id, _, old, listed in found if not old.done)
    return save_changes(project, changes)


class UsedTerm(NamedTuple):
    label: str
    concept: Concept | None
    documents: list[int]


def used_terms(project: Project, progress: Progress) -> list[UsedTerm]:
    """Each accepted wording, those in most documents first."""
    holders: defaultdict[str, list[int]] = defaultdict(list)
    concepts: dict[str, Concept] = {}
    for id in progress.checked(project.ids("state > 0")):
        review = project.review(id)
        for each in (*review.decisions, *review.headings):
            if each.verdict == Verdict.ACCEPTED:
                holders[each.label] += [id] * (holders[each.label][-1:] != [id])
                if each.concept and each.concept.label:
                    concepts.setdefault(each.label, each.concept)
    terms = [UsedTerm(label, concepts.get(label), ids) for label, ids in holders.items()]
    return sorted(terms, key=lambda term: (-len(term.documents), term.label))


def complete_used(terms: Sequence[UsedTerm], typed: str, limit: int = 8) -> list[UsedTerm]:
    """Those with a word that starts as typed, whatever its spelling or article."""
    wanted = searchable(typed)
    return list(islice((term for term in terms if wanted in searchable(term.label)), limit)) if wanted.strip() else []


def other_spellings(terms: Sequence[UsedTerm], language: str) -> dict[str, UsedTerm]:
    """The wordings that are only another form of a commoner one, each with that one."""
    forms: defaultdict[str, list[UsedTerm]] = defaultdict(list)
    others = {}
    for term, key in zip(terms, phrase_keys([term.label for term in terms], language), strict=True):
        usual = next((each for each in forms[key] if not tells_apart(each.label, term.label, strictly=True)), None)
        if usual and not term.concept:
            others[term.label] = usual
        else:
            forms[key].append(term)
    return others


def edit_terms(
    project: Project, labels: Iterable[str], edit: Callable[[Decision], Decision | None], progress: Progress
) -> Changed:
    """Change, or with None remove, every accepted term that has one of these wordings."""
    wanted = set(labels)

    def edited(decisions: tuple[Decision, ...]) -> tuple[Decision, ...]:
        chosen = (
            edit(each) if each.verdict == Verdict.ACCEPTED and each.label in wanted else each for each in decisions
        )
        return tuple(filter(None, chosen))

    def change(_: int, review: Review) -> Review:
        return replace(review, decisions=edited(review.decisions), headings=edited(review.headings))

    return change_reviews(project, project.ids("state > 0"), change, progress)


def reword_terms(project: Project, new: dict[str, tuple[str, Concept | None]], progress: Progress) -> Changed:
    """Give each old wording a new one, and its concept if it has one. Two that get the same are thereby merged."""

    def reworded(decision: Decision) -> Decision:
        wording, concept = new[decision.label]
        if not concept and decision.concept and decision.phrase == decision.concept.label:
            concept = replace(decision.concept, label=wording, uri="")  # A heading stays a heading.
        return replace(decision, wording=wording, concept=concept)

    return edit_terms(project, new, reworded, progress)


def remove_terms(project: Project, labels: Iterable[str], progress: Progress) -> Changed:
    """They can be suggested again."""
    return edit_terms(project, labels, lambda _: None, progress)


def reject_terms(project: Project, labels: Iterable[str], progress: Progress) -> Changed:
    return edit_terms(project, labels, lambda decision: replace(decision, verdict=Verdict.REJECTED), progress)


def accepted_forms(project: Project, phrases: Sequence[str], language: str, progress: Progress) -> list[UsedTerm]:
    """The accepted terms that are forms of these phrases."""
    terms = used_terms(project, progress)
    wanted = dict(zip(phrase_keys(phrases, language), phrases, strict=True))
    keys = phrase_keys([term.label for term in terms], language)
    pairs = zip(terms, keys, strict=True)
    return [term for term, key in pairs if key in wanted and not tells_apart(term.label, wanted[key])]


def add_terms(
    project: Project, ids: Iterable[int], terms: Sequence[Decision], language: str, progress: Progress
) -> Changed:
    """Each takes the place of any decision on the same phrase."""
    added = dict(zip(phrase_keys([each.phrase for each in terms], language), terms, strict=True))

    def change(_: int, review: Review) -> Review:
        keys = phrase_keys([each.phrase for each in review.decisions], language) if review.decisions else []
        pairs = zip(review.decisions, keys, strict=True)
        kept = [each for each, key in pairs if key not in added or tells_apart(each.phrase, added[key].phrase)]
        return replace(review, decisions=(*kept, *terms))

    return change_reviews(project, ids, change, progress)
