"""Front and back matter: title, authors, notices, contents and references."""

import re
from itertools import takewhile

from summarizer.reading.pdf.page import Page
from summarizer.reading.pdf.paragraph import BULLET, NUMBER, Body, Paragraph, stopped
from summarizer.source import Role
from summarizer.text.guess.roles import is_main_heading, section_role

_YEAR = re.compile(r"(?<![\d.])(?:19[3-9]|20[0-3])\d(?!\d)")
_AUTHORS = re.compile(
    r"(?:\[[^\]]{1,30}\]|\d{1,3}[.)）]?)?\s*"
    r"(?:(?:[A-Z]\.[ -]?)+[A-Z]\w|[A-Z][\w’'-]+,? (?:[A-Z]\.|[A-Z]{1,3}[,.])"
    r"|[A-Z][\w’'-]+, [A-Z][a-z]+[,.]"
    r"|(?:[A-Z][\w’'.-]+ ){1,3}[A-Z][\w’'-]+"
    r"(?:\. (?:19|20)\d\d|, [A-Z][\w.-]+ [A-Z]| and [A-Z][\w.-]+ [A-Z]))"
)
_VENUE = re.compile(
    r"Proc(?:\.|eedings)|Journal|Conference|Workshop|Trans(?:\.|actions)|Press\b|arXiv|[Tt]hesis"
    r"|\d, \d+[–-]\d|\(\d{4}\)\.?$|pages \d|pp?\. ?\d|[Vv]ol(?:\.|ume) ?\d|\d\(\d+\)"
    r"|\d: ?\d+[–-]+\d|doi|[Tt]echnical [Rr]eport|論文誌|学会|出版"
)
_KEY = re.compile(r"\[\d{1,3}\]|\d{1,3}(?:[)）]|\.\s)")
_AFFILIATION = re.compile(
    r"@|大学|研究[所科室]|株式会社|[省庁局課会]$|(?:令和|平成|昭和|\d{4})\s?\w{0,2}\s?年|第\s?\d+\s?号|(?:殿|御中|各位)$"
    r"|Universit|Institut|Department|Laborator|College|School|Inc\.|(?:19|20)\d\d$|^[Bb]y "
)
_SMALL_WORD = re.compile(r" [a-z]{2,}\b|[ぁ-ん]")
_WHEN_OR_WHERE = re.compile(r"^\W*第?[\d\W]*(?:開催)?(?:日\s*時|場\s*所)\W*$")
_ABOUT = re.compile(
    r"^\D[^。]{10,}について(?:\s?[(（].{1,8}[)）])?$"
)  # the title of an official letter
_NOT_LETTERS = re.compile(r"[\W\d]")
_APPENDIX = re.compile(r"(?i:appendi|annex|supplement)|付\s?録|補遺|[A-Z](?:\.\d)*[.:]?\s+[^\W\d]")
_SMALL_PRINT = re.compile(
    r"©|Ⓒ|(?i:copyright|creative commons|all rights reserved|licen[sc]ed? under"
    r"|correspond(?:ing author|ence)|e-?mail)|\w@\w|クリエイティブ・コモンズ|無断(?:転載|複製)"
    r"|Proceedings of|(?:Received|Accepted|Published):? \d"
)
_CONTACT = re.compile(r"[\w.]@\w+\.\w|(?:TEL|Tel|FAX|電話|ＴＥＬ)[\s:：.]*[(（\d]|〒\s?\d")
_LICENCE = re.compile(r"(?:distributed|licensed|released) under|ライセンスの下|ライセンスのもと")


