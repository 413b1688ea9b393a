"""Which of a page's paragraphs are the article.

trafilatura (Barbaresi 2021) finds the body. It rewrites what it keeps, losing ruby, formulas and
structure, so here it only votes on paragraphs. It is tuned for news in European languages and
drops text for the name of its box, so prose that it leaves out of the article is put back.
"""

import re
import warnings
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from selectolax.lexbor import LexborNode as Node

from summarizer.reading.html.furniture import Sums, furniture, is_link, prose
from summarizer.reading.html.walk import HEADINGS, Box, Page, Paragraph
from summarizer.text.lines import ends_in_stop

# A longer page is a book or an archive, and is not put to the vote.
_MOST_PARAGRAPHS, _MOST_TAGS = 5000, 60_000
_MOST_LINKED = 0.2  # of the text of a box that is put back
_NOTE_SHARE = 0.85  # unless it is amid the body, and this much of it is prose
_FEWEST_MENU_ENTRIES = 5
_STRUCTURE = {"td", "th", "pre", "li", "dt", "dd", "figcaption", "caption", *HEADINGS}
_LONGEST_LABEL = 30
_CLOSE = 12  # paragraphs between a title and its body

Paragraphs = dict[int, Paragraph]  # by their numbers on the page


def article(page: Page, body: Node) -> list[Paragraph]:
    votes = _votes(page, body)
    aside = furniture(page, votes)
    shown = {i: p for i, p in enumerate(page.paragraphs) if p.box not in aside}
    is_site = sum(map(is_link, page.paragraphs)) >= _FEWEST_MENU_ENTRIES
    votes = _confined(page, _seconded(shown, votes & shown.keys())) if votes else votes
    if not votes:
        return [p for p in shown.values() if not is_link(p)] or page.paragraphs
    home = _home(page, shown, votes, is_site)
    inside = {i: p for i, p in shown.items() if home.start <= i < home.end}
    if is_site:
        kept = _trimmed({i: shown[i] for i in sorted({*votes, *_put_back(page, inside, votes)})})
    else:
        body_span = range(min(votes) + 1, max(votes))
        kept = {i: p for i, p in inside.items() if i in body_span or not is_link(p)}
    kept |= _opening(shown, min(kept, default=0))
    return [kept[i] for i in sorted(kept)]


def _votes(page: Page, body: Node) -> set[int]:
    """The numbers of the paragraphs that trafilatura keeps, found by a mark put in each."""
    if len(page.paragraphs) > _MOST_PARAGRAPHS or (body.html or "").count("<") > _MOST_TAGS:
        return set()
    with warnings.catch_warnings(action="ignore"):  # of a proxy library that is not needed
        import trafilatura

    for i, paragraph in enumerate(page.paragraphs):
        if paragraph.node is not None:
            paragraph.node.insert_after(f"⟦{i}⟧")
    for node in body.css("[class*=ranking], [class*=share]"):  # let their content decide
        if node.css_first("p") is not None:
            del node.attrs["class"]
    markup = f"<html>{body.html}</html>"
    found = trafilatura.extract(markup, include_comments=False, favor_precision=True)
    return {int(i) for i in re.findall(r"⟦(\d{1,4})⟧", found or "")}


def _seconded(shown: Paragraphs, votes: set[int]) -> set[int]:
    """With the prose that is set like most of the voted prose, as an article's later parts are.

    Where hardly any prose got a vote, as happens to short Japanese articles, all of it counts.
    """
    voted, everywhere = Counter[str](), Counter[str]()
    for i, paragraph in shown.items():
        everywhere[_setting(paragraph)] += prose(paragraph)
        voted[_setting(paragraph)] += prose(paragraph) * (i in votes)
    if not everywhere.total():
        return set()
    length = sum(len(shown[i].text) - shown[i].linked for i in votes)
    missed = max(3 * voted.total(), length / 2) < max(everywhere.values())
    if not (missed or voted.total()):
        return votes
    [(setting, _)] = (everywhere if missed else voted).most_common(1)
    alike = {i for i, p in shown.items() if prose(p) and _setting(p) == setting}
    return alike if missed and not voted.total() else votes | alike


def _confined(page: Page, votes: set[int]) -> set[int]:
    """Without banners above the marked box that holds the title and most of the votes."""
    voted = Sums(len(p.text) * (i in votes) for i, p in enumerate(page.paragraphs))
    titles = Sums(p.box.tag == "h1" for p in page.paragraphs)
    marked = [b for b in page.boxes if _is_marked(b) and titles[b] and 2 * voted[b] > voted.total]
    return {i for i in votes if not marked or i >= marked[0].start}


