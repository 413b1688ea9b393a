"""A PDF with highlight annotations (ISO 32000-1, 12.5.6.10), and the summary as a note."""

import io
import logging
from collections import defaultdict
from itertools import groupby

from pypdf import PageObject, PdfReader
from pypdf.generic import ArrayObject, DictionaryObject, PdfObject, TextStringObject

from summarizer.errors import SummarizerError
from summarizer.export.marking.increment import Increment, stream, value
from summarizer.export.marking.marks import Highlight, Marks
from summarizer.messages import Message
from summarizer.places import Box

Point = tuple[float, float]
Colour = tuple[float, float, float]

_YELLOW: Colour = (1.0, 0.92, 0.42)
_COLOURS: dict[str | None, Colour] = {
    "aim": (0.68, 0.85, 1.0),
    "problem": (1.0, 0.75, 0.73),
    "method": (0.87, 0.78, 1.0),
    "result": (0.68, 0.93, 0.69),
    "proposal": (0.58, 0.93, 0.92),
    "decision": (1.0, 0.8, 0.56),
    "action": (1.0, 0.76, 0.9),
}
_PRINTED = 4  # an annotation's flag
_MAY_ANNOTATE = 1 << 5  # a permission of an encrypted file
_ICON, _INSET = 20, 10  # points


def mark(data: bytes, marks: Marks) -> bytes:
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it reports each flaw that it mends
    reader = PdfReader(io.BytesIO(data))
    if reader.is_encrypted and not (reader.user_access_permissions or 0) & _MAY_ANNOTATE:
        raise SummarizerError("mark_forbidden")
    if _entry(_entry(reader.root_object, "/Perms"), "/DocMDP") is not None:
        marks.lines.append(("", Message("export_certified").text(marks.language)))
    update = Increment(data, reader)
    annotations: dict[int, list[dict[str, object]]] = defaultdict(list)
    annotations[1].append(_note(update, reader.pages[0], marks))
    for highlight in marks.highlights:
        for number, boxes in groupby(highlight.boxes, lambda box: box.page):
            page = reader.pages[number - 1]
            annotations[number].append(_highlight(update, page, list(boxes), highlight))
    for number, new in annotations.items():
        page = reader.pages[number - 1]
        common = {"/Type": "/Annot", "/F": _PRINTED, "/P": page.indirect_reference}
        common["/T"] = TextStringObject(Message("export_author").text(marks.language))
        _append(update, page, [update.add(value(common | each)) for each in new])
    return _checked(
        update.written(), {number: len(new) for number, new in annotations.items()}, data
    )


def _entry(parent: PdfObject | None, key: str) -> PdfObject | None:
    parent = parent and parent.get_object()
    return parent[key] if isinstance(parent, DictionaryObject) and key in parent else None


def _append(update: Increment, page: PageObject, new: list[PdfObject]) -> None:
    earlier = _entry(page, "/Annots")
    annotations = [*(earlier if isinstance(earlier, ArrayObject) else ()), *new]
    assert page.indirect_reference is not None
    update.replace(page.indirect_reference, value({**dict(page.items()), "/Annots": annotations}))


def _highlight(
    update: Increment, page: PageObject, boxes: list[Box], highlight: Highlight
) -> dict[str, object]:
    # The corners are in the order that Acrobat writes, which viewers expect, not the standard's.
    quads = [
        [_point(page, x, y) for y in (box.top, box.bottom) for x in (box.left, box.right)]
        for box in boxes
    ]
    colour = _COLOURS.get(highlight.facet, _YELLOW)
    rectangles = (_bounds(quad) for quad in quads)
    shapes = " ".join(f"{x:.2f} {y:.2f} {r - x:.2f} {t - y:.2f} re" for x, y, r, t in rectangles)
    corners = [point for quad in quads for point in quad]
    multiplying = {"/ExtGState": {"/Multiply": {"/Type": "/ExtGState", "/BM": "/Multiply"}}}
    drawing = f"/Multiply gs {_fill(colour)} {shapes} f"
    return {
        "/Subtype": "/Highlight",
        "/QuadPoints": [number for point in corners for number in point],
        "/C": colour,
        **({"/Contents": TextStringObject(highlight.note)} if highlight.note else {}),
        **_appearance(update, _bounds(corners), drawing, multiplying),
    }


def _note(update: Increment, page: PageObject, marks: Marks) -> dict[str, object]:
    """An icon in the top left corner, which opens to show the summary."""
    (x, y), (far_x, far_y) = _point(page, 0, 0), _point(page, 1, 1)
    x += _INSET if x < far_x else -_INSET - _ICON
    y += _INSET if y < far_y else -_INSET - _ICON
    rules = " ".join(f"{x + 4:.2f} {y + rise:.2f} {_ICON - 8} 1 re" for rise in (5, 9.5, 14))
    drawing = f"{_fill(_YELLOW)} {x:.2f} {y:.2f} {_ICON} {_ICON} re f 0.3 g {rules} f"
    lines = [marks.title, *(text + place for text, place in marks.lines)]
    return {
        "/Subtype": "/Text",
        "/Name": "/Note",
        "/C": _YELLOW,
        "/Subj": TextStringObject(marks.title),
        "/Contents": TextStringObject("\n".join(lines)),
        **_appearance(update, (x, y, x + _ICON, y + _ICON), drawing, {}),
    }


def _appearance(
    update: Increment, area: tuple[float, ...], drawing: str, resources: object
) -> dict[str, object]:
    """Without one, some viewers and printers show nothing."""
    form = {"/Type": "/XObject", "/Subtype": "/Form", "/BBox": area, "/Resources": resources}
    return {"/Rect": area, "/AP": {"/N": update.add(stream(drawing.encode(), form))}}


def _point(page: PageObject, across: float, down: float) -> Point:
    """From fractions of the page as it is shown to the page's own coordinates."""
    media, crop = (
        _bounds([(float(box[0]), float(box[1])), (float(box[2]), float(box[3]))])
        for box in (page.mediabox, page.cropbox)
    )
    left, bottom = max(media[0], crop[0]), max(media[1], crop[1])
    right, top = min(media[2], crop[2]), min(media[3], crop[3])
    for _ in range(int(page.rotation) // 90 % 4):
        across, down = down, 1 - across
    return left + across * (right - left), top - down * (top - bottom)


def _bounds(points: list[Point]) -> tuple[float, float, float, float]:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _fill(colour: Colour) -> str:
    return " ".join(map(str, colour)) + " rg"


def _checked(copy: bytes, added: dict[int, int], original: bytes) -> bytes:
    """A damaged file can be mended differently by each program, and lose the update."""
    from pypdfium2.raw import FPDFPage_GetAnnotCount

    from summarizer.reading.pdf.library import opened

    number = max(added)
    with opened(original) as document:
        expected = len(document), FPDFPage_GetAnnotCount(document[number - 1]) + added[number]
    with opened(copy) as document:
        if (len(document), FPDFPage_GetAnnotCount(document[number - 1])) != expected:
            raise SummarizerError("mark_failed", reason="xref")
    return copy
