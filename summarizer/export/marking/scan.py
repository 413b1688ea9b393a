"""A picture of a page, handed back as a PDF with annotations."""

import io

from summarizer.export.marking import pdf
from summarizer.export.marking.marks import Marks
from summarizer.reading import pictures

_DPI = 300


def mark(data: bytes, marks: Marks) -> bytes:
    file = io.BytesIO()
    for number, (width, _) in enumerate(pictures.sizes(data, "scan"), 1):
        page = pictures.draw(data, "scan", number, round(width / 72 * _DPI))
        page.save(file, "PDF", append=number > 1, resolution=page.width / width * 72, quality=85)
    return pdf.mark(file.getvalue(), marks)
