"""Files as Sources: their text without markup, its blocks, and where each stands in the file."""

import os
from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import PurePath
from typing import Any, BinaryIO

from summarizer.errors import FileError, SummarizerError
from summarizer.limits import MAX_FILE_BYTES, check_length
from summarizer.reading.formats import READERS, reader_for
from summarizer.reading.request import Request
from summarizer.source import Source

EXTENSIONS = tuple(READERS)
# Up to this many bytes, a format can do no harm, and is read without a worker process.
_HARMLESS = {"plain": 2_000_000, "subtitles": 200_000, "markdown": 50_000, "html": 50_000}

# What can be summarized: a text, a Source or a file's Path, or a list of them.
Input = str | Source | os.PathLike[str]
Inputs = Input | Sequence[Input]


def opened(inputs: Inputs) -> list[str | Source]:
    """The inputs as a list, with every Path read."""
    given: Sequence[Any] = inputs if isinstance(inputs, list | tuple) else [inputs]
    return [load(each) if isinstance(each, os.PathLike) else each for each in given]


def read(path: str | os.PathLike[str]) -> str:
    """The text of a file."""
    return load(path).text


def load(path: str | os.PathLike[str], column: str | None = None) -> Source:
    """A file with its structure. `column` chooses a spreadsheet's. See docs/files.md."""
    name = os.fsdecode(path)
    try:
        with open(name, "rb") as file:
            return load_stream(file, name, Request(column=column))
    except FileNotFoundError:
        raise FileError("file_missing", file=name) from None
    except OSError as error:
        code = "file_is_folder" if os.path.isdir(name) else "file_unreadable"
        raise FileError(code, file=name, reason=error.strerror) from None


def load_stream(stream: BinaryIO, name: str, request: Request | None = None) -> Source:
    """An open file or a pipe, which may be endless."""
    return load_bytes(stream.read(MAX_FILE_BYTES + 1), name, request)


def load_bytes(data: bytes, name: str, request: Request | None = None) -> Source:
    """A file's content. Thread-safe, and no file can take more than a worker's memory or time."""
    request = request or Request()
    try:
        if len(data) > MAX_FILE_BYTES:
            raise SummarizerError("file_too_large", megabytes=MAX_FILE_BYTES // 10**6)
        reader = reader_for(data, name)
        harmless = len(data) <= _HARMLESS.get(reader, 0)
        source = (_read if harmless else _read_apart)(reader, data, request)
        check_length(len(source.text), request.limit)
        if not source.text.strip():
            raise SummarizerError("file_empty")
    except SummarizerError as error:
        raise FileError.of(name, error) from error
    return replace(source, name=PurePath(name).name, format=reader, data=data)


def _read_apart(reader: str, data: bytes, request: Request) -> Source:
    from summarizer import isolation

    try:
        return isolation.run(_read, reader, data, replace(request, progress=None))
    except isolation.Stopped as stopped:
        raise SummarizerError("file_stopped", cause=stopped.cause) from None


def _read(reader: str, data: bytes, request: Request) -> Source:
    module = import_module(f"{__name__}.{reader}")
    try:
        source: Source = module.read(data, request)
    except (SummarizerError, MemoryError):
        raise
    except (
        Exception
    ) as error:  # parsers raise all kinds of error on a file that they did not expect
        raise SummarizerError("file_failed", reason=type(error).__name__) from error
    return source
