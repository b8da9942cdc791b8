"""The command line. Results go to standard output, and all else to standard error."""

import argparse
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from .. import __version__
from ..errors import UserError
from .launch import launch


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message}. See {self.prog} --help.")


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    _replace_closed_streams()
    try:
        options = _parser(arguments).parse_args(arguments)
        options.run(options)
        sys.stdout.flush()
        # Notices wait for success, so that a fault is the only line.
        for notice in dict.fromkeys(filter(None, options.notices)):
            print(notice, file=sys.stderr)
    except UserError as error:
        return _refuse(str(error))
    except OSError as error:
        # Python would try the unwritten output again as it exits, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # a reader such as `head` has had enough
            where = error.filename or "Standard output"
            return _refuse(f"{where} cannot be written: {error.strerror}.")
    except KeyboardInterrupt:
        return _refuse("Stopped. No file was changed.", status=130)
    return 0


def _replace_closed_streams() -> None:
    """Python has None for them. Results then fail like any write, and notices go nowhere."""
    sys.stdout = sys.stdout or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    sys.stderr = sys.stderr or os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")


def _refuse(message: str, status: int = 2) -> int:
    print("textlightbox:", *message.split(), file=sys.stderr)
    return status


def _parser(arguments: Sequence[str]) -> argparse.ArgumentParser:
    parser = _Parser(
        "textlightbox",
        description="See how text becomes numbers. With no command, this opens the dashboard.",
    )
    parser.add_argument("--version", action="version", version=__version__)
    parser.add_argument("--port", type=int, help="for the dashboard, on 127.0.0.1 (default 8501)")
    parser.set_defaults(run=lambda options: launch(options.port), notices=[])
    # The dashboard starts sooner without the libraries behind the commands.
    if arguments and not arguments[0].startswith("--port"):
        from .arguments import add_commands

        add_commands(parser)
    return parser
