"""Where the subcommands' input comes from, and where their output and errors go."""

import argparse
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import BinaryIO

from summarizer import reading
from summarizer.errors import SummarizerError
from summarizer.limits import check_length
from summarizer.messages import Message
from summarizer.source import Source


def add_files(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="*",
        default=["-"],
        metavar="FILE",
        help="text, Markdown, HTML, PDF or .docx; an http(s) URL; - or none for standard input",
    )
    add_output(parser)


def add_output(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--output", metavar="OUT", help="write here, not to standard output")


def wants_json(args: argparse.Namespace) -> bool:
    """By --format, or else by the extension of the output."""
    return args.format == "json" if args.format else (args.output or "").lower().endswith(".json")


def load(name: str) -> Source:
    """A file, a URL or standard input."""
    if name == "-":
        if sys.stdin is None:
            raise SummarizerError("empty")
        if sys.stdin.isatty():
            report(Message("reading_terminal"))
        return reading.load_stream(sys.stdin.buffer, "stdin")
    if name.lower().startswith(("http://", "https://")):
        from summarizer.reading.web import fetch

        return fetch(name)
    return reading.load(name)


def load_all(names: Sequence[str]) -> list[Source]:
    texts, length = [], 0
    for name in names:
        texts.append(load(name))
        check_length(length := length + len(texts[-1].text))
    return texts


def check_output(path: str | None, inputs: Sequence[str]) -> None:
    """Refuse to write over an input, under any of its names."""
    if path is None or not os.path.isfile(path):
        return
    for name in inputs:
        try:
            source = os.fstat(sys.stdin.fileno()) if name == "-" else os.stat(name)
        except (OSError, ValueError):
            continue
        if os.path.samestat(source, os.stat(path)):
            raise SummarizerError("output_is_input", path=path)


@contextmanager
def output(path: str | None) -> Iterator[BinaryIO]:
    if path is None or path == "-":
        yield sys.stdout.buffer
        return
    try:
        file = open(path, "wb")  # noqa: SIM115
    except OSError as error:
        raise SummarizerError("cannot_write", path=path, reason=error.strerror) from None
    with file:
        yield file


def locale_language() -> str:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return "ja" if next(filter(None, settings), "").startswith("ja") else "en"


def report(problem: SummarizerError | Message | str) -> None:
    """One line on standard error, in the language of the locale."""
    if isinstance(problem, SummarizerError):
        problem = problem.message(locale_language())
    elif isinstance(problem, Message):
        problem = problem.text(locale_language())
    print("youyaku:", *problem.splitlines(), file=sys.stderr)
