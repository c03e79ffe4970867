"""Questions to a project, as the window and the command line put them."""

from kpx_core.base.progress import Progress
from kpx_core.project.collection.collection import Collection
from kpx_core.project.collection.selection import Documents, Filter
from kpx_core.project.suggesting import load_suggester


def search(project, typed):
    return Documents.load(project, project.options(), Progress()).ids(Filter(query=typed))


def collection_of(project):
    return Collection(project, load_suggester(project, project.options(), Progress()), Progress())
