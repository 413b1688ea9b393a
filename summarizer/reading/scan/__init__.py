"""Scans: images, and the pages of a PDF that have no usable text, read by OCR.

The caller's process only hands out the work. OCR has workers of its own, at a low priority, and
each page takes its turn there, so one long scan holds up neither other files nor other scans.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from summarizer import isolation
from summarizer.errors import SummarizerError
from summarizer.limits import MAX_OCR_PAGES
from summarizer.reading import pictures
from summarizer.reading.guard import apart, guarded, refusing
from summarizer.reading.request import Request
from summarizer.reading.scan.lines import Sheet
from summarizer.source import Source

# A worker that has loaded the models is large, so it does not stay long.
_OCR = isolation.Pool(places=min(isolation.CORES, 2), memory=3e9, seconds=120, linger=30)
_PIXELS_A_POINT = 200 / 72
_LEAST_AREA, _MOST_AREA = 3_800_000, 8_700_000  # pixels: A4 at 200 and at 300 dpi


def read(data: bytes, request: Request) -> Source:
    """An image file."""
    count = len(apart(pictures.pixel_sizes, data))
    if count > MAX_OCR_PAGES:
        raise SummarizerError("ocr_too_many_pages", pages=count, limit=MAX_OCR_PAGES)
    sheets = _recognize(data, "scan", range(1, count + 1), request)
    if not any(sheet.lines for sheet in sheets.values()):
        raise SummarizerError("picture_without_text")
    source: Source = apart(_lay_out, "of_pictures", sheets, replace(request, progress=None))
    return source


def read_pdf(data: bytes, request: Request) -> Source:
    quiet = replace(request, progress=None)
    found = apart(_lay_out, "of_pdf", data, quiet, None)
    if isinstance(found, list):
        found = apart(_lay_out, "of_pdf", data, quiet, _recognize(data, "pdf", found, request))
    assert isinstance(found, Source)
    return found


def _recognize(
    data: bytes, format: str, numbers: Sequence[int], request: Request
) -> dict[int, Sheet]:
    sheets: list[Sheet] = []

    def report() -> None:
        if request.progress:
            request.progress(len(sheets), len(numbers))

    def recognize(number: int, watch: isolation.Watch) -> Sheet:
        return _OCR.run(guarded, _sheet, data, format, number, watch=watch)

    with refusing():
        for sheet in isolation.in_threads(recognize, numbers, _OCR.places, report):
            sheets.append(sheet)
    report()
    return dict(zip(numbers, sheets, strict=True))


# What follows runs in workers.


def _sheet(data: bytes, format: str, number: int) -> Sheet:
    import numpy as np
    import psutil

    with suppress(psutil.AccessDenied):  # it is lower already
        psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 15))
    from summarizer.reading.scan.page import recognize

    width, height = pictures.sizes(data, format)[number - 1]
    if format == "pdf":
        area = max(width * height * _PIXELS_A_POINT**2, _LEAST_AREA)
    else:
        area = float(np.prod(pictures.pixel_sizes(data)[number - 1]))
    pixels = round((min(area, _MOST_AREA) * width / height) ** 0.5)
    return recognize(np.asarray(pictures.draw(data, format, number, max(1, pixels))))


def _lay_out(function: str, *args: object) -> Any:
    """Call into `layout`, which the caller's process need not import."""
    from summarizer.reading.scan import layout

    return getattr(layout, function)(*args)
