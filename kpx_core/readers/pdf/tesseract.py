"""Finds and runs the Tesseract program."""

import os
import shutil
import subprocess
from typing import NamedTuple

_USUAL_FOLDERS = (r"C:\Program Files\Tesseract-OCR", "/opt/homebrew/bin")
"""Its Windows installer does not add it to PATH, and nor has a program started from the macOS Finder Homebrew's."""
_SECONDS_FOR_A_PAGE = 120


class Tesseract(NamedTuple):
    program: str
    languages: tuple[str, ...] = ()

    def run(self, *arguments: str, image: bytes = b"") -> str:
        done = subprocess.run(
            [self.program, *arguments],
            input=image,
            capture_output=True,
            check=True,
            timeout=_SECONDS_FOR_A_PAGE,
            # Pages run side by side, and its own threads would only fight over the cores.
            env={**os.environ, "OMP_THREAD_LIMIT": "1"},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        return done.stdout.decode(errors="replace")


def find() -> Tesseract | None:
    """The installed Tesseract, if it has Arabic."""
    program = shutil.which("tesseract") or shutil.which("tesseract", path=os.pathsep.join(_USUAL_FOLDERS))
    if not program:
        return None
    try:
        languages = Tesseract(program).run("--list-langs").split()
    except (OSError, subprocess.SubprocessError):
        return None
    return Tesseract(program, tuple(languages)) if "ara" in languages else None
