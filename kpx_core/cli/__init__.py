"""The ``kpx`` command. Each subcommand is a module with ``add_arguments(parser)`` and ``run(arguments, console)``."""

import argparse
import os
import sys
from collections.abc import Sequence

from kpx_core.base.version import __version__
from kpx_core.cli.commands import COMMANDS
from kpx_core.cli.console import Console
from kpx_core.errors import KpxError, WrongCall


def main(argv: Sequence[str] | None = None) -> int:
    """Return 0, 1 when some input could not be read, or 2 for a wrong call."""
    # The matrices are small and --jobs uses processes, so BLAS threads would only cost start-up time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A huge page costs more than it saves in a short run, above all in a virtual machine.
    os.environ.setdefault("NUMPY_MADVISE_HUGEPAGE", "0")
    argv = sys.argv[1:] if argv is None else argv
    console = Console()
    parser = argparse.ArgumentParser(prog="kpx", description="Find the keyphrases of Arabic documents.")
    parser.add_argument("--version", action="version", version=f"KPX {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (load, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name in argv[:1]:
            chosen = load()
            chosen.add_arguments(command)
            command.set_defaults(run=chosen.run)
    arguments = parser.parse_args(argv)
    try:
        arguments.run(arguments, console)
        sys.stdout.flush()
    except KpxError as error:
        console.problem(error)
        return 2 if isinstance(error, WrongCall) else 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. This keeps Python's last flush from complaining.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        console.problem(error)
    finally:
        console.clear_progress()
    return 1 if console.problems else 0
