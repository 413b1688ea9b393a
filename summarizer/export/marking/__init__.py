"""The user's own file, handed back with the picks highlighted in it."""

from importlib import import_module

from summarizer.errors import FileError
from summarizer.source import Source
from summarizer.summary import Summary

# By the name of the reader: the module here that marks its files.
_MARKERS: dict[str, str] = {}


def can_mark(source: Source) -> bool:
    """Whether the source is a file of a kind that can be marked."""
    return source.data is not None and source.format in _MARKERS


def marked(summary: Summary, document: int = 0, draft: str | None = None) -> bytes:
    """A marked copy of the summary's source number `document`."""
    source = summary.document.sources[document]
    if not can_mark(source):
        raise FileError("mark_unsupported", file=source.name)
    module = import_module(f"{__name__}.{_MARKERS[source.format]}")
    copy: bytes = module.mark(summary, document, draft)
    return copy
