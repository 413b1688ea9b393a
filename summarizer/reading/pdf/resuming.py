"""Joining paragraphs that a column's end, a page's end, a figure or a footnote has cut in two."""

from summarizer.reading.pdf.flow import GOES_ON, is_under, runs_on
from summarizer.reading.pdf.paragraph import Body, Paragraph, stopped

_CAN_BE_CUT = ("body", "footnote", "reference", "acknowledgement")
_MOST_PAGES = 3  # of figures and tables between the halves


def across_breaks(paragraphs: list[Paragraph], body: Body) -> list[Paragraph]:
    """What stood between the halves then follows the whole."""
    whole: list[Paragraph] = []
    latest: dict[str, Paragraph] = {}  # of each role
    by_tag: dict[tuple[int, int], Paragraph] = {}
    for paragraph in paragraphs:
        role, first = paragraph.role, paragraph.first
        if role in ("heading", "title"):
            latest.pop("body", None)
        before = latest.get(role)
        tagged = by_tag.get((first.page, first.tag.element)) if role == "body" else None
        if tagged and first.text[0].islower() and not stopped(tagged.last.text):
            tagged.extend(paragraph)
        elif before and _is_aside(paragraph, before):
            whole.append(paragraph)
        elif before and _resumes(before, paragraph, whole[-1], body):
            before.extend(paragraph)
        else:
            whole.append(paragraph)
            if role in _CAN_BE_CUT:
                latest[role] = paragraph
            if role == "body" and paragraph.last.tag.element:
                by_tag[paragraph.last.page, paragraph.last.tag.element] = paragraph
    return whole


def _is_aside(paragraph: Paragraph, before: Paragraph) -> bool:
    """Text in another size, or a scrap, that cannot be the end of a sentence left open."""
    last, first = before.last, paragraph.first
    if stopped(last.text) or last.margin - last.right > 6 * last.size or not before.is_wrapped:
        return False
    if first.page - last.page > _MOST_PAGES:
        return False
    scrap = len(paragraph.lines) == 1 and not stopped(first.text) and first.width < 0.6 * last.width
    goes_on = first.text[0].islower() and abs(first.left - last.left) < first.size
    return abs(first.size - last.size) > 0.08 * last.size or (
        scrap and not goes_on and not GOES_ON.match(first.text)
    )


def _resumes(before: Paragraph, after: Paragraph, between: Paragraph, body: Body) -> bool:
    a, b = before.last, after.first
    if b.page - a.page > _MOST_PAGES or between.role == "equation":
        return False
    if stopped(a.text) and not (b.text[0].islower() or GOES_ON.match(b.text)):
        return False
    if a.page == b.page and is_under(a, b):
        if between is before:
            return False
        body = body._replace(
            pitch=(b.y - a.y) / a.size
        )  # the gap is that of the figure between them
    return runs_on([a] if a is before.first else [before.first, a, a], b, body)
