"""Paragraphs as blocks, with the roles and levels that their elements give them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from summarizer.reading.builder import Builder
from summarizer.reading.html.tables import data_rows
from summarizer.reading.html.walk import HEADINGS, Box, Page, Paragraph, collapse
from summarizer.source import Role, Source
from summarizer.text.guess import guess
from summarizer.text.guess.roles import refine
from summarizer.text.guess.turns import with_turns
from summarizer.text.guess.wraps import blocks
from summarizer.text.lines import FIELD, ends_in_stop
from summarizer.text.normalize import unwrap

_ROLE_OF_TAG: dict[str, Role] = {"caption": "caption", "figcaption": "caption", "address": "notice"}
# A class or an ARIA role.
_ROLE_OF_NAME: dict[str, Role] = {
    **dict.fromkeys(("caption", "wp-caption-text", "thumbcaption", "MsoCaption"), "caption"),
    **dict.fromkeys(("footnote", "footnotes", "footnote-definition"), "footnote"),
    **dict.fromkeys(("doc-footnote", "doc-endnotes", "MsoFootnoteText"), "footnote"),
    **dict.fromkeys(("references", "bibliography", "doc-bibliography"), "reference"),
    **dict.fromkeys(("toc", "table-of-contents", "toctree-wrapper", "doc-toc"), "contents"),
    **dict.fromkeys(("byline", "author", "authors"), "author"),
    **dict.fromkeys(("copyright", "hatnote"), "notice"),
}
_LONGEST_LABEL = 60
_CODE_SIGNS = re.compile(r"[{}=<>;_$#\\|]|\w\(|//")
_URL = re.compile(r"https?://[!-~]+")
_BOLD_LEVEL = 7  # a line in bold type is a heading under all the real ones


class _Context(NamedTuple):
    """What the boxes around a paragraph make of it."""

    role: Role = "body"
    level: int = 0
    lists: int = 0
    item: Box | None = None
    preformatted: bool = False


class _Part(NamedTuple):
    text: str
    role: Role
    level: int = 0
    close: bool = False


def to_source(page: Page, kept: list[Paragraph], limit: int, markdown: bool = False) -> Source:
    """In `markdown`, a table is never layout, and lines as typed may be notes, one to a line."""
    builder = Builder(limit)
    for text, role, level, close in _ranked(list(_parts(page, kept, markdown))):
        builder.add(text, role, level, close=close)
    source = builder.source()
    return with_turns(replace(source, blocks=refine(source.text, source.blocks)))


def _parts(page: Page, kept: list[Paragraph], markdown: bool) -> Iterator[_Part]:
    contexts, numbers = _contexts(page), _numbers(page)
    rows = data_rows(page, always=markdown)
    last_row = last_item = None
    for paragraph in kept:
        context = contexts[paragraph.box]
        if row := rows.get(paragraph):
            if row is not last_row:
                yield _Part(row.text, "table", close=bool(last_row and last_row.table is row.table))
        elif context.preformatted:
            yield from _preformatted(paragraph)
        elif context.role in ("body", "item"):
            first, *rest = _running_text(paragraph, markdown, listed=context.item is not None)
            if context.item is not None and context.item is not last_item:
                text = numbers.get(context.item, "") + first.text
                role: Role = "item" if first.role == "body" else first.role
                first = _Part(text, role, max(1, context.lists), close=last_item is not None)
            yield from (first, *rest)
        else:
            yield _Part(unwrap(paragraph.text), context.role, context.level)
        last_row, last_item = row, context.item


def _contexts(page: Page) -> dict[Box | None, _Context]:
    found: dict[Box | None, _Context] = defaultdict(_Context)
    for box in page.boxes:
        context = found[box.parent]
        if box.tag in HEADINGS:
            context = context._replace(role="heading", level=HEADINGS[box.tag])
        elif role := _ROLE_OF_TAG.get(box.tag) or _named_role(box, page):
            context = context._replace(role=role, level=0)
        if box.tag in ("ul", "ol", "menu"):
            context = context._replace(lists=context.lists + 1)
        elif box.tag == "li":
            context = context._replace(item=box)
        elif box.tag == "pre":
            context = context._replace(preformatted=True)
        found[box] = context
    return found


def _named_role(box: Box, page: Page) -> Role | None:
    """A wrapper around the whole page may have any name."""
    if not box.attributes or box.end - box.start == len(page.paragraphs):
        return None
    names = f"{box.get('class')} {box.get('role')}".split()
    return next(filter(None, map(_ROLE_OF_NAME.get, names)), None)


def _numbers(page: Page) -> dict[Box, str]:
    """The number that a browser draws before each item of an ordered list."""
    found: dict[Box, str] = {}
    counters: dict[Box, int] = {}
    for box in page.boxes:
        if box.tag == "ol" and "none" not in box.get("style"):
            counters[box] = _integer(box.get("start"), 1)
        elif box.tag == "li" and box.parent in counters:
            number = _integer(box.get("value"), counters[box.parent])
            counters[box.parent] = number + (-1 if "reversed" in box.parent.attributes else 1)
            style = box.parent.get("type")
            lettered = style in ("a", "A") and 1 <= number <= 26
            found[box] = f"{chr(ord(style) + number - 1) if lettered else number}. "
    return found


def _integer(text: str, default: int) -> int:
    return int(text) if text.isdecimal() and len(text) < 10 else default


def _running_text(paragraph: Paragraph, markdown: bool, listed: bool) -> list[_Part]:
    text = paragraph.text
    if paragraph.formula >= len(text):
        return [_Part(text, "equation")]
    if _URL.fullmatch(text):
        return [_Part(text, "reference")]
    is_label = len(text) <= _LONGEST_LABEL and "\n" not in text and not ends_in_stop(text)
    if is_label and not listed:
        if paragraph.bold >= len(text) and not paragraph.linked:
            return [_Part(text, "heading", _BOLD_LEVEL)]
        if paragraph.box.tag in ("dt", "summary", "legend", "th"):
            return [_Part(text, "caption")]
    if markdown and _is_notes(typed := "\n".join(paragraph.lines).strip()):
        text = "\n".join(filter(None, map(collapse, typed.split("\n"))))
    if "\n" not in text:
        return [_Part(text, "body")]
    # Writers use <br> both to end a line of its own and to wrap a sentence.
    return [
        _Part(unwrap(text[start:end]), "body", close=start > 0 and text[start - 2] != "\n")
        for start, end in blocks(text)
    ]


def _is_notes(typed: str) -> bool:
    """Whether a paragraph's lines may each stand alone."""
    lines = typed.split("\n")
    return len(lines) > 1 and (not ends_in_stop(typed) or any(map(FIELD.match, lines[:-1])))


