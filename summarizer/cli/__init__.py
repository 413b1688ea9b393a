"""The `youyaku` command.

Each subcommand is a module with `add_arguments(parser)` and `run(args)`. Its docstring is its help.
"""

import argparse
import atexit
import gc
import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.util import LazyLoader, find_spec, module_from_spec
from typing import NoReturn

from summarizer.cli.streams import discard_standard_output, report
from summarizer.errors import SummarizerError
from summarizer.messages import Message

COMMANDS = ("summarize", "keywords", "evaluate", "app")
_READ_FILES = ("summarize", "keywords")
_TAKE_PLUGINS = ("summarize", "evaluate", "app")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        report(f"{message} (see {self.prog} --help)")
        sys.exit(2)


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command. The status is 1 for bad input and 2 for bad usage."""
    if argv is None:
        _own_the_process()
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:  # started with it closed
            setattr(sys, stream, open(os.devnull, "w"))  # noqa: SIM115
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
        return status
    except SummarizerError as error:
        report(error)
    except BrokenPipeError:  # the reader has gone, as `head` does
        discard_standard_output()
        return 141
    except OSError as error:
        report(str(error))
    except MemoryError:
        report(Message("out_of_memory"))
    except KeyboardInterrupt:
        return 130
    return 1


def _own_the_process() -> None:
    # Being killed unwinds as Ctrl-C does, which removes a half-written file.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    # Searching the imported modules for garbage, as they load and again at the end, would take
    # a fifth of a short run.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)


def _defer(*names: str) -> None:
    """Have these parts of NumPy load when they are used, and not because SciPy names them all."""
    import numpy

    for name in names:
        if f"numpy.{name}" not in sys.modules and (spec := find_spec(f"numpy.{name}")):
            assert spec.loader
            spec.loader = LazyLoader(spec.loader)
            module = sys.modules[spec.name] = module_from_spec(spec)
            spec.loader.exec_module(module)
            setattr(numpy, name, module)


def _dispatch(argv: list[str]) -> int:
    """Import only the subcommand that was named."""
    if not argv or argv[0] not in COMMANDS:
        overview = _overview()
        overview.parse_args(argv[:1])
        overview.print_help()
        return 0
    if argv[0] in _READ_FILES:
        from summarizer.reading import prepare

        prepare(argv[1:])
        _defer("f2py", "testing", "polynomial", "ma")
    command = import_module(f"{__name__}.{argv[0]}")
    parser = _Parser(
        f"youyaku {argv[0]}",
        description=command.__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    command.add_arguments(parser)
    if argv[0] in _TAKE_PLUGINS:
        parser.add_argument(
            "--plugin",
            action="append",
            metavar="FILE",
            help="run a Python file that adds your own methods; may be repeated",
        )
    # Intermixed parsing lets files stand between the flags, but it mishandles "--".
    parse = parser.parse_args if "--" in argv else parser.parse_intermixed_args
    args = parse(argv[1:])
    for file in getattr(args, "plugin", None) or ():
        from summarizer import plugins

        plugins.load(file)
    status: int = command.run(args)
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
