"""`summarize -o marked.pdf`: the user's own files, handed back with the picks highlighted."""

import os
from collections.abc import Sequence
from pathlib import PurePath

from summarizer.cli.streams import check_output, output, report
from summarizer.errors import FileError, SummarizerError
from summarizer.export import can_mark, marked, marked_kind
from summarizer.messages import Message
from summarizer.reading.formats import READERS
from summarizer.source import Source
from summarizer.summary import Summary

EXTENSIONS = [each for each, reader in READERS.items() if reader in ("pdf", "word", "powerpoint")]


def is_folder(path: str | None) -> bool:
    return path is not None and (path.endswith(("/", os.sep)) or os.path.isdir(path))


def all_of_its_kind(sources: Sequence[Source], path: str | None) -> bool:
    """Whether every copy would have the path's extension: Word to Word is a marked copy."""
    return {_kind(source) for source in sources} == {PurePath(path or "").suffix.lower()}


def paths(sources: Sequence[Source], path: str | None, inputs: Sequence[str]) -> list[str]:
    """Where each copy goes. Of several, a.pdf becomes marked-a.pdf, or folder/a-marked.pdf."""
    path, folder = path or "-", is_folder(path)
    extension = "" if folder else PurePath(path).suffix.lower()
    kinds = [_kind(source) for source in sources]
    for source, kind in zip(sources, kinds, strict=True):
        if extension and (kind is None or extension not in kinds):
            possible = " / ".join(dict.fromkeys([kind or ".html", ".docx"]))
            details = {"extension": extension, "possible": possible}
            raise FileError("mark_other_kind", file=source.name, **details)
        if kind is None:
            raise FileError("mark_unsupported", file=source.name)
    if len(sources) == 1 and not folder:
        return [path]
    if path == "-":
        raise SummarizerError("mark_needs_name")
    found: dict[str, str] = {}  # by a key that ignores case, as Windows and macOS do
    for number, (source, kind) in enumerate(zip(sources, kinds, strict=True), 1):
        own = PurePath(source.name).stem
        stem = (
            os.path.join(path, f"{own}-marked") if folder else f"{os.path.splitext(path)[0]}-{own}"
        )
        while (copy := f"{stem}{kind}").casefold() in found:
            stem += f"-{number}"
        check_output(copy, inputs)
        found[copy.casefold()] = copy
    return list(found.values())


def write(summary: Summary, copies: Sequence[str], asked: str | None) -> None:
    """No copy is written unless all can be made. Names that were not `asked` for are said."""
    contents = [marked(summary, document) for document in range(len(copies))]
    if asked and is_folder(asked):
        os.makedirs(asked, exist_ok=True)
    for path, content in zip(copies, contents, strict=True):
        with output(path) as stream:
            stream.write(content)
        if path != (asked or "-"):
            report(Message("wrote_copy", path=path))


def _kind(source: Source) -> str | None:
    return marked_kind(source)[0] if can_mark(source) else None
