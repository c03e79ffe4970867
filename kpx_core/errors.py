"""What the core has to say, in a form that an interface can translate."""

from enum import Enum


class Message(Enum):
    """Base of every set of messages.

    A value is a whole English sentence or label with ``{named}`` fields. The command line prints it as it is, and the
    window uses it as the source text of a translation.
    """


class KpxError(Exception):
    """A fault that the user can understand and mend. Fields are plain strings and numbers."""

    def __init__(self, cause: Message, **fields: object) -> None:
        super().__init__(cause)
        self.cause = cause
        self.fields = fields

    def __str__(self) -> str:
        return str(self.cause.value).format(**self.fields)


class WrongCall(KpxError):
    """The options or arguments make no sense, whatever the files hold."""


class Cancelled(Exception):
    """The user asked for the work to stop."""
