"""A Summary as a file to hand on. docs/files.md describes each format."""

from collections.abc import Callable
from dataclasses import dataclass

from summarizer.export import data, html, markdown, word
from summarizer.export.passages import encode
from summarizer.summary import Summary


@dataclass(frozen=True)
class Format:
    """`extension` includes its dot."""

    render: Callable[[Summary], bytes]
    extension: str
    mime: str


FORMATS: dict[str, Format] = {
    "text": Format(lambda summary: encode(summary.text + "\n"), ".txt", "text/plain"),
    "json": Format(data.render, ".json", "application/json"),
    "markdown": Format(markdown.render, ".md", "text/markdown"),
    "html": Format(html.render, ".html", "text/html"),
    "docx": Format(
        word.render,
        ".docx",
        "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    ),
}
