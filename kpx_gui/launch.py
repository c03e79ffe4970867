"""``kpx-gui``: checks that Qt can start, because Qt itself aborts with little to go on, and then starts it."""

import argparse
import ctypes
import os
import re
import sys
from importlib.util import find_spec
from pathlib import Path

from kpx_core.base.version import __version__

DEBIAN = (
    "libegl1 libgl1 libfontconfig1 libdbus-1-3 libglib2.0-0 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 "
    "libxcb-keysyms1 libxcb-shape0 libxcb-xkb1 libxcb-image0 libxcb-render-util0 libxcb-randr0"
)
FEDORA = (
    "mesa-libEGL mesa-libGL fontconfig dbus-libs libxkbcommon-x11 xcb-util-cursor xcb-util-wm xcb-util-keysyms "
    "xcb-util-image xcb-util-renderutil"
)


def obstacle(qt: Path) -> str | None:
    """What keeps the Qt in this folder from opening a window on Linux, and what to do about it."""
    platform = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")
    libraries = [qt / "lib/libQt6Widgets.so.6"] + [qt / "plugins/platforms/libqxcb.so"] * (platform == "xcb")
    for library in filter(Path.exists, libraries):
        try:
            ctypes.CDLL(str(library))
        except OSError as error:
            return (
                f"KPX needs a system library that is missing: {re.split(': ', str(error))[0]}\n"
                f"On Debian or Ubuntu:  sudo apt install {DEBIAN}\n"
                f"On Fedora:  sudo dnf install {FEDORA}"
            )
    if platform == "xcb" and not os.environ.get("DISPLAY"):
        return "KPX found no screen to open its window on. Start it from a desktop, or use the kpx command."
    return None


def main() -> int:
    parser = argparse.ArgumentParser(prog="kpx-gui", description="Open the KPX window.")
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="documents, folders, or a .kpx project")
    parser.add_argument("--version", action="version", version=f"KPX {__version__}")
    paths = parser.parse_args().paths
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ["QT_API"] = "pyside6"  # Which binding QtAwesome takes, where several are installed.
    spec = find_spec("PySide6")
    if sys.platform == "linux" and spec and spec.origin and (message := obstacle(Path(spec.origin).parent / "Qt")):
        print(message, file=sys.stderr)
        return 1
    from kpx_gui.app import run

    return run(paths)
