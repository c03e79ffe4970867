"""A project's subject headings: learning them, and reviewing those that are suggested."""

import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from kpx_core.base.progress import Progress
from kpx_core.errors import KpxError
from kpx_core.model.concept import DEWEY, LCC, SUBDIVISION_MARK, Concept
from kpx_core.model.document import Document
from kpx_core.model.review import Decision, Review, State, Verdict
from kpx_core.project.store import Project
from kpx_core.readers import read_documents
from kpx_core.subjects.description import Description
from kpx_core.subjects.labels import Kind, key_of, kind_of
from kpx_core.subjects.learning import Figure, Work, check, learn, works_of
from kpx_core.subjects.model import FAIR_CHANCE, STARTER, SUFFIX, SubjectModel, Suggestion, read_model, write_model

SUBJECTS, USES_STARTER = "subjects", "uses_starter"
USUAL_TOP, LONG_TOP = 4, 12


@dataclass(frozen=True)
class HeadingRow:
    concept: Concept
    chance: float | None = None
    verdict: Verdict | None = None
    is_own: bool = False
    """The record has it already."""


def stored_model(project: Project) -> SubjectModel | None:
    if data := project.file(SUBJECTS):
        return read_model(io.BytesIO(data))
    return read_model(STARTER) if project.setting(USES_STARTER, 0) else None


def use_starter(project: Project) -> SubjectModel:
    project.set_setting(USES_STARTER, 1)
    project.set_file(SUBJECTS, None)
    return read_model(STARTER)


def learn_headings(
    project: Project, paths: Sequence[Path], on_problem: Callable[[KpxError], None], progress: Progress
) -> SubjectModel:
    """From catalogue files and the project's own work. A model's file among the paths is taken as it is."""
    if saved := next((path for path in paths if path.suffix.lower() == SUFFIX), None):
        model = read_model(saved)
    else:
        documents = chain(read_documents(paths, progress=progress, on_problem=on_problem), _catalogued(project))
        model = learn({work.description: work for work in works_of(documents)}.values(), progress)
    buffer = io.BytesIO()
    write_model(buffer, model)
    project.set_file(SUBJECTS, buffer.getvalue())
    return model


def check_headings(
    model: SubjectModel, paths: Sequence[Path], on_problem: Callable[[KpxError], None], progress: Progress
) -> tuple[dict[Kind, Figure], int]:
    return check(model, works_of(read_documents(paths, progress=progress, on_problem=on_problem)), progress)


def _catalogued(project: Project) -> Iterator[Document]:
    """Records with their own headings, and finished documents with those that were accepted."""
    for id, document in project.documents(project.ids(f"is_record OR state = {State.DONE:d}")):
        review = project.review(id)
        accepted = [each.concept for each in review.headings if each.verdict == Verdict.ACCEPTED and review.done]
        if headings := (*document.metadata.headings, *filter(None, accepted)):
            yield replace(document, metadata=replace(document.metadata, headings=headings))


def work_of(document: Document) -> Work:
    return next(works_of([document]))


def suggest(
    model: SubjectModel, description: Description, own: Sequence[Concept], *, all_of_them: bool
) -> list[Suggestion]:
    found = model.suggest(description, LONG_TOP if all_of_them else USUAL_TOP, own)
    return sorted((each for each in found if all_of_them or each.chance >= FAIR_CHANCE), key=lambda each: each.kind)


def _identity(concept: Concept) -> tuple[Kind, str]:
    return kind_of(concept), key_of(concept.label)


def heading_rows(document: Document, suggestions: Iterable[Suggestion], review: Review) -> list[HeadingRow]:
    """The suggestions, then what else has been decided, and then what the record has."""
    rows = {_identity(each.concept): HeadingRow(each.concept, each.chance) for each in suggestions}
    for decision in review.headings:
        if concept := decision.concept:
            row = rows.get(_identity(concept), HeadingRow(concept))
            rows[_identity(concept)] = replace(row, concept=concept, verdict=decision.verdict)
    own = {_identity(each): HeadingRow(each, is_own=True) for each in document.metadata.headings}
    return [*rows.values(), *own.values()]


def deciding(review: Review, concepts: Sequence[Concept], verdict: Verdict | None) -> Review:
    """Without a verdict, any decision on them is withdrawn."""
    named = set(map(_identity, concepts))
    kept = [each for each in review.headings if not (each.concept and _identity(each.concept) in named)]
    made = [Decision(each.label, verdict, concept=each) for each in concepts] if verdict else []
    return replace(review, headings=(*kept, *made))


def concept_for(typed: str, model: SubjectModel | None, start: Concept | None = None) -> Concept:
    """A heading or a class number as it was typed, with the field and codes that the catalogue gives its pieces."""
    typed = " ".join(typed.split())
    if re.fullmatch(r"\d{3}(?:/?[.٫][\d/']+)?", typed):
        digits = "".join(str(int(char)) for char in typed if char.isdecimal())
        return Concept(f"{digits[:3]}.{digits[3:]}".rstrip("."), tag=DEWEY)
    if re.fullmatch(r"[A-Z]{1,3} ?[0-9][0-9. A-Z]*", typed) or (start and start.tag == LCC and typed.isupper()):
        return Concept(typed, tag=LCC)
    parts = Concept(re.sub(" [—–] ", "--", typed)).parts or [typed]
    known = [*filter(None, [start]), *(model.labels.concepts if model else ())]
    codes = {
        key_of(part): code
        for each in known[::-1]
        if each.codes
        for part, code in zip(each.parts[1:], each.codes, strict=False)
    }
    head = next((each for each in known if key_of(each.label.partition("--")[0]) == key_of(parts[0])), Concept(""))
    below = "".join(codes.get(key_of(part), "x") for part in parts[1:])
    return Concept(SUBDIVISION_MARK.join(parts), "", head.source, head.tag, below)
