"""Files as Sources: their text without markup, its blocks, and where each stands in the file."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import PurePath
from typing import Any, BinaryIO

from summarizer.errors import FileError, SummarizerError
from summarizer.limits import MAX_FILE_BYTES, check_length
from summarizer.reading.formats import READERS, reader_for
from summarizer.reading.guard import apart, guarded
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


def load(
    path: str | os.PathLike[str],
    column: str | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Source:
    """A file with its structure. See docs/files.md.

    `column` chooses a spreadsheet's. During OCR, `progress(pages_done, pages)` is called about ten
    times a second, and may raise to stop it.
    """
    name = os.fsdecode(path)
    try:
        with open(name, "rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise FileError("file_missing", file=name) from None
    except OSError as error:
        code = "file_is_folder" if os.path.isdir(name) else "file_unreadable"
        raise FileError(code, file=name, reason=error.strerror) from None
    return load_bytes(data, name, Request(column=column, progress=progress))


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
        source = _read_safely(reader, data, request)
        check_length(len(source.text), request.limit)
        if not source.text.strip():
            raise SummarizerError("file_empty")
    except SummarizerError as error:
        raise FileError.of(name, error) from error
    return replace(source, name=PurePath(name).name, format=reader, data=data)


def prepare(names: Iterable[str]) -> None:
    """Start a worker for files of these names while the caller does something else."""
    readers = {READERS.get(os.path.splitext(name)[1].lower(), "plain") for name in names}
    if needed := readers - _HARMLESS.keys():
        from summarizer import isolation

        modules = ("scan.layout" if reader in ("pdf", "scan") else reader for reader in needed)
        isolation.FILES.prepare(*(f"{__name__}.{module}" for module in modules))


def _read_safely(reader: str, data: bytes, request: Request) -> Source:
    if len(data) <= _HARMLESS.get(reader, 0):
        return guarded(_read, reader, data, request)
    if reader in ("pdf", "scan"):  # OCR takes turns between several workers
        from summarizer.reading import scan

        return (scan.read_pdf if reader == "pdf" else scan.read)(data, request)
    return apart(_read, reader, data, replace(request, progress=None))


def _read(reader: str, data: bytes, request: Request) -> Source:
    source: Source = import_module(f"{__name__}.{reader}").read(data, request)
    return source
