"""What a librarian does with a project, in one call each."""

import pytest

from kpx_core.base.progress import Progress
from kpx_core.model.document import Document
from kpx_core.model.options import ExtractionOptions
from kpx_core.model.review import Decision, Review, Verdict
from kpx_core.project.importing import import_documents
from kpx_core.project.suggesting import load_suggester
from kpx_core.readers import read_documents


def add_files(project, *paths):
    """How many were added, updated and unchanged, by those names."""
    changes, _ = import_documents(project, read_documents(paths, on_problem=lambda error: pytest.fail(str(error))))
    return {change.name.lower(): count for change, count in changes.items()}


def add_texts(project, *texts):
    return import_documents(project, [Document("pasted", text) for text in texts])[1]


def accepting(*phrases, done=False):
    return Review(tuple(Decision(phrase, Verdict.ACCEPTED) for phrase in phrases), done=done)


def mark_each(project):
    """Accept each document's own text as its phrase, which shows later whose decision it is."""
    project.set_reviews({id: accepting(document.body.strip()) for id, document in project.documents()})


def marks(project):
    return {each.body.strip(): [one.phrase for one in project.review(id).decisions] for id, each in project.documents()}


def suggester(project, **options):
    return load_suggester(project, ExtractionOptions(**options), Progress())
