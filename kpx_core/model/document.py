"""A document as every part of KPX sees it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Document:
    name: str
    """What results call it: the path as the user gave it, with ``#`` and the id or number for a row of a table."""
    text: str
    """Lines end in a bare line feed, and there is no byte order mark. Offsets count its code points."""
    title: str = ""
    """A short label for lists: a table's title column, or the file's name without its extension."""
    path: str = ""
    """The absolute path of the file that it came from; empty for pasted text and standard input."""
    row: str = ""
    """Its id, or else its number, within a table. With `path`, it identifies the document from run to run."""
    category: str = ""
    gold: tuple[str, ...] | None = None
    """Reference keyphrases, where the dataset has them."""
    record_id: str = ""
    """What a table's id column gives it, such as a catalogue's control number."""

    @property
    def is_untitled_row(self) -> bool:
        """A row that its table gives no title is called after the file and its `row`."""
        return self.title.endswith(f"#{self.row}")
