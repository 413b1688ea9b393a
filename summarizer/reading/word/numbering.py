"""Word's automatic numbers (ECMA-376 part 1, 17.9). The file holds only the rule for them."""

import re
from collections import defaultdict
from typing import NamedTuple

from lxml.etree import _Element as Element

from summarizer.reading.office.numerals import numeral
from summarizer.reading.office.package import attribute, integer

_COUNTER = re.compile(r"%([1-9])")


class Level(NamedTuple):
    start: int = 1
    format: str = "decimal"
    template: str = ""  # such as "%1.%2"
    style: str = ""
    legal: bool = False  # shows the counters above it in digits
    restarts_below: int = 9  # a paragraph of a level less than this restarts it


class Label(NamedTuple):
    """`level` is from 1, and a bullet's `number` is empty."""

    level: int
    number: str


class _List(NamedTuple):
    """Lists of one `family` share their counters. `restarts` apply on first use."""

    family: str
    levels: dict[int, Level]
    restarts: dict[int, int]


class Numbering:
    def __init__(self, root: Element | None) -> None:
        self._lists = {} if root is None else _lists(root)
        self._counters: dict[str, dict[int, int]] = defaultdict(dict)

    def next(self, settings: dict[str, str], style: str) -> Label | None:
        """Count a paragraph, if it is in a list."""
        if settings.get("numId", "0") == "0":
            return None
        family, levels, restarts = self._lists.get(settings["numId"]) or _List("", {}, {})
        linked = (depth for depth, level in levels.items() if level.style == style)
        depth = integer(settings["ilvl"]) if "ilvl" in settings else next(linked, 0)
        if depth not in levels:
            return Label(1, "")
        level, counters = levels[depth], self._counters[family]
        counters[depth] = restarts.pop(depth, counters.get(depth, level.start - 1) + 1)
        for other, each in levels.items():
            if other < depth:
                counters.setdefault(other, each.start)
            elif other > depth and depth < each.restarts_below:
                counters.pop(other, None)

        def written(match: re.Match[str]) -> str:
            shown = levels.get(at := int(match[1]) - 1, Level())
            return numeral(
                counters.get(at, shown.start), "decimal" if level.legal else shown.format
            )

        number = "" if level.format == "bullet" else _COUNTER.sub(written, level.template)
        return Label(depth + 1, number.strip() if any(map(str.isalnum, number)) else "")


def _lists(root: Element) -> dict[str, _List]:
    families = {attribute(a, "abstractNumId"): a for a in root.iterfind("{*}abstractNum")}
    by_style = {attribute(a.find("{*}styleLink")): id for id, a in families.items()}
    lists = {}
    for element in root.iterfind("{*}num"):
        if (family := attribute(element.find("{*}abstractNumId"))) not in families:
            continue
        if style := attribute(families[family].find("{*}numStyleLink")):
            family = by_style.get(style, family)
        levels = [*families[family].iterfind("{*}lvl"), *element.iterfind("*/{*}lvl")]
        lists[attribute(element, "numId")] = _List(
            family,
            {integer(attribute(level, "ilvl")): _level(level) for level in levels},
            {
                integer(attribute(start.getparent(), "ilvl")): integer(attribute(start))
                for start in element.iterfind("*/{*}startOverride")
            },
        )
    return lists


def _level(element: Element) -> Level:
    def value(name: str) -> str:
        return attribute(element.find(".//{*}" + name))

    return Level(
        integer(value("start")),
        value("numFmt") or "decimal",
        value("lvlText")[:100],
        value("pStyle"),
        element.find("{*}isLgl") is not None,
        integer(value("lvlRestart"), 9),
    )
