"""Which paragraphs are headings, and of what level."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace

from summarizer.reading.pdf.page import Line, Page
from summarizer.reading.pdf.paragraph import (
    BULLET,
    DRAWN_BULLET,
    FIELD,
    NUMBER,
    Body,
    Paragraph,
    numbering,
    stopped,
)
from summarizer.text.en.words import is_title_case
from summarizer.text.guess.roles import is_main_heading
from summarizer.text.normalize import is_japanese

_LONGEST = 200  # Latin letters
_LONGEST_PLAIN = 130  # of one that is set like the body
_BRACKETED = re.compile(r"[【〔＜<《〈\[（(][^。]{2,40}[】〕＞>》〉\]）)]")
_PART = re.compile(
    r"第\s?\w{1,4}?\s?[章節部編\s]|(?i:chapter|part|appendix|annex)\s|付録|別紙|別添"
)
_CLAUSE_END = re.compile(
    r"(?:[、，,;；をがはにでてしりばへ]|[るたすいだ]|こと|もの|とき| and| or)$"
)
_NOT_WORDS = re.compile(r"https?:|www\.|@|[=∑∈⊆≤�]|[_^]\(|\w-$|^\W*\d+\W*$")
_STATEMENT = re.compile(
    r"(?:Theorem|Lemma|Corollary|Definition|Proposition|Claim|Proof|Remarks?|Example|Case)\b"
    r"(?! [A-Za-z]{2})|(?:定理|補題|定義|証明)\s?[\d.]"
)
_LOWER_CASE_WORD = re.compile(r"[a-z]+[ ,]|[a-z]{2,}$")
_JAPANESE_STOP = re.compile("。|[ぁ-ん]．")
_WORD = re.compile(r"[^\W\d_]{2}|[一-鿿]\s")
_OPENS_SENTENCE = re.compile(r"[A-Z“\"(一-鿿ァ-ヶ「\d]|[ぁ-ん](?<![はがをにのともでやへ])")
_ABSTRACT = re.compile(
    r"(?:Abstract|ABSTRACT|Acknowledge?ments?|References)\s?[.:—–]\s?|ABSTRACT "
    r"|(?:概\s?要|要\s?旨|あらまし|謝\s?辞)[\s:：]+"
)


# How minutes begin: a numbered heading, with all that it heads on the same line.
_PARTICULAR = re.compile(r"第?\s?\d[.．]?\s*(?:日\s*時|場\s*所|議\s*[題事]|出\s*席\s*者)[\s:：]+")


def split_run_ins(paragraphs: list[Paragraph], body: Body) -> Iterator[Paragraph]:
    """Part a bold heading from the text that goes on in the same line."""
    for paragraph in paragraphs:
        at = (
            0
            if paragraph.role != "body" or body.bold
            else int(paragraph.first.bold and len(paragraph.lines) > 1)
        )
        line = paragraph.lines[at]
        if paragraph.role == "body" and (cut := _run_in(line, paragraph, body)):
            head, rest = _cut(line, cut)
            yield Paragraph([*paragraph.lines[:at], head], "heading", level=-1)
            yield Paragraph([rest, *paragraph.lines[at + 1 :]])
        else:
            yield paragraph


def _run_in(line: Line, paragraph: Paragraph, body: Body) -> int:
    if named := _ABSTRACT.match(line.text) or _PARTICULAR.match(line.text):
        return named.end() if named.end() < len(line.text) else 0
    if (
        line.run_in < 2
        or body.bold
        or line.bulleted
        or BULLET.match(paragraph.text)
        or _STATEMENT.match(paragraph.text)
    ):
        return 0
    cut = line.run_in + (line.text[line.run_in : line.run_in + 1] in ".:：．")
    head, rest = line.text[:cut].rstrip(), line.text[cut:]
    number = NUMBER.match(head + " ")
    if not _WORD.search(head[number.end() if number else 0 :]) or not _OPENS_SENTENCE.match(
        rest.lstrip()
    ):
        return 0
    if (
        _JAPANESE_STOP.search(head)
        or len(paragraph.text[: paragraph.text.find(line.text) + cut].encode()) > _LONGEST_PLAIN
    ):
        return 0  # a sentence, stressed
    gap = any(line.text.startswith(cell.text, cut + 1) for cell in line.cells[1:])
    parted = head[-1] in ".:：．?" or gap or rest[0] == "\u3000"
    capital = (rest[0] == " " and rest[1:2].isupper() and rest[2:3].islower()) or rest[:3] == " A "
    return cut if (parted or capital) and paragraph.length > len(head.encode()) + 30 else 0


def _cut(line: Line, at: int) -> tuple[Line, Line]:
    end, start = len(line.text[:at].rstrip()), len(line.text) - len(line.text[at:].lstrip())
    plain = replace(line, run_in=0, cells=(), bold=False)
    head = replace(plain, text=line.text[:end], boxes=line.boxes[:end], bold=True)
    return head, replace(plain, text=line.text[start:], boxes=line.boxes[start:])


def mark_declared(paragraphs: list[Paragraph], page: Page) -> None:
    """The headings that tags or bookmarks name."""
    titles = {_key(title): level for level, title in page.bookmarks}
    titles.pop("", None)
    for paragraph in paragraphs:
        if paragraph.role != "body" or paragraph.length > _LONGEST:
            continue
        tag = paragraph.first.tag.name
        sentence = paragraph.text[-1] in "。．" or (
            paragraph.length > 90 and paragraph.text[-1] == "."
        )
        if titles and not sentence and (level := titles.pop(_key(paragraph.text), 0)):
            paragraph.role, paragraph.level = "heading", level
        elif tag[:1] == "H" and not sentence and _WORD.search(paragraph.text):
            paragraph.role, paragraph.level = "heading", int(tag[1:] or 0)


def _key(title: str) -> str:
    """The words without their number, which a bookmark may leave out."""
    title = re.sub(r"^(?:[A-Z]|[\dIVX]+)(?:[.．-]\d+)*[.．]?\s", "", title.strip())
    return re.sub(r"[\W\d_]", "", unicodedata.normalize("NFKC", title)).lower()


def mark_headings(paragraphs: list[Paragraph], body: Body) -> None:
    text = [p for p in paragraphs if p.role in ("body", "heading")]
    for i, paragraph in enumerate(text):
        before, after = text[i - 1] if i else None, text[i + 1 : i + 4]
        if paragraph.role != "body" or not _could_head(paragraph, after):
            continue
        styled = _stands_out(paragraph, after, body)
        if styled or _heads_in_plain_type(paragraph, before, after, body):
            paragraph.role = "heading"


def _could_head(paragraph: Paragraph, after: list[Paragraph]) -> bool:
    text = paragraph.text
    if len(paragraph.lines) > 3 or paragraph.length > _LONGEST or text[-1] in "、，,;":
        return False
    if (
        not _WORD.search(text)
        or _NOT_WORDS.search(text)
        or _STATEMENT.match(text)
        or paragraph.first.math > 0.2
    ):
        return False
    goes_on = (
        after
        and _LOWER_CASE_WORD.match(after[0].text)
        and after[0].first.sized_like(paragraph.last.size)
    )
    in_mid_sentence = goes_on or _LOWER_CASE_WORD.match(text)
    bold_start = paragraph.first.bold and not text[0].islower()
    return bold_start or not in_mid_sentence


def _is_sentence(paragraph: Paragraph) -> bool:
    text = paragraph.text
    if text[-1] in "?？!！…" or not stopped(text):
        return bool(_JAPANESE_STOP.search(text)) and text[-1] not in "）)"
    return text[-1] != "." or paragraph.length > (70 if NUMBER.match(text) else 35)


def _stands_out(paragraph: Paragraph, after: list[Paragraph], body: Body) -> bool:
    """By its size, its weight, its typeface or its colour."""
    first, text = paragraph.first, paragraph.text
    if is_main_heading(text) and text[-1] not in "。．":
        return True
    if _is_sentence(paragraph):
        return False
    if (
        text.isascii()
        and text.isupper()
        and NUMBER.match(text)
        and len(text) > 8
        and any(p.is_prose for p in after)
    ):
        return first.size > 0.7 * body.size  # small capitals
    if first.size < 0.84 * body.size:
        return False
    # A whole passage may be set in another size or face. Then its lines are not headings.
    prose = next((p.first for p in after if p.is_prose), None)
    like_prose = prose and (prose.font, prose.bold, prose.size, prose.ink) == (
        first.font,
        first.bold,
        first.size,
        first.ink,
    )
    if prose and like_prose and not prose.run_in:
        return False
    if first.size > 1.12 * body.size:
        return not DRAWN_BULLET.match(text) or first.bold
    if text.endswith(("こと", "もの", "とき")):
        return False
    if first.bulleted or (DRAWN_BULLET.match(text) and _same_kind(paragraph, after[:1])):
        return False
    if all(line.bold for line in paragraph.lines) and not body.bold:
        return first.size > 0.93 * body.size or bool(prose)
    other = (first.font.name not in body.fonts and not first.font.math) or first.ink != body.ink
    larger = first.size > 1.04 * body.size
    leads = bool(after) and (
        after[0].is_prose or bool(NUMBER.match(after[0].text)) or bool(BULLET.match(after[0].text))
    )
    leads = leads and (
        first.left < after[0].first.left + 3 * first.size
        or abs(first.centre - (after[0].area.left + after[0].first.margin) / 2) < 2 * first.size
    )
    short = len(paragraph.lines) == 1 or bool(NUMBER.match(text))
    return (
        (other or larger)
        and leads
        and short
        and text[-1] not in ".:"
        and not _same_kind(paragraph, after[:1])
    )


def _same_kind(paragraph: Paragraph, others: list[Paragraph]) -> bool:
    """Whether one of the others is an item of the same list."""
    mark = _mark(paragraph)
    return bool(mark) and any(
        _mark(p) == mark
        and p.first.bold == paragraph.first.bold
        and abs(p.first.left - paragraph.first.left) < p.first.size
        for p in others
    )


def _mark(paragraph: Paragraph) -> str:
    text = paragraph.text
    return numbering(text) or (text[0] if BULLET.match(text) else "")


def _heads_in_plain_type(
    paragraph: Paragraph, before: Paragraph | None, after: list[Paragraph], body: Body
) -> bool:
    """Official papers set headings like the body. Then number, wording and place must tell."""
    text, last = paragraph.text, paragraph.last
    if not after or paragraph.length > _LONGEST_PLAIN * 1.4 or last.size < 0.88 * body.size:
        return False
    if (stopped(text) and text[-1] not in "?？") or "。" in text or paragraph.first.bulleted:
        return False
    if last.margin - last.right < last.size and last.width > 25 * last.size:
        return False  # it may well go on overleaf
    if _PART.match(text) and NUMBER.match(text):
        return paragraph.length < _LONGEST_PLAIN
    leads = any(p.is_prose for p in after)
    in_list = _same_kind(paragraph, after[:1]) or bool(
        before
        and before.role == "body"
        and not stopped(before.text)
        and _same_kind(paragraph, [before])
    )
    japanese = is_japanese(text[-1]) or is_japanese(text[len(text) // 2])
    clause = bool(_CLAUSE_END.search(text[-5:])) and not text.endswith(
        ("について", "に", "して", "けて", "とは", "って", "扱い")
    )
    if in_list or not leads or clause:
        return False
    if number := NUMBER.match(text):
        if japanese:
            return (
                paragraph.length < _LONGEST_PLAIN or "、" not in text or text.endswith("について")
            )
        return (
            len(paragraph.lines) == 1
            and text[number.end() :].lstrip()[:1].isupper()
            and text[-1] != ":"
            and paragraph.length < 80
        )
    if len(paragraph.lines) > 1 or last.margin - last.right < 2 * last.size or len(last.cells) > 6:
        return False
    if _BRACKETED.fullmatch(text):
        return japanese
    opens = (
        not before
        or before.role == "heading"
        or stopped(before.text)
        or _gap_above(paragraph, before) > 1.5 * body.pitch
    )
    if BULLET.match(text):
        return (
            japanese
            and text[0] in "■□◆◇●○〇◎▼★"
            and paragraph.length < 75
            and not _same_kind(paragraph, after[:1])
        )
    if not opens or FIELD.match(text) or not (after[0].is_prose or _mark(after[0])):
        return False
    if japanese:
        return (
            paragraph.length < 75
            and "、" not in text
            and text[-1] not in "：:"
            and paragraph.first.left < after[0].first.left + 2 * last.size
        ) or all(len(cell.text) == 1 for cell in last.cells or [last])
    return (
        paragraph.length < 70
        and text[-1] != ":"
        and (
            text.isupper()
            or is_title_case(text)
            or (text.count(" ") < 5 and text[0].isupper() and after[0].text[0].isupper())
        )
    )


def _gap_above(paragraph: Paragraph, before: Paragraph) -> float:
    gap = (paragraph.first.y - before.last.y) / paragraph.first.size
    return gap if gap > 0 and before.last.page == paragraph.first.page else 99


def set_levels(paragraphs: list[Paragraph]) -> None:
    """A style that is new is a level deeper, and one seen before goes back to its own level."""
    headings = [p for p in paragraphs if p.role == "heading"]
    top = min((p.level for p in headings if p.level > 0), default=1)
    declared = 2 * sum(p.level > 0 for p in headings) > sum(p.level >= 0 for p in headings)
    above: list[tuple[float, bool, str, int]] = []  # size, weight, numbering and level
    for heading in headings:
        first, shape = heading.first, numbering(heading.text)
        size = 0 if heading.level < 0 and not shape else first.size
        size *= 1.25 if heading.text.isascii() and heading.text.isupper() else 1
        if declared and heading.level > 0:
            level = heading.level - top + 1
        else:
            level = _level(heading, size, shape, above)
        above = [*(style for style in above if style[3] < level), (size, first.bold, shape, level)]
        heading.level = min(level, 6)


def _level(
    heading: Paragraph, size: float, shape: str, above: list[tuple[float, bool, str, int]]
) -> int:
    bold, main = heading.first.bold, is_main_heading(heading.text)
    if main and (
        not above
        or (size >= 0.9 * above[0][0] and not shape)
        or (
            heading.level < 0
            and above[-1][3] == 1
            and not size
            and _ABSTRACT.match(heading.text + ":")
        )
    ):
        return 1
    if shape and (
        same := [style[3] for style in above if style[2] == shape and size < 1.3 * style[0]]
    ):
        return same[-1]
    for other_size, other_bold, other_shape, level in above:
        alike = abs(size - other_size) <= 0.04 * size and bold == other_bold
        if (shape == other_shape and (shape or alike)) or size > (
            1.25 if shape and other_shape else 1.08
        ) * other_size:
            return level
        if alike and not other_shape and shape in ("0", "Ⅰ", "第0章"):  # after "Abstract"
            return level
        if shape and other_shape.startswith(shape + "."):
            return level
    if shape in ("0", "Ⅰ") and len(above) == 1 and not above[0][2] and size >= 0.9 * above[0][0]:
        return 1
    return above[-1][3] + 1 if above else 1