def _preformatted(paragraph: Paragraph) -> Iterator[_Part]:
    """Mail archives, laws and older pages set prose in <pre>."""
    text = "\n".join(paragraph.lines).strip("\n").rstrip()
    if paragraph.code or not _is_prose(text):
        yield _Part(text, "code")
        return
    for block in guess(text).blocks:
        words = text[block.start : block.end]
        level = _BOLD_LEVEL if block.role == "heading" else block.level
        yield _Part(words if block.role in ("table", "code") else unwrap(words), block.role, level)


def _is_prose(text: str) -> bool:
    sentences = len(re.findall(r"[。．！？]|[a-z]{2}[.?!](?:\s|$)", text))
    return sentences > 0 and len(_CODE_SIGNS.findall(text)) < sentences + len(text) / 100


def _ranked(parts: list[_Part]) -> Iterator[_Part]:
    """The first heading is the title if it is the only one of the first level.

    The other levels are numbered from 1, without gaps.
    """
    headings = [part for part in parts if part.role == "heading"]
    has_title = [part.level for part in headings].count(1) == 1 and headings[0].level == 1
    levels = sorted({part.level for part in headings[has_title:]})
    for part in parts:
        if part.role != "heading":
            yield part
        elif has_title and part is headings[0]:
            yield part._replace(role="title", level=0)
        else:
            yield part._replace(level=levels.index(part.level) + 1)