def mark_front(paragraphs: list[Paragraph], page: Page, body: Body, is_cover: bool) -> None:
    """On the first page: the title, the names under it, and the small print around."""
    text = [p for p in paragraphs if p.role in ("body", "heading", "figure")]
    start = next((i for i, p in enumerate(text) if _starts_text(p, text[i + 1 :], body)), len(text))
    if start == len(text) and not is_cover:  # a page of notes has no front matter but a title
        start = min(1, start)
    title = _title(text[:start], page, body)
    # In a paper, all is front matter up to the abstract. Elsewhere it may be the writer's notes.
    is_paper = (
        bool(title)
        and start < len(text)
        and (
            is_main_heading(text[start].text)
            or (text[start].length > 500 and any(_AFFILIATION.search(p.text) for p in text[:start]))
        )
    )
    if (
        start
        and is_paper
        and text[start - 1].role == "heading"
        and text[start].role == "body"
        and abs(text[start - 1].area.left - text[start].area.left) < 2 * body.size
        and not _AFFILIATION.search(text[start - 1].text)
        and text[start - 1] not in title
    ):
        start -= 1
    for paragraph in text[:start]:
        if paragraph in title:
            paragraph.role, paragraph.level = "title", 0
        elif is_cover or is_paper or _is_particular(paragraph, page):
            after_title = title and paragraph.first.y > title[0].first.y
            paragraph.role, paragraph.level = "author" if after_title else "notice", 0
    for paragraph in (p for p in text[start:] if p.role != "figure"):
        small = paragraph.first.size < 0.93 * body.size and not is_main_heading(paragraph.text)
        at_foot = paragraph.first.y > 0.88 * page.height and not paragraph.is_prose
        in_margin = (
            paragraph.area.right < 0.3 * page.width
            and paragraph.area.left < text[start].area.left - 50
        )
        if small and (
            at_foot or in_margin or (_SMALL_PRINT.search(paragraph.text) and paragraph.length < 900)
        ):
            paragraph.role = "notice"


def _starts_text(paragraph: Paragraph, after: list[Paragraph], body: Body) -> bool:
    text, first = paragraph.text, paragraph.first
    if paragraph.role == "figure" or _ABOUT.search(text):
        return False
    if is_main_heading(text):
        return True
    if (
        paragraph.role == "heading"
        and (NUMBER.match(text) or paragraph.level > 1)
        and not first.marked
    ):
        return (first.size < 1.6 * body.size and not re.match(r"\d\s", text)) or bool(
            after and after[0].is_prose
        )
    if (first.size > 1.25 * body.size and len(paragraph.lines) < 7) or _SMALL_PRINT.search(text):
        return False
    if BULLET.match(text) and text[0] not in "*∗":
        return True
    small_words = len(_SMALL_WORD.findall(text))
    wordy = small_words > max(4, 0.45 * text.count(" "))
    wrapped = (
        len(paragraph.lines) > 1
        and first.sized_like(body.size)
        and abs(first.left - paragraph.last.left) < 2 * first.size
    )
    return (
        "。" in text or (wordy and (paragraph.is_prose or wrapped))
    ) and first.size > 0.78 * body.size


def _title(front: list[Paragraph], page: Page, body: Body) -> list[Paragraph]:
    upper = [
        p
        for p in front
        if p.first.y < 0.7 * page.height and 5 < p.length < 400 and p.area.left < 0.6 * page.width
    ]
    if not upper:
        return []
    largest = max(
        upper, key=lambda p: (round(p.first.size * (1 if p.length > 14 else 0.8)), p.first.bold)
    )
    if largest.first.size < 1.1 * body.size and not largest.first.bold:
        centred = [
            p
            for p in upper
            if abs(p.first.centre - page.width / 2) < 2 * body.size
            and p.area.left > 0.1 * page.width
        ]
        about = [p for p in upper if _ABOUT.search(p.text)]
        return (about or [p for p in centred if not _AFFILIATION.search(p.text)])[:1]
    title = [largest]
    for paragraph in front[front.index(largest) + 1 :]:
        step = paragraph.first.y - title[-1].last.y
        if not (
            paragraph.first.size == largest.first.size
            and paragraph.first.font == largest.first.font
            and 0 < step < 2 * largest.first.size
        ):
            break
        title.append(paragraph)
    return title


def _is_particular(paragraph: Paragraph, page: Page) -> bool:
    """A name, a date or the like: by its words, or because it is not set at the left margin."""
    if paragraph.role == "heading" and paragraph.level:
        return False
    return paragraph.area.left > 0.3 * page.width or (
        paragraph.length < 120 and bool(_AFFILIATION.search(paragraph.text))
    )


def mark_sections(paragraphs: list[Paragraph], body: Body) -> None:
    """References, thanks and the like: from their heading to the next that is as prominent."""
    role: Role | None = None
    opening: Paragraph | None = None
    for i, paragraph in enumerate(paragraphs):
        named = section_role(paragraph.text) if paragraph.length < 60 else None
        if (
            named == "reference"
            and paragraph.role in ("figure", "footnote", "body")
            and _cited(paragraphs[i + 1 : i + 5]) > 1
        ):
            paragraph.role = "heading"
        if paragraph.role == "heading" and named:
            role, opening = (named if named != "contents" else None), paragraph
        elif paragraph.role == "heading" and _WHEN_OR_WHERE.search(paragraph.text):
            role, opening = "notice", paragraph
        elif role and opening and _ends_section(role, opening, paragraphs[i : i + 4], body):
            role = None
        elif role and paragraph.role in ("body", "heading"):
            paragraph.role, paragraph.level = role, 0
            if (
                opening
                and role != "reference"
                and (opening.level < 0 or _WHEN_OR_WHERE.search(opening.text))
            ):
                role = None  # it heads only the one paragraph
    _mark_unheaded_references(paragraphs)
    _mark_contents(paragraphs)
    for paragraph in paragraphs:
        if paragraph.role == "body" and paragraph.length < 260 and _is_small_print(paragraph):
            paragraph.role = "notice"


