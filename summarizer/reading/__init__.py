"""A file's text: headings and paragraphs apart, wrapped lines joined, and no markup."""

import os
import re
from importlib import import_module
from pathlib import PurePath
from typing import BinaryIO

from summarizer.errors import FileError, SummarizerError
from summarizer.limits import MAX_CHARS, MAX_FILE_BYTES, check_length

# The module that reads each format, imported on first use. Each has `extract(data, limit)`.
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


def read(path: str | os.PathLike[str]) -> str:
    """The text of a plain text, Markdown, HTML, PDF or Word file. See docs/files.md."""
    name = os.fsdecode(path)
    try:
        with open(name, "rb") as file:
            return read_stream(file, name)
    except FileNotFoundError:
        raise FileError("file_missing", file=name) from None
    except OSError as error:
        code = "file_is_folder" if os.path.isdir(name) else "file_unreadable"
        raise FileError(code, file=name, reason=error.strerror) from None


def read_stream(stream: BinaryIO, name: str) -> str:
    """The text of an open file or a pipe, which may be endless."""
    return read_bytes(stream.read(MAX_FILE_BYTES + 1), name)


def read_bytes(data: bytes, name: str, limit: int = MAX_CHARS) -> str:
    """The text of a file's content, if it has at most `limit` characters. Thread-safe."""
    try:
        if len(data) > MAX_FILE_BYTES:
            raise SummarizerError("file_too_large", megabytes=MAX_FILE_BYTES // 10**6)
        reader = import_module(f"{__name__}.{_reader(data, name)}")
        text: str = reader.extract(data, limit)
        check_length(len(text), limit)
        if not text.strip():
            raise SummarizerError("file_empty")
    except SummarizerError as error:
        raise FileError.of(name, error) from None
    return text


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
