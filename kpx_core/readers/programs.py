"""Finds and runs the programs that some formats need."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable, Sequence

_HOMEBREW = ("/opt/homebrew/bin", "/usr/local/bin", "/home/linuxbrew/.linuxbrew/bin")
"""A program that is started from the macOS Finder does not have these on its path."""


def find_program(name: str, usual_folders: Iterable[str]) -> str | None:
    """`usual_folders` are where its installers put it without adding it to the path. They may name variables."""
    folders = os.pathsep.join([*map(os.path.expandvars, usual_folders), *_HOMEBREW])
    return shutil.which(name) or shutil.which(name, path=folders)


def run_program(command: Sequence[str], seconds: float, data: bytes = b"") -> bytes:
    # Pages run side by side, and Tesseract's own threads would only fight over the cores.
    environment = {**os.environ, "OMP_THREAD_LIMIT": "1"}
    if getattr(sys, "frozen", False):  # The libraries of a folder that runs without Python are not the program's.
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    flags = getattr(subprocess, "CREATE_NO_WINDOW", 0)
    done = subprocess.run(
        command, input=data, capture_output=True, check=True, timeout=seconds, env=environment, creationflags=flags
    )
    return done.stdout
