"""What stands on a page apart from the running text: captions, figures, formulas, code, notes."""

import re
from collections.abc import Iterator

import numpy as np

from summarizer.reading.pdf.page import Area, Page
from summarizer.reading.pdf.paragraph import BULLET, NUMBER, Body, Paragraph, stopped
from summarizer.source import Role

CAPTION = re.compile(
    r"""[【<＜〔\[（(]?
    (?: (?P<table>(?:付|別|参考)?表|Table|TABLE|Tab\.) | (?:付|参考)?図表?|写真|グラフ|Figure|FIGURE|Fig\.?|FIG\.?
      | Exhibit | Chart | (?P<code>Algorithm|Listing|アルゴリズム|リスト|ソースコード) )
    \s?(?:[A-Z]?[.-]?\d+(?:[-.－．‐]\d+)*+[a-z]?|[IVX]+\b)
    (?: (?P<mark>\s?[:：|】>＞〕\]–—]|[.．](?!\d)) | \s*$ | \s++(?![a-zぁ-ん(（,，、\[]|[～〜]|及び) )""",
    re.VERBOSE,
)
_NOTE_START = re.compile(r"[*∗⋆†‡§¶※]|[(（]?注\s?\d*|\d{1,3}(?:[)）\s]|(?=[^\d\W年月日]))|[a-z]\)")
_SOURCE_NOTE = re.compile(
    r"[(（【]?(?:出典|出所|資料|備考|注\s?\d*|Sources?|Notes?)\s*[:：)）】.．]"
)
_RELATION = re.compile(r"[=＝≤≥≈∝∑∏∫∈⊂←≡]")
_FORMULA_NUMBER = re.compile(r"[(（][A-Z]?\.?\d{1,3}(?:\.\d+)?[a-z]?[)）]$")
_WORDS = re.compile(
    r"\b[a-z]{2,} [a-z]{2,} [a-z]{2,}\b|[ぁ-ん].*[ぁ-ん].*[ぁ-ん]|^(?:where|and|with|for|then|if)\b"
)
_BY_TAG: dict[str, Role] = {
    "Caption": "caption",
    "TOC": "contents",
    "TOCI": "contents",
    "BibEntry": "reference",
    **dict.fromkeys(["Note", "Footnote", "FENote"], "footnote"),
}


def set_apart(paragraphs: list[Paragraph], page: Page, body: Body) -> None:
    """Give their roles to the paragraphs of one page that are not running text."""
    for paragraph in paragraphs:
        if paragraph.role == "body":
            paragraph.role = by_itself(paragraph, body)
    for note in list(_footnotes(paragraphs, page, body)):
        note.role = "footnote"
    for caption in paragraphs:
        if caption.role == "caption":
            _claim_float(caption, paragraphs, page, body)
    areas = picture_areas(page)
    for paragraph in paragraphs:
        if paragraph.role == "body" and _labels_picture(paragraph, areas, body):
            paragraph.role = "figure"


def by_itself(paragraph: Paragraph, body: Body) -> Role:
    first = paragraph.first
    if first.tag.name in _BY_TAG:
        return _BY_TAG[first.tag.name]
    if (caption := CAPTION.match(paragraph.text)) and _is_caption(paragraph, caption, body):
        return "caption"
    if _is_formula(paragraph):
        return "equation"
    fixed = first.font.fixed and first.font.name not in body.fonts
    if fixed and all(line.font.fixed for line in paragraph.lines):
        return "code"
    if first.size < 0.95 * body.size and _SOURCE_NOTE.match(paragraph.text):
        return "footnote"
    return "body"


def _is_caption(paragraph: Paragraph, label: re.Match[str], body: Body) -> bool:
    """ "Table 2 Results" is one, but "Table 2 ROUGE scores are shown…" may start a paragraph."""
    first = paragraph.first
    styled = first.bold or first.run_in or first.cells or not first.sized_like(body.size)
    return bool(label["mark"] or styled or not paragraph.is_prose)


def _is_formula(paragraph: Paragraph) -> bool:
    first, text = paragraph.first, paragraph.text
    if len(paragraph.lines) > 3 and first.math < 0.3:
        return False
    numbered = (
        text[-1] in ")）"
        and paragraph.last.cells
        and _FORMULA_NUMBER.fullmatch(paragraph.last.cells[-1].text)
    )
    if numbered and (first.math or _RELATION.search(text)):
        return len(paragraph.lines) < 3 or not _WORDS.search(text)
    mathematical = first.math > 0.25 or (
        _RELATION.search(text) and first.margin - first.right > first.size
    )
    return (
        bool(mathematical) and not _WORDS.search(text) and not BULLET.match(text) and not first.bold
    )


