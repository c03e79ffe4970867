"""Finds and runs the Tesseract program."""

import subprocess
from typing import NamedTuple

from kpx_core.readers.programs import find_program, run_program

_USUAL_FOLDERS = (
    r"%ProgramFiles%\Tesseract-OCR",
    r"%ProgramFiles(x86)%\Tesseract-OCR",
    r"%LOCALAPPDATA%\Programs\Tesseract-OCR",
    r"%LOCALAPPDATA%\Tesseract-OCR",
)
_SECONDS_FOR_A_PAGE = 120


class Tesseract(NamedTuple):
    program: str
    languages: tuple[str, ...] = ()

    def run(self, *arguments: str, image: bytes = b"") -> str:
        return run_program([self.program, *arguments], _SECONDS_FOR_A_PAGE, image).decode(errors="replace")


def find() -> Tesseract | None:
    """The installed Tesseract, with its languages."""
    program = find_program("tesseract", _USUAL_FOLDERS)
    if not program:
        return None
    try:
        languages = Tesseract(program).run("--list-langs").split()
    except (OSError, subprocess.SubprocessError):
        return None
    return Tesseract(program, tuple(languages))
