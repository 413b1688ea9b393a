"""The one place that guesses the structure of a plain string."""

import re
from collections.abc import Iterator

from summarizer.source import Block, Source
from summarizer.text.guess import wraps
from summarizer.text.guess.levels import hashes, with_levels
from summarizer.text.guess.lone_lines import Line, role_of_line
from summarizer.text.guess.roles import refine_guessed
from summarizer.text.guess.turns import with_turns
from summarizer.text.lines import BULLET, NUMBER, ends_in_stop
from summarizer.text.stops import sentence_ends

_BLANK_LINE = re.compile(r"[^\S\r\n]*(?:\r\n|\r(?!\n)|\n)[^\S\r\n]*[\r\n]")
_FENCE = re.compile(r"^```[^`\n]*$", re.M)
_MARK = re.compile(f"{BULLET.pattern}|{NUMBER.pattern}")
_LONGEST_LONE = 400  # characters
_LONGEST_CELL = 30


def guess(text: str, name: str = "") -> Source:
    """A Source whose text is this string, unchanged."""
    blocks = refine_guessed(text, _with_roles(text, list(_blocks(text))))
    source = with_turns(Source(name, text, blocks))
    source.blocks[:] = with_levels(text, source.blocks)
    return source


def _blocks(text: str) -> Iterator[Block]:
    """Fenced code, and the lines or runs of wrapped lines around it."""
    fences = list(_FENCE.finditer(text)) if "```" in text else []
    start = 0
    for opening, closing in zip(fences[::2], fences[1::2], strict=False):
        yield from (
            Block(start + a, start + b) for a, b in wraps.blocks(text[start : opening.start()])
        )
        yield Block(opening.start(), closing.start() + len(closing[0].rstrip()), "code")
        start = closing.end()
    yield from (Block(start + a, start + b) for a, b in wraps.blocks(text[start:]))


def _with_roles(text: str, blocks: list[Block]) -> list[Block]:
    lines = ["", *(text[block.start : block.end] for block in blocks), ""]
    unstopped = (
        line
        for line in lines[1:-1]
        if not ends_in_stop(line) and "。" not in line and ". " not in line
    )
    punctuated = sum(map(len, unstopped)) < 0.75 * sum(map(len, lines))
    for i, block in enumerate(blocks):
        before, line, after = lines[i : i + 3]
        role = block.role
        if role == "code":
            continue
        if line[0] in "#\ufeff" and hashes(line):
            role = "heading"
        elif _is_row(line) and (_is_row(before) or _is_row(after)):
            role = "table"
        elif line[-1] not in "。．" and len(line) < _LONGEST_LONE and any(map(str.isalpha, line)):
            opens = not i or _BLANK_LINE.match(text, blocks[i - 1].end) is not None
            apart = _BLANK_LINE.match(text, block.end) is not None
            role = role_of_line(Line(line, before, after, opens, apart, punctuated))
            if role != "body" and len(sentence_ends(text, block.start, block.end)) > 1:
                role = "body"
        if role == "body" and _MARK.match(line):
            role = "item"
        if role != "body":
            blocks[i] = block._replace(role=role, level=int(role in ("item", "heading")))
    return blocks


def _is_row(line: str) -> bool:
    """Short cells between tabs, as a spreadsheet is pasted, or a row of a Markdown table."""
    if "\t" in line:
        return all(
            len(cell) <= _LONGEST_CELL and not ends_in_stop(cell) for cell in line.split("\t")
        )
    return line[:1] == "|" == line[-1:]
