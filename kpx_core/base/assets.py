"""Where the bundled files live."""

from pathlib import Path

_INSTALLED = Path(__file__).parents[1] / "_resources"
_ROOT = _INSTALLED if _INSTALLED.is_dir() else Path(__file__).parents[2] / "resources"


def asset(name: str) -> Path:
    return _ROOT / name


SAMPLE = asset("sample.jsonl")
