"""Whether lines are hard-wrapped prose, and at what width."""

import re
from itertools import chain, pairwise
from typing import NamedTuple

from summarizer.text.en.words import opens_sentence
from summarizer.text.lines import BULLET, CLOSERS, NUMBER, PREDICATE, ends_in_stop
from summarizer.text.normalize import JAPANESE, is_japanese

# Not the dot of worker.py, v1.2 or 3.5, or the ? of an address.
_STOP = re.compile(
    rf"[。｡！？]|[．.!?](?:[\s{re.escape(CLOSERS)}]|$)|[{JAPANESE}](?<![０-９])[．.!?]"
)
_INNER_STOP = re.compile(r"[。｡？！][^」』）]|[ぁ-ん]．.|(?:[a-z]|\d{3})[.?!][\"”]? +[A-Z]")
_ABBREVIATED = re.compile(r"\b(?:(?:[A-Z][a-z]{0,3}|[a-z]|al)\. [a-z\d]|(?:Mrs?|Ms|Dr)\. .)$")
_WIDEST_WRAP = 160
LONG = 0.65  # of the margin: lines set in proportional type vary this much


class Margin(NamedTuple):
    """The width at which lines are wrapped. It is `sure` if several lines show it."""

    width: int
    sure: bool


def is_prose(lines: list[str]) -> bool:
    """Lines with hardly a stop among them are one sentence each, as in notes or subtitles."""
    punctuated = sum(map(bool, map(_STOP.search, lines)))
    closed = ends_in_stop(lines[-1]) or any(map(_INNER_STOP.search, lines))
    return punctuated * (24 if closed else 4) >= len(lines)


def find_margin(paragraphs: list[list[str]]) -> Margin | None:
    """There is a right margin if the longest lines mostly break off in mid-sentence."""
    widths = sorted(map(len, chain.from_iterable(paragraphs)))
    width = widths[len(widths) * 9 // 10]
    if width > _WIDEST_WRAP:
        return None
    breaks = [
        (line, following)
        for lines in paragraphs
        for line, following in pairwise(lines)
        if len(line) >= LONG * width
    ]
    if _cut_by_count([line for line, _ in breaks]):
        return Margin(width, sure=True)
    broken = [line for line, following in breaks if not seems_complete(line, following)]
    # In a short paragraph, several lines may end in a stop by chance.
    mid_line_stops = any(map(_INNER_STOP.search, broken))
    if not broken or 2 * len(broken) + 3 * mid_line_stops < len(breaks):
        return None
    if (
        (len(broken) >= 3 or mid_line_stops)
        and width >= 8
        and is_prose([*chain.from_iterable(paragraphs)])
    ):
        return Margin(width, sure=True)
    return Margin(width, sure=False) if width >= (30 if broken[0].isascii() else 15) else None


def _cut_by_count(lines: list[str]) -> bool:
    """Japanese is wrapped after so many characters, whatever they are, also at many a stop."""
    is_even = len(lines) > 1 and len(set(map(len, lines))) == 1
    return is_even and any(_INNER_STOP.search(line) for line in lines if not line.isascii())


def ends_in_abbreviation(line: str, following: str) -> bool:
    return line[-1] == "." and _ABBREVIATED.search(f"{line[-6:]} {following[0]}") is not None


def seems_complete(line: str, following: str) -> bool:
    """Whether the words on either side of a break suggest that a sentence ends there."""
    if ends_in_abbreviation(line, following):
        return False
    if ends_in_stop(line) or BULLET.match(following) or NUMBER.match(following):
        return True
    if len(line) < 12 and NUMBER.match(line):
        return True
    if _INNER_STOP.search(line):  # whoever wrote that stop would have written the next
        return False
    if is_japanese(line[-1]):
        return PREDICATE.search(line[-3:]) is not None and not "ぁ" <= following[0] <= "ゖ"
    return opens_sentence(following) and not following.startswith(("I ", "I'", "I’"))
