"""The `youyaku` command.

Each subcommand is a module with `add_arguments(parser)` and `run(args)`. Its docstring is its help.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from summarizer.cli.streams import report
from summarizer.errors import SummarizerError
from summarizer.messages import Message

COMMANDS = ("summarize", "keywords", "evaluate", "app")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        report(f"{message} (see {self.prog} --help)")
        sys.exit(2)


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command. The status is 1 for bad input and 2 for bad usage."""
    if sys.stdout is None:  # started with it closed
        sys.stdout = open(os.devnull, "w")  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
        return status
    except SummarizerError as error:
        report(error)
    except BrokenPipeError:
        # The reader has gone, as `head` does. Keep Python's last flush from complaining.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:
        report(str(error))
    except MemoryError:
        report(Message("out_of_memory"))
    except KeyboardInterrupt:
        return 130
    return 1


def _dispatch(argv: list[str]) -> int:
    """Import only the subcommand that was named."""
    if not argv or argv[0] not in COMMANDS:
        overview = _overview()
        overview.parse_args(argv[:1])
        overview.print_help()
        return 0
    command = import_module(f"{__name__}.{argv[0]}")
    parser = _Parser(
        f"youyaku {argv[0]}",
        description=command.__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    command.add_arguments(parser)
    # Intermixed parsing lets files stand between the flags, but it mishandles "--".
    parse = parser.parse_args if "--" in argv else parser.parse_intermixed_args
    status: int = command.run(parse(argv[1:]))
    return status


def _overview() -> argparse.ArgumentParser:
    from importlib.metadata import PackageNotFoundError, version

    try:
        installed = version("youyaku-lab")
    except PackageNotFoundError:
        installed = "(not installed)"
    parser = _Parser("youyaku", description="要約ラボ: extractive summaries, Japanese and English.")
    parser.add_argument("--version", action="version", version=f"youyaku {installed}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name in COMMANDS:
        description = import_module(f"{__name__}.{name}").__doc__ or ""
        commands.add_parser(name, help=description.partition("\n")[0])
    return parser
