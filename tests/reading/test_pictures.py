import io
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfWriter

from summarizer import Source, SummarizerError, load
from summarizer.reading import load_bytes
from summarizer.reading.pictures import page_image, page_sizes

FILES = Path(__file__).parent / "files"


def shown(source, page=1, width=400):
    return np.asarray(Image.open(io.BytesIO(page_image(source, page, width))).convert("L"))


def as_scan(image, format, **options):
    image.save(file := io.BytesIO(), format, **options)
    return Source("a", "", [], format="scan", data=file.getvalue())


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_the_boxes_of_a_turned_and_cropped_pdf_cover_the_print_of_its_picture(turn):
    writer = PdfWriter(FILES / "en-writer.pdf")
    page = writer.pages[0].rotate(turn)
    page.cropbox.lower_left = (10, 5)
    writer.write(file := io.BytesIO())
    source = load_bytes(file.getvalue(), "a.pdf")
    grey = shown(source, width=600)
    height, width = grey.shape
    assert np.divide(*page_sizes(source)[0]) == pytest.approx(width / height, abs=0.01)
    covered = np.zeros_like(grey, bool)
    for number, *box in source.boxes(0, len(source.text)):
        left, top, right, bottom = np.multiply(box, [width, height] * 2).astype(int)
        covered[top - 1 : bottom + 2, left - 1 : right + 2] |= number == 1
    assert width == 600
    assert covered[grey < 128].mean() > 0.85  # the running head is not in the text
    assert covered.mean() < 0.6


@pytest.mark.parametrize("format", ["JPEG", "PNG", "TIFF", "WEBP"])
def test_a_photograph_is_turned_as_its_camera_says(format):
    image, exif = Image.new("L", (200, 100), 255), Image.Exif()
    image.paste(0, (0, 0, 50, 50))
    exif[0x0112] = 6  # a quarter turn clockwise
    source = as_scan(image, format, exif=exif)
    grey = shown(source, width=100)
    assert (grey.shape, page_sizes(source)) == ((200, 100), [(595, 1190)])
    assert grey[20, 80] < 50 < grey[20, 20]


@pytest.mark.parametrize(
    ("mode", "colour", "grey"), [("RGBA", (0, 0, 0, 0), 255), ("I;16", 2**15, 128), ("1", 0, 0)]
)
def test_every_kind_of_pixel_is_drawn_on_white(mode, colour, grey):
    assert shown(as_scan(Image.new(mode, (9, 9), colour), "PNG")).mean() == pytest.approx(
        grey, abs=2
    )


def test_a_tiff_has_pages():
    second = Image.new("L", (10, 20), 255)
    source = as_scan(Image.new("L", (10, 10)), "TIFF", save_all=True, append_images=[second])
    assert len(page_sizes(source)) == 2
    assert shown(source, 2).min() > 250


@pytest.mark.parametrize(
    ("file", "page"), [("en-writer.pdf", 0), ("en-writer.pdf", 99), ("en.txt", 1)]
)
def test_a_page_that_is_not_there(file, page):
    with pytest.raises(SummarizerError, match="no page"):
        page_image(load(FILES / file), page, 100)
