"""Markdown: the summary, then the whole source with the picks marked."""

import re

from summarizer.export.passages import Passage, Run, depths, grid, sections
from summarizer.export.picks import parts, placed
from summarizer.summary import Summary

# CommonMark's inline markup, and the common extensions: tables, maths, emoji, bare links, ==.
_MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$^{}]|(?<!\d):(?=[!-~])|:(?=[!-/:-~])|=(?==)|(?<=www)\.")
_BLOCK_START = re.compile(r"^(?:\d+(?=[.)])|(?=[-+=:]))")


def escape(text: str) -> str:
    """Text that stays text inside a line or a cell."""
    return _MARKUP.sub(r"\\\g<0>", text)


def _line(escaped: str) -> str:
    """Keep a line from starting a list, a rule or a code block."""
    return _BLOCK_START.sub(r"\g<0>\\", escaped.strip(" \t"))


def _inline(runs: list[Run]) -> str:
    # Bold shows where <mark> is stripped. Inside the tags it also works next to 「 and 。.
    return "".join(
        escape(run.text)
        if run.pick is None or not run.text.strip()
        else f"<mark>**{escape(run.text.strip())}**</mark>"
        for run in runs
    ).replace("\n", " ")


def _group(group: list[Passage]) -> str:
    first = group[0]
    if first.role == "item":
        items = zip(depths(group), group, strict=True)
        return "\n".join(f"{'  ' * depth}- {_line(_inline(item.runs))}" for depth, item in items)
    if first.role == "table" and len((rows := grid(group))[0]) > 1:
        lines = ["| " + " | ".join(map(_inline, cells)) + " |" for cells in rows]
        return "\n".join([lines[0], "|" + " --- |" * len(rows[0]), *lines[1:]])
    if first.role == "code" and all(run.pick is None for run in first.runs):
        code = "".join(run.text for run in first.runs)
        fence = "`" * max([3, *(len(ticks) + 1 for ticks in re.findall("`+", code))])
        return f"{fence}\n{code}\n{fence}"
    if first.is_heading:
        return f"{'#' * min(2 + max(first.level, 1), 6)} {_inline(first.runs)}"
    label = f"*{escape(first.label)}* " if first.label else ""
    return "  \n".join(_line(label + _inline(passage.runs)) for passage in group)


def render(summary: Summary, draft: str | None = None) -> bytes:
    blocks = []
    for title, paragraphs, picks in parts(summary, draft):
        blocks += [f"## {title}", *(_line(escape(paragraph)) for paragraph in paragraphs)]
        blocks.append("\n".join(f"- {_line(escape(placed(summary, pick)))}" for pick in picks))
    for title, groups in sections(summary):
        blocks += [f"## {escape(title)}", *map(_group, groups)]
    return ("\n\n".join(filter(None, blocks)) + "\n").encode()
