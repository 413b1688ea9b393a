"""What a draft says of its sentences and not of their subject: "(p. 3)", "- [Decision]".

An extract in outline form has such labels, and so has a draft that was begun from one.
"""

import re
from functools import cache

from summarizer.messages import catalogue

_BRACKETED = re.compile(r"[(（]((?:[^()（）\n]|[(（][^()（）\n]{0,60}[)）]){1,200})[)）]")
_FACET = re.compile(r"(?<=- )\[\w{1,12}\]")
_CLOCK = re.compile(r"\d+(?::\d\d){1,2}")


def blank_labels(draft: str, timed: bool) -> str:
    """The draft with spaces for its labels. A time of day is one only in a `timed` source.

    >>> blank_labels("Sales rose (by 3%). (p. 3)", timed=False)
    'Sales rose (by 3%).       '
    """

    def blank(match: re.Match[str]) -> str:
        return " " * len(match.group())

    def blank_if_a_place(match: re.Match[str]) -> str:
        parts = match.group(1).split(" · ")
        placed = any(_place().fullmatch(p) or (timed and _CLOCK.fullmatch(p)) for p in parts)
        return blank(match) if placed else match.group()

    return _FACET.sub(blank, _BRACKETED.sub(blank_if_a_place, draft))


@cache
def _place() -> re.Pattern[str]:
    """A page, a slide or a row, as `where` words it in any language."""
    keys = ("where_page", "where_slide", "where_row")
    templates = [template for key in keys for template in catalogue()[key].values()]
    patterns = (r"\d+".join(map(re.escape, each.split("{number}"))) for each in templates)
    return re.compile("|".join(patterns).replace(r"\ ", " ?"))
