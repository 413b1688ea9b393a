"""The work as one JSON file. docs/guide.md describes the format."""

import json
from typing import Any

from summarizer.errors import SummarizerError
from summarizer.text.guess import guess
from summarizer.ui.state.options import from_options, to_options
from summarizer.ui.state.text import Text
from summarizer.ui.state.workspace import Workspace

FORMAT = "youyaku-lab-work"
VERSION = 1


def save(work: Workspace) -> bytes:
    """Marks are stored as offsets, which stay right if a later release splits differently."""
    document = work.text.document
    options = to_options(work.settings)
    marks = {
        name: [[s.document, s.start, s.end] for s in (document.sentences[i] for i in indices)]
        for name, indices in (("pin", options.pop("pin")), ("exclude", options.pop("exclude")))
    }
    content = {
        "format": FORMAT,
        "version": VERSION,
        "documents": [{"name": s.name, "text": s.text} for s in document.sources],
        "unit": document.unit,
        "settings": options,
        **marks,
        "draft": work.draft,
    }
    return json.dumps(content, ensure_ascii=False, indent=1).encode("utf-8", "backslashreplace")


def reopen(data: bytes, work: Workspace) -> None:
    """Replace the work with a saved one. On any error it is left as it was."""
    try:
        content = json.loads(data)
        if content["format"] != FORMAT:
            raise SummarizerError("not_saved_work")
        if content["version"] > VERSION:
            raise SummarizerError("saved_by_newer", version=content["version"])
        texts = tuple(_string(document["text"]) for document in content["documents"])
        names = tuple(_string(document["name"]) for document in content["documents"])
        draft = None if content["draft"] is None else _string(content["draft"])
        settings = from_options(content["settings"])
        pin, exclude = (
            [(int(document), int(start), int(end)) for document, start, end in content[name]]
            for name in ("pin", "exclude")
        )
        unit = _string(content["unit"])
    except SummarizerError:
        raise
    except (ValueError, KeyError, TypeError, OverflowError, RecursionError):
        raise SummarizerError("not_saved_work") from None
    work.open(Text(list(map(guess, texts, names)), unit))
    work.settings = settings
    pinned = _overlapping(work, pin)
    work.change(pin=pinned, exclude=tuple(sorted({*_overlapping(work, exclude)} - {*pinned})))
    work.write(draft, keep=True)


def _string(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value


def _overlapping(work: Workspace, spans: list[tuple[int, int, int]]) -> tuple[int, ...]:
    return tuple(
        s.index
        for s in work.text.document.sentences
        if any(s.document == d and s.start < end and start < s.end for d, start, end in spans)
    )
