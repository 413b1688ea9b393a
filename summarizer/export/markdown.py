"""Markdown: the summary, then the whole source with the picks marked."""

import re

from summarizer.export.passages import Paragraph, label, printable, sections
from summarizer.summary import Summary

# CommonMark's inline markup, and the common extensions: tables, maths, emoji, bare links, ==.
_MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$^{}]|:(?=[!-~])|=(?==)|(?<=www)\.")
_BLOCK_START = re.compile(r"^(?:\d+(?=[.)])|(?=[-+=:]))", re.MULTILINE)
_INDENT = re.compile(r"^[ \t]+", re.MULTILINE)


def _escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


def _lines(escaped: str) -> str:
    """Keep line breaks, and keep a line from starting a list, a rule or a code block."""
    return _BLOCK_START.sub(r"\g<0>\\", _INDENT.sub("", escaped)).replace("\n", "  \n")


def _paragraph(paragraph: Paragraph) -> str:
    # Bold shows where <mark> is stripped. Inside the tags it also works next to 「 and 。.
    text = "".join(
        f"<mark>**{_escape(run.text.strip())}**</mark>" if run.picked else _escape(run.text)
        for run in paragraph.runs
    )
    return "### " + " ".join(text.split("\n")) if paragraph.is_heading else _lines(text)


def render(summary: Summary, draft: str | None = None) -> bytes:
    blocks = [f"## {label(summary, 'summary')}", _lines(_escape(printable(summary.text)))]
    for title, paragraphs in sections(summary):
        blocks += [f"## {title}", *map(_paragraph, paragraphs)]
    return ("\n\n".join(blocks) + "\n").encode()
