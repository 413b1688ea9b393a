"""Joining paragraphs that a column's end, a page's end, a figure or a footnote has cut in two."""

from summarizer.reading.pdf.breaks import GOES_ON, is_under, starts_mid_sentence
from summarizer.reading.pdf.floats import FORMULA_NUMBER
from summarizer.reading.pdf.flow import runs_on
from summarizer.reading.pdf.paragraph import Body, Paragraph, starts_item, stopped

_CAN_BE_CUT = ("body", "footnote", "reference", "acknowledgement")
_MOST_PAGES = 3  # of figures and tables between the halves


def across_breaks(paragraphs: list[Paragraph], body: Body) -> list[Paragraph]:
    """What stood between the halves then follows the whole."""
    if not paragraphs:
        return []
    whole: list[Paragraph] = []
    latest: dict[str, Paragraph] = {}  # of each role
    left_open: list[Paragraph] = []
    previous = paragraphs[0]
    for paragraph in paragraphs:
        role = paragraph.role
        if role == "equation" and FORMULA_NUMBER.fullmatch(paragraph.text):
            whole.append(paragraph)  # unlike its formula, it cuts no sentence
            continue
        if role in ("heading", "title"):
            latest.pop("body", None)
        before = latest.get(role)
        aside = before is not None and _is_aside(paragraph, before)
        if not before or aside or not _resumes(before, paragraph, previous, body):
            before = _lost_half(paragraph, left_open, previous) if left_open else None
        if before:
            before.extend(paragraph)
        else:
            whole.append(previous := paragraph)
        if role in _CAN_BE_CUT and (before or not aside):
            latest[role] = before or paragraph
        if role == "body" and _is_open(before or paragraph):
            left_open = [*left_open[-2:], before or paragraph]
    return whole


def _is_open(paragraph: Paragraph) -> bool:
    last = paragraph.last
    near_margin = last.margin - last.right < 6 * last.size
    return near_margin and paragraph.is_wrapped and not stopped(last.text)


def _lost_half(
    paragraph: Paragraph, left_open: list[Paragraph], previous: Paragraph
) -> Paragraph | None:
    """Where a column starts in mid-sentence, the sentence is found past any box or side heading."""
    b = paragraph.first
    if paragraph.role != "body" or previous.role == "equation":
        return None
    if starts_item(b) or not starts_mid_sentence(b.text):
        return None
    for before in reversed(left_open):
        a = before.last
        next_column = b.page == a.page and b.y < a.y and b.left > a.right
        elsewhere = next_column or 0 < b.page - a.page <= _MOST_PAGES
        alike = a.sized_like(b.size) and (a.font == b.font or not a.bold)
        if elsewhere and alike and _is_open(before):
            return before
    return None


def _is_aside(paragraph: Paragraph, before: Paragraph) -> bool:
    """Text in another size, or a scrap, that cannot be the end of a sentence left open."""
    last, first = before.last, paragraph.first
    if not _is_open(before) or first.page - last.page > _MOST_PAGES:
        return False
    short = len(paragraph.lines) == 1 and first.width < 0.6 * last.width
    scrap = short and not stopped(first.text) and not (first.cells and starts_item(first))
    goes_on = starts_mid_sentence(first.text) and first.font == last.font
    return abs(first.size - last.size) > 0.08 * last.size or (scrap and not goes_on)


def _resumes(before: Paragraph, after: Paragraph, between: Paragraph, body: Body) -> bool:
    a, b = before.last, after.first
    if b.page - a.page > _MOST_PAGES or between.role == "equation":
        return False
    if before.role == "footnote" and after.first.page > a.page and starts_item(b):
        return False
    if stopped(a.text) and not (b.text[0].islower() or GOES_ON.match(b.text)):
        return False
    flush_right = a.page == b.page and b.y > a.y and not is_under(a, b) and not before.is_wrapped
    if flush_right:  # a signature
        return False
    if a.page == b.page and is_under(a, b):
        if between is before:
            return False
        # The gap is that of the figure between them.
        body = body._replace(pitch=(b.y - a.y) / a.size)
    return runs_on([a] if a is before.first else [before.first, a, a], b, body)
