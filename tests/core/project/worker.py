"""Imports, indexes and reviews until it is killed, printing each decision once it is saved."""

import random
import sys
from contextlib import closing
from itertools import count
from pathlib import Path

from kpx_core.base.progress import Progress
from kpx_core.model.document import Document
from kpx_core.model.options import ExtractionOptions
from kpx_core.model.review import Decision, Review, Verdict
from kpx_core.project.importing import import_documents
from kpx_core.project.indexing import refresh_index
from kpx_core.project.store import Project
from kpx_core.text.tokens import tokenize
from tests.core.samples import made_up_text


def work(path, seed):
    chooser, serial = random.Random(seed), count()
    tokenize("نص قصير")
    print("ready", flush=True)
    while True:
        with closing(Project(path, create=True)) as project:
            names = [str(path.with_name(f"{number}.txt")) for number in chooser.sample(range(40), 10)]
            texts = [Document(name, f"مكتبة {made_up_text(chooser.random())}", path=name) for name in names]
            _, ids = import_documents(project, texts)
            for id in ids:
                phrase = f"{seed}-{next(serial)}"
                project.set_reviews({id: Review((*project.review(id).decisions, Decision(phrase, Verdict.ACCEPTED)))})
                print(id, phrase, flush=True)
            refresh_index(project, ExtractionOptions(), Progress())


if __name__ == "__main__":
    work(Path(sys.argv[1]), int(sys.argv[2]))