def _footnotes(paragraphs: list[Paragraph], page: Page, body: Body) -> Iterator[Paragraph]:
    """Small text at the foot of a column, from a mark or a short rule on down."""
    notes: list[Paragraph] = []
    low = [p for p in paragraphs if p.last.y > 0.45 * page.height or p.first.marked]
    text = [
        p
        for p in paragraphs
        if p.first.size > 0.95 * body.size and p.role == "body" and p.length > 40
    ]
    for paragraph in sorted(low, key=lambda p: p.first.y):
        first = paragraph.first
        small = first.size < 0.95 * body.size
        if paragraph.role not in ("body", "code", "equation") or not (
            small or first.marked or first.text[0].isdigit()
        ):
            continue
        follows = any(note.overlaps(paragraph) for note in notes[-3:])
        marked = first.marked or _NOTE_START.match(first.text)
        if small and any(p.first.y > first.y and p.overlaps(paragraph) for p in text):
            continue
        ruled = not follows and _under_short_rule(paragraph, page)
        if (
            (small and (follows or ruled or first.marked))
            or (marked and (ruled or (follows and first.marked)))
            or (small and marked and not first.bold and first.y > 0.7 * page.height and text)
        ):
            notes.append(paragraph)
    yield from notes
    # The end of a long note runs over to the foot of the next column, above that one's own.
    for paragraph in low:
        first = paragraph.first
        if (
            paragraph.role == "body"
            and first.size < 0.95 * body.size
            and any(
                first.sized_like(note.first.size)
                and 0 < note.first.y - paragraph.last.y < 2 * first.size
                and note.overlaps(paragraph)
                for note in notes
            )
        ):
            yield paragraph


def _under_short_rule(paragraph: Paragraph, page: Page) -> bool:
    first = paragraph.first
    left, top, right, bottom = page.rules.T
    above = (
        (top < first.y - 0.4 * first.size) & (top > first.y - 2.2 * first.size) & (bottom - top < 2)
    )
    if not above.any():
        return False
    short = (right - left > 30) & (right - left < 0.42 * page.width)
    starts = (left < first.left + 2) & (left > first.left - 2.5 * first.size)
    boxed = (
        (bottom - top > 5) & (top < first.y) & (first.y < bottom) & (np.abs(left - first.left) < 20)
    )
    return bool((above & short & starts).any() and not boxed.any())


def _claim_float(caption: Paragraph, paragraphs: list[Paragraph], page: Page, body: Body) -> None:
    """All from a caption up or down to the running text is its figure or its table."""
    label = CAPTION.match(caption.text)
    role: Role = (
        "table" if label and label["table"] else "code" if label and label["code"] else "figure"
    )
    column = _column_of(caption, page)
    within = [p for p in paragraphs if p.area.left < column.right and column.left < p.area.right]
    above = sorted((p for p in within if p.last.y < caption.first.y), key=lambda p: -p.last.y)
    below = sorted((p for p in within if p.first.y > caption.last.y), key=lambda p: p.first.y)
    up = list(_until_text(caption, above, page, body))
    down = list(_until_text(caption, below, page, body))
    pictured = _frames(
        page, column, (above[len(up)].area.bottom if len(above) > len(up) else 0), caption.area.top
    )
    if role == "figure":
        inside = up if up or pictured else down
    else:
        gap_up = caption.area.top - up[0].area.bottom if up else np.inf
        gap_down = down[0].area.top - caption.area.bottom if down else np.inf
        inside = up if gap_up < gap_down else down
    for paragraph in inside:
        if paragraph.role in ("body", "equation"):
            paragraph.role = role
    if len(caption.text) < 12 and down and inside is not down and down[0].role == "body":
        down[0].role = "caption"  # the label had a line to itself


def _column_of(caption: Paragraph, page: Page) -> Area:
    """A short caption is centred under its figure, which is as wide as a column or as the page."""
    area, middle = caption.area, page.width / 2
    if area.left < middle - 10 and area.right > middle + 10:
        return area._replace(left=0, right=page.width)
    return area._replace(
        left=min(area.left, middle + 5) if area.left > middle - 10 else 0,
        right=page.width if area.left > middle - 10 else max(area.right, middle - 5),
    )


