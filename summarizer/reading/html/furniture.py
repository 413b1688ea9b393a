"""What a page's own markup and wording say of its parts: prose, links, menus and side bars."""

import re
from collections.abc import Iterable
from itertools import accumulate

from summarizer.reading.html.walk import HEADINGS, Box, Page, Paragraph
from summarizer.text.lines import ends_in_stop

_TAGS = {"nav", "aside", "footer"}
_ROLES = {"navigation", "banner", "contentinfo", "complementary", "search", "dialog", "alertdialog"}
_WORD = re.compile(
    r"(?:comments?|side|sidebar|related(?:posts)?|teasers?|cookies?|consent|newsletter|subscribe|ads?|advertisement"
    r"|promo|browser|browsehappy|footer|g?navi?|breadcrumbs?|gallery|bibliographical|notation)",
    re.I,
)
# How a class or an id starts or ends: "g-nav" and "comments-area", but not "has-sidebar".
_NAME = re.compile(
    rf"{_WORD.pattern}(?:[-_].*)?|(?!has|with|no|tag|category).*[-_]{_WORD.pattern}", re.I
)
# Notes are set in <aside> too, and a paper has a section on related work.
_NOT_FURNITURE = re.compile(
    r"note|admonition|callout|warning|\btip\b|\bdoc-|related[-_]works?\b|side[-_]effect", re.I
)
# Names that an article's own prose can have too.
_UNLESS_PROSE = re.compile(r"share|social|sns|ranking|menu|pagination|pager|toolbar", re.I)
_INNER_STOP = re.compile(r"[ぁ-ん][。．]|[a-z]{3}\. [A-Z]")
_CRUMB = re.compile(r"\s[>＞›»]")
_SHORTEST_PROSE = 36  # bytes of UTF-8


class Sums:
    """A number for each paragraph, added up over any box."""

    def __init__(self, values: Iterable[int]) -> None:
        self._running = [0, *accumulate(values)]
        self.total = self._running[-1]

    def __getitem__(self, box: Box) -> int:
        return self._running[box.end] - self._running[box.start]


def furniture(page: Page, votes: set[int]) -> set[Box]:
    """The boxes that the page calls menus, comments and the like, and those inside them.

    One that holds most of the `votes` is a misnamed wrapper, unless it is named beyond doubt and
    there is prose outside it.
    """
    voted = Sums(len(p.text) * (i in votes or not votes) for i, p in enumerate(page.paragraphs))
    sentences = Sums(map(prose, page.paragraphs))
    titles = Sums(p.box.tag == "h1" for p in page.paragraphs)
    found: set[Box] = set()
    for box in page.boxes:
        if box.parent in found:
            found.add(box)
        elif _is_named(box):
            is_sure = box.tag in _TAGS or any(map(_WORD.fullmatch, _names(box)))
            is_beside = is_sure and not titles[box] and sentences[box] < sentences.total
            if is_beside or 2 * voted[box] <= voted.total:
                found.add(box)
        elif not sentences[box] and 4 * voted[box] < voted.total:
            found.update([box] if any(map(_UNLESS_PROSE.match, _names(box))) else [])
    return found


def _is_named(box: Box) -> bool:
    names = _names(box)
    if box.tag in _TAGS or box.get("role") in _ROLES or any(map(_NAME.fullmatch, names)):
        return not any(map(_NOT_FURNITURE.search, [*names, box.get("role")]))
    return False


def _names(box: Box) -> list[str]:
    if not box.attributes or box.tag in ("body", "main", "article"):
        return []
    # The id of a heading or a section is often made from its words.
    has_own_id = box.tag not in ("section", *HEADINGS) or box.get("id") == "comments"
    names = f"{box.get('class')} {box.get('id') * has_own_id}".split()
    return [] if "section" in names else names


def is_link(paragraph: Paragraph) -> bool:
    """Whether it is an entry of a menu, a teaser such as "Read more: ...", or "Home > News"."""
    text = paragraph.text
    if not paragraph.linked or paragraph.box.tag in HEADINGS or ends_in_stop(text):
        return False
    is_trail = len(_CRUMB.findall(text)) > 1 and paragraph.box.tag not in ("pre", "td")
    return is_trail or paragraph.linked > 0.8 * len(text.replace(" ", ""))


def prose(paragraph: Paragraph) -> int:
    """Its length if it is sentences, and otherwise 0."""
    text = paragraph.text
    has_stop = ends_in_stop(text) or _INNER_STOP.search(text)
    is_prose = has_stop and len(text.encode()) >= _SHORTEST_PROSE
    return len(text) if is_prose and 2 * paragraph.linked < len(text) else 0
