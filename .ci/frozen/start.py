"""Where both programs of the frozen folder start. Each is told by its own file's name."""

import multiprocessing
import sys
from pathlib import Path

if __name__ == "__main__":
    multiprocessing.freeze_support()  # A worker process is this program again, and stops here.
    if Path(sys.executable).stem.lower() == "kpx":
        from kpx_core.cli import main
    else:
        from kpx_gui.launch import main
    sys.exit(main())
