"""Finds the encoder in a folder or in the Hugging Face cache, and downloads it when it is in neither."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from kpx_core.base.progress import Progress
from kpx_core.classify.messages import ClassifyFault, ClassifyStage
from kpx_core.classify.model import ModelChoice
from kpx_core.errors import Cancelled, KpxError

EXTRA = ("torch", "transformers")
MEGABYTE = 1_000_000
CONFIG, WEIGHTS = "config.json", "model.safetensors"
VOCABULARIES = ("tokenizer.json", "sentencepiece.bpe.model", "vocab.txt", "vocab.json")
FILES = (*VOCABULARIES, "merges.txt", "tokenizer_config.json", "special_tokens_map.json", WEIGHTS, CONFIG)
"""All that is ever fetched: no code and no pickles. The last two come last, so that they mark a whole download."""


def missing_extra(choice: ModelChoice) -> KpxError | None:
    """How to install what the choice needs, if anything is missing."""
    if choice.kind == "xlmr" and not all(map(find_spec, EXTRA)):
        return KpxError(ClassifyFault.MISSING_EXTRA)
    return None


def download_size(choice: ModelChoice) -> int | None:
    """Bytes still to download, or None when that cannot be found out. Asks the hub only about an uncached encoder."""
    if choice.kind == "tfidf" or Path(choice.encoder).is_dir():
        return 0
    if missing_extra(choice):
        return None
    try:
        with _hub(choice.encoder) as hub:
            return 0 if _cached(hub, choice.encoder) else sum(_sizes_to_fetch(hub, choice.encoder).values())
    except KpxError:
        return None


def fetch(choice: ModelChoice, progress: Progress) -> Path:
    """The encoder's folder. A cached encoder is used as it is, without going online."""
    if error := missing_extra(choice):
        raise error
    name = choice.encoder
    if Path(name).is_dir():
        if not (Path(name) / WEIGHTS).is_file():
            raise KpxError(ClassifyFault.NO_SAFETENSORS, encoder=name)
        return Path(name)
    with _hub(name) as hub:
        if folder := _cached(hub, name):
            return folder
        sizes = _sizes_to_fetch(hub, name)
        progress.begin(ClassifyStage.DOWNLOADING, sum(sizes.values()) // MEGABYTE)
        bar = _Bar(progress)
        for file in sizes:
            hub.hf_hub_download(name, file, tqdm_class=lambda **_: bar)
        if folder := _cached(hub, name):
            return folder
    raise KpxError(ClassifyFault.UNUSABLE_ENCODER, encoder=name)


@contextmanager
def _hub(name: str) -> Iterator[Any]:
    """The hub's client, with its faults put into the user's terms."""
    # Both are read on import. Xet reports progress from a thread of its own, where a download cannot be cancelled.
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    os.environ.setdefault("HF_HUB_DISABLE_XET", "1")
    import huggingface_hub
    from huggingface_hub.errors import HFValidationError, RepositoryNotFoundError
    from huggingface_hub.utils import disable_progress_bars, logging

    disable_progress_bars()
    logging.set_verbosity_error()
    try:
        yield huggingface_hub
    except (KpxError, Cancelled):
        raise
    except Exception as error:  # The client lets through the errors of an HTTP library that varies with its version.
        unknown = any(
            isinstance(each, HFValidationError | RepositoryNotFoundError) for each in (error, error.__cause__)
        )
        raise KpxError(ClassifyFault.NO_ENCODER if unknown else ClassifyFault.DOWNLOAD_FAILED, encoder=name) from error


def _cached(hub: Any, name: str) -> Path | None:
    config = hub.try_to_load_from_cache(name, CONFIG)
    if not isinstance(config, str):
        return None
    folder = Path(config).parent
    return folder if (folder / WEIGHTS).is_file() and any((folder / file).is_file() for file in VOCABULARIES) else None


def _sizes_to_fetch(hub: Any, name: str) -> dict[str, int]:
    listed = {file.filename: file for file in hub.snapshot_download(name, allow_patterns=list(FILES), dry_run=True)}
    if WEIGHTS not in listed:
        raise KpxError(ClassifyFault.NO_SAFETENSORS, encoder=name)
    return {file: listed[file].file_size if listed[file].will_download else 0 for file in FILES if file in listed}


class _Bar:
    """The part of a tqdm bar that a download uses."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._bytes = 0

    def __enter__(self) -> "_Bar":
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def update(self, amount: int) -> None:
        before = self._bytes // MEGABYTE
        self._bytes += amount
        self._progress.step(self._bytes // MEGABYTE - before)
