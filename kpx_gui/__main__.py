import sys

from kpx_gui.launch import main

if __name__ == "__main__":
    sys.exit(main())
