"""Pages from the lines that OCR found on a picture."""

from collections.abc import Iterable, Sequence

import numpy as np

from summarizer.reading.pdf.page import Boxes, Font, Line, Page, Tag, even_out_sizes, turned

_PAPER = 595  # points: a picture's shorter side is taken to be as long as that of A4


def page_of(
    number: int, width: float, height: float, lines: Iterable[tuple[str, Sequence[float], Boxes]]
) -> Page:
    """Each line is its text, its box on the upright picture, and its characters' `Glyphs` boxes.

    The picture's size and the lines' boxes are in any one unit. The lines are in any order.
    """
    found = [line for line in lines if line[0].strip()]
    scale = _PAPER / min(width, height)
    width, height = width * scale, height * scale
    boxes = np.array([box for _, box, _ in found], np.float32).reshape(-1, 4) * np.float32(scale)
    wide, tall = (boxes[:, 2:] - boxes[:, :2]).T
    page = Page(number, width, height, ocr=True)
    page.vertical = bool(tall[tall > 2 * wide].sum() > wide[wide > 2 * tall].sum())
    if page.vertical:
        boxes, page.width, page.height = turned(boxes, width, height, -1), height, width
    for (text, _, glyphs), (left, top, right, bottom) in zip(found, boxes.tolist(), strict=True):
        start, end = len(text) - len(text.lstrip()), len(text.rstrip())
        size = max(1, round(0.8 * min(bottom - top, 2 * (right - left)), 1))
        place = left, right, (top + bottom) / 2, size
        line = Line(
            text[start:end], glyphs[start:end], *place, Font(), False, 0, False, 0, 0, Tag()
        )
        across = end - start > 2 and bottom - top > 2 * (right - left)
        (page.sideways if across else page.lines).append(line)
    even_out_sizes(page.lines)
    return page
