"""The levels of guessed headings, from how they are numbered."""

import re

from summarizer.source import Block
from summarizer.text.guess.roles import is_main_heading
from summarizer.text.normalize import fold

_HASHES = re.compile(r"\ufeff?(#{1,6})\s")
_LABEL = re.compile(
    r"第\w{1,4}?[章節部編条回話]|(?i:chapter|section|sec\.|part)(?= )|[IVX]+\.|[A-Z](?:\.\d+)+"
    r"|\(?\d+(?:\.\d+)*\)?(?=[.\s)])|\(\d+\)|[■□◆◇●▼【]"
)


def hashes(text: str) -> int:
    """How many #s mark a line as a heading, as in Markdown."""
    return len(match[1]) if (match := _HASHES.match(text)) else 0


def with_levels(text: str, blocks: list[Block]) -> list[Block]:
    """A way of numbering that is new is one level deeper, and one seen before goes back up.

    A first heading that is not numbered, or that alone has a single #, is the title.
    """
    blocks = list(blocks)
    lines = {i: text[b.start : b.end] for i, b in enumerate(blocks) if b.role == "heading"}
    if 0 in lines and _is_title(lines):
        blocks[0] = blocks[0]._replace(role="title", level=0)
        del lines[0]
    open_styles: list[str] = []
    for i, line in lines.items():
        style = _style(line)
        if style in open_styles:
            del open_styles[open_styles.index(style) :]
        elif hashes(line):
            open_styles = [s for s in open_styles if s.startswith("#") and len(s) < len(style)]
        elif not style and is_main_heading(line):
            open_styles = []
        blocks[i] = blocks[i]._replace(level=len(open_styles) + 1)
        open_styles += [style] if style else []
    return blocks


def _is_title(lines: dict[int, str]) -> bool:
    if hashes(lines[0]):
        return hashes(lines[0]) == 1 == sum(hashes(line) == 1 for line in lines.values())
    return not _style(lines[0]) and not is_main_heading(lines[0])


def _style(line: str) -> str:
    """What the headings of one level have in common: "##", "0.0" or "第0章"."""
    if count := hashes(line):
        return "#" * count
    if "①" <= line[0] <= "⑳":
        return "①"
    label = _LABEL.match(fold(line[:20]))
    return (
        re.sub(r"[\d一二三四五六七八九十百]+|^[A-Z](?=\.\d)", "0", re.sub("^[IVX]+", "I", label[0]))
        if label
        else ""
    )
