"""Markdown: the prose, without markup, front matter or code blocks."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from summarizer.errors import SummarizerError
from summarizer.limits import MAX_TAGS, check_length
from summarizer.reading import html
from summarizer.reading.paragraphs import as_text, table_row
from summarizer.reading.plain import decode
from summarizer.reading.request import Request
from summarizer.source import Source
from summarizer.text.guess import guess
from summarizer.text.lines import STOPS
from summarizer.text.normalize import unwrap

_MAX_NESTING = 40
# It starts with a key. Prose between two rules does not.
_FRONT_MATTER = re.compile(
    r"\s*(---|\+\+\+) *\n(?:#.*\n|\n)*[\w\"'.-]+ *[:=].*\n(?:.*\n)*?(?:\1|\.\.\.) *(?:\n|$)"
)
# Extensions of GitHub, Qiita and Zenn: task boxes, alerts, ::: boxes, {#id} and display maths.
_EXTENSIONS = re.compile(
    r"\A\[[ xX]\] |\A\[![A-Z]+\]|^:::.*$|\{#[\w-]+\}\Z|\A\$\$[^$]*\$\$\Z", re.MULTILINE
)
_TAG = re.compile(r"<(/?)(\w+)")
_READINGS = ("rt", "rp")


def read(data: bytes, request: Request) -> Source:
    return guess(_extract(data, request.limit))


def _extract(data: bytes, limit: int) -> str:
    source = decode(data).replace("\0", "")
    check_length(len(source), 2 * limit)
    if sum(map(source.count, "[<*_`|")) > MAX_TAGS:
        raise SummarizerError("too_much_markup", limit=MAX_TAGS)
    if front_matter := _FRONT_MATTER.match(source):
        source = source[front_matter.end() :]
    parser = MarkdownIt("commonmark", {"maxNesting": _MAX_NESTING})
    parser.enable(["table", "strikethrough"]).disable("text_join")
    parser.use(footnote_plugin, inline=False, move_to_end=False)
    return as_text(_paragraphs(parser.parse(source)))


def _paragraphs(tokens: list[Token]) -> list[str]:
    found: list[str] = []
    row = 0
    for token in tokens:
        if token.level >= _MAX_NESTING - 1:  # the parser skips what lies deeper
            raise SummarizerError("file_too_deep")
        if token.type == "inline":
            text = _EXTENSIONS.sub("", "".join(_inline(token.children or []))).strip()
            # Lines with no stop among them are notes, one to a line, not a wrapped paragraph.
            wrapped = any(stop in text for stop in STOPS)
            found.append("\n".join(unwrap(x) if wrapped else x for x in text.split("\r")))
        elif token.type == "html_block":
            found += html.paragraphs(html.parse(token.content))
        elif token.type == "tr_open":
            row = len(found)
        elif token.type == "tr_close":
            found[row:] = table_row(found[row:])
    return found


def _inline(tokens: list[Token]) -> Iterator[str]:
    """The text, with "\\n" for a wrap and "\\r" for a line break that was asked for."""
    # CommonMark leaves ** in place next to Japanese punctuation, as in **「要約」**は.
    stars = sum(token.content.count("**") for token in tokens if token.type == "text")
    bold = stars % 2 == 0 and not all(token.content.isascii() for token in tokens)
    reading = False
    for token in tokens:
        if token.type == "html_inline" and (tag := _TAG.match(token.content)):
            name = tag[2].lower()
            if name in (*_READINGS, "ruby"):
                reading = name in _READINGS and not tag[1]
            elif name == "br":
                yield "\r"
        elif reading:
            continue
        elif token.type == "text":
            yield token.content.replace("**", "") if bold else token.content
        elif token.type in ("text_special", "code_inline"):
            yield token.content
        elif token.type in ("softbreak", "hardbreak"):
            yield "\n" if token.type == "softbreak" else "\r"