def _frames(page: Page, column: Area, top: float, bottom: float) -> bool:
    """Whether a picture, or a rule that is wide, lies in a column between two heights."""
    boxes = np.concatenate([page.rules, page.pictures])
    left, upper, right, lower = boxes.T
    across = np.minimum(right, column.right) - np.maximum(left, column.left)
    return bool(((across > 60) & (lower > top) & (lower < bottom + 5)).any())


def _until_text(
    caption: Paragraph, outward: list[Paragraph], page: Page, body: Body
) -> Iterator[Paragraph]:
    last = caption
    for paragraph in outward:
        gap = max(last.area.top - paragraph.area.bottom, paragraph.area.top - last.area.bottom)
        if paragraph.role in ("caption", "footnote"):
            return
        if paragraph.role == "body" and _is_running_text(paragraph, body):
            if not _is_ruled_in(paragraph, caption, page):
                return
        elif gap > 6 * body.size and not _frames(
            page, caption.area, *sorted((last.area.top, paragraph.area.top))
        ):
            if paragraph.first.size > 0.9 * body.size:
                return
        yield paragraph
        last = paragraph


def _is_running_text(paragraph: Paragraph, body: Body) -> bool:
    """Prose in the body's style, or a heading."""
    first = paragraph.first
    if first.size > 0.95 * body.size and (first.bold or first.size > 1.1 * body.size):
        if (
            NUMBER.match(first.text)
            or first.tag.name[:1] == "H"
            or paragraph.length > 60
            or first.font.name.split("-")[0] in _families(body)
        ):
            return not first.cells or len(first.cells) < 3
    if first.font.name not in body.fonts and paragraph.last.font.name not in body.fonts:
        return first.sized_like(body.size) and len(paragraph.lines) > 2 and paragraph.is_prose
    if first.sized_like(body.size):
        fills = (
            first.margin - first.right < first.size
            and first.width > 15 * first.size
            and not first.cells
        )
        return (
            paragraph.is_prose
            or fills
            or stopped(paragraph.text)
            or bool(BULLET.match(first.text) or NUMBER.match(first.text))
        )
    return first.size > 0.8 * body.size and len(paragraph.lines) > 3 and paragraph.is_prose


def _families(body: Body) -> set[str]:
    return {name.split("-")[0] for name in body.fonts}


def _is_ruled_in(paragraph: Paragraph, caption: Paragraph, page: Page) -> bool:
    """Whether rules of one width lie on both sides of a paragraph, the nearer at its caption."""
    area, label = paragraph.area, caption.area
    left, y, right, _ = page.rules.T
    spans = (left < area.left + 3) & (right > area.right - 3)
    if area.top < label.top:
        near, far = spans & (y > area.bottom - 3) & (y < label.top + 3), spans & (y < area.top + 3)
        near &= y > label.top - 3 * caption.first.size
    else:
        near, far = (
            spans & (y < area.top + 3) & (y > label.bottom - 3),
            spans & (y > area.bottom - 3),
        )
        near &= y < label.bottom + 3 * caption.first.size
    if not near.any():
        return False
    edge = near.argmax()
    far &= (np.abs(left - left[edge]) < 2) & (np.abs(right - right[edge]) < 2)
    far &= (y > 0.075 * page.height) & (y < 0.925 * page.height)
    if paragraph.first.margin - right[edge] < 3 and abs(paragraph.area.left - left[edge]) < 1.5:
        return False  # flush with the rules, as running text between two tables is
    return bool(far.any())


def picture_areas(page: Page) -> list[Area]:
    """Pictures large enough to hold words, but not the page's background."""
    width, height = (page.pictures[:, 2:] - page.pictures[:, :2]).T
    keep = (width > 25) & (height > 12) & (width * height < 0.6 * page.width * page.height)
    return [Area(*box) for box in page.pictures[keep][:200].tolist()]


def _labels_picture(paragraph: Paragraph, areas: list[Area], body: Body) -> bool:
    first = paragraph.first
    if first.size < 0.72 * body.size and not paragraph.is_prose:
        return True
    if first.size > 0.93 * body.size and (
        paragraph.length > 30 or first.bold or first.size > 1.1 * body.size
    ):
        return False
    readable = first.size > 0.8 * body.size and paragraph.is_prose
    return not readable and any(area.holds(first) for area in areas)
