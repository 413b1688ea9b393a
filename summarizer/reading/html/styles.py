"""The little of CSS that changes what a page says: what is hidden, struck out or raised.

Only the page's own style sheets are read. Rules are not ranked: one that shows a thing wins.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, SelectolaxError
from selectolax.lexbor import LexborNode as Node

_HIDES = re.compile(
    r"(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)|mso-hide\s*:\s*all"
    r"|text-decoration(?:-line)?\s*:[^;]{0,40}line-through)",
    re.I,
)
_SHOWS = re.compile(r"(?<![\w-])(?:display\s*:\s*(?!none)[a-z]|visibility\s*:\s*visible)", re.I)
_NO_SIZE = re.compile(r"font-size\s*:\s*0(?![.\d])", re.I)
_ALIGNED = re.compile(r"vertical-align\s*:\s*(sup|sub)", re.I)
# Small type that is moved up or down, as Word and other converters write it.
_MOVED = re.compile(r"(?<![\w-])(top|bottom|vertical-align)\s*:\s*(-?)[\d.]*[1-9]", re.I)
_SMALL = re.compile(r"font-size\s*:\s*(?:smaller|[4-8]\d(?:\.\d+)?%|0?\.[4-8]\d*em)", re.I)
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|<!--|-->", re.S)
_PART = re.compile(r"([^{}]*+)([{}]|\Z)")
_NAME = re.compile(r"[.#]([\w-]+)")
_MOST_SELECTORS = 500  # each is tried on the whole page


class _Rule(NamedTuple):
    selector: str
    declarations: str
    condition: str  # such as "@media print"


def shift(style: str) -> str:
    """Whether declarations raise text ("sup") or lower it ("sub")."""
    if aligned := _ALIGNED.search(style):
        return aligned[1].lower()
    moved = _MOVED.search(style)
    if not (moved and _SMALL.search(style)) or "absolute" in style:
        return ""
    return "sup" if (moved[1].lower() == "top") == bool(moved[2]) else "sub"


class Styles:
    def __init__(self, page: LexborHTMLParser) -> None:
        self.page = page
        sheets = [s.text() for s in page.css("style") if s.attrs.sget("media").strip() != "print"]
        self.rules = [rule for sheet in sheets for rule in _rules(sheet)]

    def hidden(self) -> list[Node]:
        """What no screen shows, or shows struck out, in no order."""
        styled = [(node, node.attrs.sget("style")) for node in self.page.css("[style]")]
        found = self.page.css("[hidden]:not([hidden=until-found])")
        found += [node for node, style in styled if _HIDES.search(style)]
        found += [n for n, style in styled if _NO_SIZE.search(style) and not list(n.iter())]
        by_rule = self._select(
            rule for rule in self.rules if not rule.condition and _HIDES.search(rule.declarations)
        )
        if not by_rule:
            return found
        showing = (rule for rule in self.rules if _SHOWS.search(rule.declarations))
        named = (r for r in showing if _NAME.search(r.selector) and "print" not in r.condition)
        shown = {node.mem_id for node in self._select(named)}
        shown |= {node.mem_id for node, style in styled if _SHOWS.search(style)}
        return found + [node for node in by_rule if node.mem_id not in shown]

    def inline_shifts(self) -> None:
        """Say on each <span> that a rule raises or lowers it, as in pages from Google Docs."""
        for direction, value in (("sup", "super"), ("sub", "sub")):
            for node in self._select(r for r in self.rules if shift(r.declarations) == direction):
                if node.tag == "span":
                    node.attrs["style"] = f"{node.attrs.sget('style')};vertical-align:{value}"

    def _select(self, rules: Iterable[_Rule]) -> list[Node]:
        selectors = dict.fromkeys(rule.selector for rule in rules)
        usable = [each for each in selectors if self._names.issuperset(_NAME.findall(each))]
        found = []
        for selector in usable[:_MOST_SELECTORS]:
            try:
                found += self.page.css(selector)
            except SelectolaxError:  # such as ::before, which selects no element
                continue
        return found

    @cached_property
    def _names(self) -> set[str | None]:
        """The page's classes and ids."""
        nodes = self.page.css("[class], [id]")
        return {name for node in nodes for name in (*node.attrs.sget("class").split(), node.id)}


def _rules(sheet: str) -> Iterator[_Rule]:
    opened: list[str] = []
    for text, brace in _PART.findall(_COMMENT.sub("", sheet)):
        if brace == "{":
            opened.append(text.rpartition(";")[2].strip())
        elif opened:
            for selector in opened.pop().split(","):
                yield _Rule(selector, text, opened[0] if opened else "")
