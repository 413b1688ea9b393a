"""Boxes lie where a viewer draws the words."""

import io
from pathlib import Path

import numpy as np
import pypdfium2 as pdfium
import pytest

from summarizer.reading import pdf as reader
from summarizer.reading.request import Request
from tests.reading.pdf.drawing import PROSE, WHOLE, column, pdf, read, sentences, text

FILES = Path(__file__).parents[1] / "files"
MADE = sorted(FILES.glob("??-*.pdf"))


def inked(data):
    """The bounds of the ink on the first page as it is shown, as fractions."""
    with pdfium.PdfDocument(data) as document:
        dark = np.asarray(document[0].render(grayscale=True).to_pil().convert("L")) < 200
    rows, columns = np.flatnonzero(dark.any(axis=1)), np.flatnonzero(dark.any(axis=0))
    return np.array([columns[0], rows[0], columns[-1], rows[-1]]) / (dark.shape[::-1] * 2)


def placed_again(data, *matrix):
    with pdfium.PdfDocument(data) as old, pdfium.PdfDocument.new() as new:
        for i, page in enumerate(old):
            form = old.page_as_xobject(i, new).as_pageobject()
            form.transform(pdfium.PdfMatrix(*matrix))
            sheet = new.new_page(*(2 * side for side in page.get_size()))
            sheet.insert_obj(form)
            sheet.gen_content()
        new.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize("drawn", ["1 0 0 1 0 0", "0 1 -1 0 800 100", "-1 0 0 -1 600 1000"])
def test_rotated_and_cropped(rotation, drawn):
    page = [f"{drawn} cm", *column(100, PROSE, top=600)]
    data = pdf(page, entries=f"/Rotate {rotation}/CropBox[40 50 580 760]")
    source = reader.read(data, Request())
    assert source.text.strip() == WHOLE
    boxes = np.array(source.boxes(0, len(WHOLE)))[:, 1:]
    assert len(boxes) == len(PROSE)
    assert [*boxes.min(axis=0)[:2], *boxes.max(axis=0)[2:]] == pytest.approx(inked(data), abs=0.01)


def test_one_word():
    source = read([text(60, 700, "It holds 10", ("6", 7, 4), " ferries.")])
    (box,) = source.boxes(source.text.index("ferries"), source.text.index("."))
    alone = inked(pdf([text(118.2, 700, "ferries")]))
    assert box[1:] == pytest.approx(alone, abs=0.006)


def test_vertical_line():
    (box,) = read([text(500, 700, "開館時間を延ばした。", font="vertical")]).boxes(0, 4)
    assert box[1:] == pytest.approx(
        np.array([494.5, 100, 505.5, 144]) / [600, 800, 600, 800], abs=0.005
    )


def test_sentence_over_two_pages():
    source = read(column(60, PROSE[:3]), column(60, PROSE[3:]))
    first, crossing, last = sentences(source)
    assert (first.page, crossing.page, last.page) == (1, 1, 2)
    assert [box.page for box in source.boxes(crossing.start, crossing.end)] == [1, 1, 2]


@pytest.mark.parametrize("path", MADE, ids=lambda path: path.name)
def test_every_character_has_its_own_box(path):
    source = reader.read(path.read_bytes(), Request())
    assert all(len(a.origin.boxes) == a.end - a.start for a in source.anchors)
    assert all(source.boxes(i, i + 1) for i, c in enumerate(source.text) if not c.isspace())


def test_pages_placed_again_smaller_and_elsewhere():
    """Chromium names some glyphs by /ActualText, and PDFium misplaces those within a form."""
    data = (FILES / "ja-one-column-chromium.pdf").read_bytes()
    again = reader.read(placed_again(data, 0.7, 0, 0, 0.7, 200, 150), Request())
    body = [s.text for s in sentences(reader.read(data, Request())) if s.kind == "sentence"]
    assert [s.text for s in sentences(again) if s.text in body] == body
