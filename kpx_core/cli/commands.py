"""The subcommands. Each is a function that imports its module, so that only the chosen one pays for its imports."""

from types import ModuleType


def _extract() -> ModuleType:
    from kpx_core.cli import extract

    return extract


def _text() -> ModuleType:
    from kpx_core.cli import text

    return text


def _index() -> ModuleType:
    from kpx_core.cli import index

    return index


def _evaluate() -> ModuleType:
    from kpx_core.cli import evaluate

    return evaluate


def _train() -> ModuleType:
    from kpx_core.cli import train

    return train


def _importing() -> ModuleType:
    from kpx_core.cli import importing

    return importing


def _export() -> ModuleType:
    from kpx_core.cli import export

    return export


def _classify() -> ModuleType:
    from kpx_core.cli import classify

    return classify


def _subjects() -> ModuleType:
    from kpx_core.cli import subjects

    return subjects


def _phrases() -> ModuleType:
    from kpx_core.cli import phrases

    return phrases


def _search() -> ModuleType:
    from kpx_core.cli import search

    return search


COMMANDS = {
    "extract": (_extract, "find the keyphrases of documents"),
    "text": (_text, "print a document's text as it is read"),
    "index": (_index, "save word statistics to use with --idf"),
    "evaluate": (_evaluate, "score the methods against gold phrases"),
    "train": (_train, "train a ranker to use with --ranker"),
    "import": (_importing, "add documents or a vocabulary to a project"),
    "export": (_export, "write a project's terms to a file"),
    "classify": (_classify, "train, check and apply a subject classifier"),
    "subjects": (_subjects, "learn headings and class numbers from a catalogue, and suggest them"),
    "phrases": (_phrases, "count a project's phrases, over time and by any field"),
    "search": (_search, "find a project's documents by their words"),
}
