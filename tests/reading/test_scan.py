import io
import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader, PdfWriter
from pypdf.generic import DecodedStreamObject, NameObject
from rapidfuzz import fuzz

from summarizer import SummarizerError, load, split_sentences
from summarizer.limits import MAX_OCR_PAGES
from summarizer.reading import load_bytes, pictures
from summarizer.reading.request import Request
from summarizer.text.ja.misreadings import mended

FILES = Path(__file__).parent / "files"


def picture(name, page=1, turn=0.8):
    data = (FILES / name).read_bytes()
    width = round(pictures.sizes(data, "pdf")[page - 1][0] * 200 / 72)
    image = pictures.draw(data, "pdf", page, width)
    return image.rotate(turn, Image.Resampling.BICUBIC, expand=True, fillcolor="white")


def saved(image, format, **options):
    image.save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def joined(*files):
    writer = PdfWriter()
    for data in files:
        writer.append(io.BytesIO(data))
    writer.write(file := io.BytesIO())
    return file.getvalue()


def whole_sentences(name, page=1):
    source = load(FILES / name)
    return [
        sentence.text
        for sentence in split_sentences(source)
        if sentence.kind == "sentence"
        and {box.page for box in source.boxes(sentence.start, sentence.end)} == {page}
    ]


@pytest.mark.parametrize(
    ("name", "turn", "format"),
    [
        ("ja-two-columns-chromium.pdf", 0.8, "PDF"),
        ("ja-vertical-chromium.pdf", -0.8, "PNG"),
        ("ja-vertical-chromium.pdf", 181, "JPEG"),
        ("en-two-columns-chromium.pdf", 91, "JPEG"),
    ],
)
def test_a_scan_gives_its_sentences_and_their_places(name, turn, format):
    image = picture(name, turn=turn)
    source = load_bytes(saved(image, format), "scan")
    read = [sentence.text for sentence in split_sentences(source) if sentence.kind == "sentence"]
    wanted = whole_sentences(name)
    assert len(wanted) >= 3
    missed = [one for one in wanted if max(fuzz.ratio(one, each) for each in read) < 95]
    # One page cannot show that what stands above a column is a running head.
    assert len(missed) <= ("vertical" in name), read
    assert all(block.ocr for block in source.blocks)
    grey = np.asarray(image.convert("L"))
    for _, *box in source.boxes(0, len(source.text)):
        left, top, right, bottom = np.multiply(box, image.size * 2).astype(int)
        assert (grey[top:bottom, left:right] < 128).mean() > 0.02


def test_scanned_pages_among_others_are_read_with_progress():
    scan = saved(picture("en-one-column-chromium.pdf"), "PDF")
    own = (FILES / "ja-writer.pdf").read_bytes()
    steps = []
    source = load_bytes(joined(scan, own), "a.pdf", Request(progress=lambda *s: steps.append(s)))
    assert (steps[0], steps[-1], source.notices) == ((0, 1), (1, 1), ())
    assert {block.ocr for block in source.blocks} == {True, False}
    for block in source.blocks:
        assert block.ocr == (source.anchor_at(block.start).page == 1)


def test_progress_can_cancel():
    def cancel(done, total):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        load_bytes(saved(picture("ja-writer.pdf"), "PNG"), "a.png", Request(progress=cancel))


@pytest.mark.parametrize("format", ["PDF", "TIFF"])
def test_too_many_pages_are_refused_before_any_is_read(format):
    sheet = Image.effect_noise((60, 80), 80)
    data = saved(sheet, format, save_all=True, append_images=[sheet] * MAX_OCR_PAGES)
    with pytest.raises(SummarizerError) as caught:
        load_bytes(data, "scan", Request(progress=pytest.fail))
    assert caught.value.code == "ocr_too_many_pages"


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (saved(Image.new("RGB", (300, 2), "white"), "PNG"), "picture_without_text"),
        (saved(Image.effect_noise((90, 90), 80), "PNG")[:900], "picture_corrupt"),
        (b"Not a picture.", "picture_corrupt"),
        (saved(Image.new("1", (12_000, 11_000)), "PNG"), "picture_too_large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_image_is_refused_with_the_cause(data, code):
    with pytest.raises(SummarizerError) as caught:
        load_bytes(data, "a.png")
    assert caught.value.code == code


@pytest.mark.parametrize(
    ("read", "printed"),
    [
        ("プ口ンプ卜の力ードを使う.", "プロンプトのカードを使う．"),
        ("単ーモデルの入カは三カ月分だ.BERTも", "単一モデルの入力は三カ月分だ．BERTも"),
        ("グラフヘのヘッダ", "グラフへのヘッダ"),
        ("登録原簿（MF)制度", "登録原簿（MF）制度"),
        ("メモリ一ギガ、マーケティング力アップ、入口ドア", None),
        ("値は3.5で A.B. Smithの日本語.txt", None),
    ],
)
def test_look_alikes_are_told_by_their_neighbours(read, printed):
    assert mended(read) == (printed or read)


def test_a_page_whose_fonts_name_no_characters_is_read_from_its_picture():
    name = "ja-two-columns-chromium.pdf"
    writer = PdfWriter()
    page = writer.add_page(PdfReader(FILES / name).pages[0])
    for font in page["/Resources"]["/Font"].values():
        unknown = DecodedStreamObject()
        table = font["/ToUnicode"].get_data()
        unknown.set_data(re.sub(rb"(?m)<[0-9A-F]{2}([0-9A-F]{2})>$", rb"<E0\1>", table))
        font.get_object()[NameObject("/ToUnicode")] = writer._add_object(unknown)
    writer.write(file := io.BytesIO())
    source = load_bytes(file.getvalue(), name)
    assert all(block.ocr for block in source.blocks)
    assert whole_sentences(name)[0] in source.text
