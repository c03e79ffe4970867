"""KPX finds the keyphrases of Arabic documents. This package holds all of it but the window."""

from typing import TYPE_CHECKING, Any

from kpx_core.base.version import __version__

if TYPE_CHECKING:
    from kpx_core.extraction.pipeline import Keyphrase

__all__ = ["__version__", "extract"]


def extract(text: str, **options: Any) -> "list[Keyphrase]":
    """The keyphrases of one text, best first, each with its occurrences and the parts of its score.

    The keywords are the fields of `ExtractionOptions`; a misspelt one raises `TypeError`, and a wrong
    value `kpx_core.errors.WrongCall`.
    """
    # Imported here so that the command line can start without NumPy.
    from kpx_core.extraction.pipeline import analyse_alone
    from kpx_core.model.options import ExtractionOptions

    if not isinstance(text, str):
        raise TypeError(f"extract() takes one text as a str, not {type(text).__name__}")
    return analyse_alone(text, ExtractionOptions(**options)).keyphrases(explained=True)
