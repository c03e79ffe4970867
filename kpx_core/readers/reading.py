"""The caller's choices about how files are read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from kpx_core.model.document import Document

Columns = Mapping[str, str]
"""The table column for a role, such as text or title. An empty name leaves the role unfilled."""


@dataclass(frozen=True)
class Reading:
    columns: Columns = field(default_factory=dict)
    remembered_columns: Mapping[str, Columns] = field(default_factory=dict)
    """By a table's absolute path."""
    gold_files: bool = True
    """Whether to read the gold phrases that lie beside documents."""
    recall: Callable[[bytes], Document | None] | None = None
    """Gives the document that a slow file with this digest gave before, so that it is not read again."""
    in_order: bool = True
    """Otherwise a file that is slow, such as a scan, lets those after it go first."""

    def columns_for(self, path: str) -> Columns:
        return {**self.remembered_columns.get(path, {}), **self.columns}
