"""A Summary as a file to hand on. docs/exports.md describes each format."""

from dataclasses import dataclass
from typing import Protocol

from summarizer.export import data, html, markdown, plain, word
from summarizer.export.marking import can_mark, marked, marked_kind
from summarizer.summary import Summary

__all__ = ["FORMATS", "Format", "can_mark", "marked", "marked_kind"]


class Render(Protocol):
    """A `draft` is the summary in a person's own words. It takes the extract's place."""

    def __call__(self, summary: Summary, draft: str | None = None) -> bytes: ...


@dataclass(frozen=True)
class Format:
    """`extension` includes its dot."""

    render: Render
    extension: str
    mime: str


FORMATS: dict[str, Format] = {
    "text": Format(plain.text, ".txt", "text/plain"),
    "outline": Format(plain.outline, ".outline.txt", "text/plain"),
    "json": Format(data.render, ".json", "application/json"),
    "markdown": Format(markdown.render, ".md", "text/markdown"),
    "html": Format(html.render, ".html", "text/html"),
    "docx": Format(
        word.render,
        ".docx",
        "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    ),
}