def _ends_section(role: Role, opening: Paragraph, ahead: list[Paragraph], body: Body) -> bool:
    paragraph = ahead[0]
    first = paragraph.first
    if paragraph.role == "body":
        if role != "reference":  # thanks are short, and stay on their page or the next
            return role != "footnote" and first.page > opening.first.page + (role != "notice")
        prose = [
            p
            for p in ahead
            if p.role == "body" and p.length > 250 and p.is_prose and not _is_citation(p)
        ]
        return (
            paragraph in prose
            and len(prose) > 1
            and not any(_AUTHORS.match(p.text) or _VENUE.search(p.text) for p in ahead[:3])
            and first.size > 0.95 * body.size
        )
    if paragraph.role != "heading":
        return False
    if role != "reference":
        return True
    if _is_citation(paragraph) or (_AUTHORS.match(paragraph.text) and not first.bold):
        return False
    prominent = first.size >= 0.97 * opening.first.size and first.bold >= opening.first.bold
    distinct = first.bold or first.size > 1.08 * body.size or paragraph.level > 0
    if _cited(ahead[1:]) > 1 and not (prominent and distinct):
        return False
    return (
        (distinct and paragraph.level >= 0)
        or is_main_heading(paragraph.text)
        or bool(_APPENDIX.match(paragraph.text) or _both_numbered(paragraph, opening))
    )


def _both_numbered(one: Paragraph, other: Paragraph) -> bool:
    return bool(NUMBER.match(one.text) and NUMBER.match(other.text))


def _is_citation(paragraph: Paragraph) -> bool:
    text = paragraph.text
    if not _YEAR.search(text):
        return False
    signs = [_AUTHORS.match(text), _KEY.match(text), _VENUE.search(text)]
    return sum(map(bool, signs)) > 1


def _cited(paragraphs: list[Paragraph]) -> int:
    return sum(map(_is_citation, paragraphs))


def _mark_unheaded_references(paragraphs: list[Paragraph]) -> None:
    """Citations close together, and what lies between them, are a list of references."""
    text = [p for p in paragraphs if p.role in ("body", "reference")]
    cited = [
        i
        for i, p in enumerate(text)
        if p.role == "reference" or (p.length < 700 and _AUTHORS.match(p.text) and _is_citation(p))
    ]
    for first, third in zip(cited, cited[2:], strict=False):
        if third - first <= 4 and text[third].first.page - text[first].first.page <= 1:
            for paragraph in text[first : third + 1]:
                if paragraph.length < 700:
                    paragraph.role = "reference"


def _mark_contents(paragraphs: list[Paragraph]) -> None:
    """From 目次 to the first sentence, or to where its first entry comes again."""
    for i, heading in enumerate(paragraphs):
        if heading.length < 30 and section_role(heading.text) == "contents":
            ahead = [
                p
                for p in paragraphs[i + 1 : i + 400]
                if p.role in ("body", "heading", "contents", "table")
            ]
            entries = list(takewhile(lambda p: p.role == "contents" or not p.is_prose, ahead))
            names = [_NOT_LETTERS.sub("", p.text) for p in entries]
            if len(entries) > 2:
                again = next(
                    (
                        k
                        for k in range(2, len(names))
                        if names[k] == names[0] and entries[k].role != "contents"
                    ),
                    None,
                )
                # Else the last headings, those on the first sentence's page, are the text's own.
                overleaf = ahead[len(entries) :][:1]
                listed = [
                    p for p in entries if not overleaf or p.first.page < overleaf[0].first.page
                ]
                for entry in (
                    entries[:again]
                    if again
                    else [p for p in listed if p.first.page <= heading.first.page + 1]
                ):
                    entry.role, entry.level, entry.cells = "contents", 0, []


def _is_small_print(paragraph: Paragraph) -> bool:
    text = paragraph.text
    if "@" in text or not stopped(text):
        return bool(_CONTACT.search(text))
    return bool(_LICENCE.search(text)) and text.startswith(("This ", "この", "本"))
