"""Files as Sources: their text without markup, its blocks, and where each stands in the file."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import PurePath
from typing import Any, BinaryIO

from summarizer.errors import FileError, SummarizerError
from summarizer.limits import MAX_FILE_BYTES, check_length
from summarizer.reading.request import Request
from summarizer.source import Source

# The module that reads each format, imported on first use. Each has `read(data, request)`.
_READERS = {
    ".txt": "plain",
    ".text": "plain",
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "html",
    ".htm": "html",
    ".xhtml": "html",
    ".pdf": "pdf",
    ".docx": "word",
}
EXTENSIONS = tuple(_READERS)
_HTML_START = re.compile(
    rb"(?:\xef\xbb\xbf)?(?:\s|<\?xml[^>]*>|<!--[^>]*>)*<(?:!doctype\s+html|html|head|body)\b", re.I
)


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
    """A file's content. Thread-safe."""
    request = request or Request()
    try:
        if len(data) > MAX_FILE_BYTES:
            raise SummarizerError("file_too_large", megabytes=MAX_FILE_BYTES // 10**6)
        reader = _reader(data, name)
        source: Source = import_module(f"{__name__}.{reader}").read(data, request)
        check_length(len(source.text), request.limit)
        if not source.text.strip():
            raise SummarizerError("file_empty")
    except SummarizerError as error:
        raise FileError.of(name, error) from None
    return replace(source, name=PurePath(name).name, format=reader, data=data)


def _reader(data: bytes, name: str) -> str:
    """The content decides where it can: pipes have no name, and names can be wrong."""
    if not data:
        return "plain"
    if data.startswith(b"%PDF-"):
        return "pdf"
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return "word"
    if data.startswith(b"{\\rtf"):
        raise SummarizerError("file_unsupported", format="RTF")
    unnamed = "html" if _HTML_START.match(data, 0, 2000) else "plain"
    return _READERS.get(PurePath(name).suffix.lower(), unnamed)
