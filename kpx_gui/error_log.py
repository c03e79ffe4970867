"""A log of unexpected errors, which a user can send on: it says where the code failed, and holds none of their text."""

import platform
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from kpx_core.base.version import __version__

MAX_BYTES = 200_000


def log_error(error: BaseException, folder: Path) -> Path:
    """An exception's own message is left out, since it can quote a document, a phrase or a file's name."""
    versions = f"KPX {__version__}, Python {platform.python_version()}, {platform.system()}"
    lines = [f"{datetime.now():%Y-%m-%d %H:%M:%S}  {versions}"]
    cause: BaseException | None = error
    while cause and len(lines) < 200:
        lines.append(type(cause).__qualname__)
        for frame in traceback.extract_tb(cause.__traceback__):
            lines.append(f"  {'/'.join(Path(frame.filename).parts[-2:])}:{frame.lineno} in {frame.name}")
        cause = cause.__cause__ or cause.__context__
    log = folder / "errors.log"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        earlier = log.read_bytes()[-MAX_BYTES:] if log.exists() else b""
        log.write_bytes(earlier + "\n".join([*lines, "", ""]).encode())
    return log