def _is_marked(box: Box) -> bool:
    return box.tag in ("main", "article") or box.get("role") == "main"


def _setting(paragraph: Paragraph) -> str:
    """The tags and classes of the nearest boxes."""
    box, names = paragraph.box, []
    for _ in range(4):
        names.append(f"{box.tag}.{box.get('class')}")
        box = box.parent or box
    return " ".join(names)


def _home(page: Page, shown: Paragraphs, votes: set[int], is_site: bool) -> Box:
    """The smallest box around the votes. On a page with no menus, the widest that can be it."""
    first, last = min(votes), max(votes)
    around = [box for box in page.boxes if box.start <= first and last < box.end]
    marked = list(filter(_is_marked, around))
    if not is_site:
        return (marked or around)[0]
    # The box around that one is the article if it adds as much prose again, with few links.
    shown_or_not = [shown.get(i) for i in range(len(page.paragraphs))]
    net = Sums(prose(p) - p.linked if p else 0 for p in shown_or_not)
    wider = next((box for box in reversed(around) if net[box] != net[around[-1]]), around[-1])
    return wider if net[wider] > 1.5 * net[around[-1]] > 0 else around[-1]


def _put_back(page: Page, inside: Paragraphs, votes: set[int]) -> Iterator[int]:
    """Boxes of prose with few links; and, amid the body, its headings, lists, tables and code."""
    voted = Sums(i in votes for i in range(len(page.paragraphs)))
    gap_of: dict[Box | None, Box | None] = {}  # the widest box around a box that has no vote
    for box in page.boxes:
        gap_of[box] = gap_of.get(box.parent) or (None if voted[box] else box)
    first, last = min(votes), max(votes)
    left_out = (i for i in inside if i not in votes)
    for _, numbers in groupby(left_out, lambda i: gap_of[inside[i].box] or i):
        gap = {i: inside[i] for i in numbers}
        yield from _belonging(gap, amid=first < min(gap) < last)


def _belonging(gap: Paragraphs, amid: bool) -> list[int]:
    length = sum(len(p.text) for p in gap.values())
    sentences = sum(map(prose, gap.values()))
    headings = [p for p in gap.values() if p.box.tag in HEADINGS]
    if amid and len(headings) == len(gap) == 1:  # which may be a link to itself
        return list(gap)
    is_teaser = any(2 * heading.linked > len(heading.text) for heading in headings)
    has_few_links = sum(p.linked for p in gap.values()) <= _MOST_LINKED * length
    is_note = amid and sentences > _NOTE_SHARE * length
    is_listing = not amid and 2 * sentences < length
    if is_teaser or is_listing or not (has_few_links or is_note):
        return []
    return [
        i for i, p in gap.items() if sentences or (amid and (p.box.tag in _STRUCTURE or p.formula))
    ]


def _trimmed(kept: Paragraphs) -> Paragraphs:
    """Without teasers and lists of links, or the labels and buttons before and after the text."""
    lists = {p.box.parent for p in kept.values() if p.box.tag == "li" and not is_link(p)}
    kept = {
        i: p
        for i, p in kept.items()
        if not is_link(p) or p.box.tag in ("td", "th") or p.box.parent in lists
    } or kept
    text = [i for i, p in kept.items() if p.box.tag not in HEADINGS and not _is_label(p)]
    return {
        i: p
        for i, p in kept.items()
        if not text or (i <= text[-1] and (i >= text[0] or p.box.tag in HEADINGS))
    }


def _is_label(paragraph: Paragraph) -> bool:
    is_short = len(paragraph.text) <= _LONGEST_LABEL and not ends_in_stop(paragraph.text)
    return is_short and paragraph.box.tag not in _STRUCTURE


def _opening(shown: Paragraphs, first: int) -> Paragraphs:
    """The title, and any lead between it and the body. A far, linked <h1> is the site's name."""
    near = {i: shown[i] for i in range(first - _CLOSE, first + 1) if i in shown}
    titles = [i for i, p in near.items() if p.box.tag == "h1"]
    titles = titles or [
        i for i, p in shown.items() if i < first and p.box.tag == "h1" and not p.linked
    ]
    titles = titles or [i for i, p in near.items() if p.box.tag == "h2" and not p.linked]
    if not titles:
        return {}
    under = near.items() if titles[-1] in near else ()
    lead = {i: p for i, p in under if i > titles[-1] and prose(p) and p.box.tag in ("p", "h2")}
    return {titles[-1]: shown[titles[-1]], **lead}
