"""The caller's choices about how files are read."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

WordCheck = Callable[[list[str]], Sequence[bool]]


@dataclass(frozen=True)
class Reading:
    columns: Mapping[str, str] = field(default_factory=dict)
    """The table column for a role: text, title, id, category or keyphrases. An empty name leaves the role unfilled."""
    is_known_word: WordCheck | None = None
    """Says which Arabic words are real, which shows up a PDF's faulty text layer. It is sent to worker processes."""
    gold_files: bool = True
    """Whether to read the gold phrases that lie beside documents."""
