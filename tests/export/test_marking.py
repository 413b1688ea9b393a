import io
import zipfile
from dataclasses import replace
from pathlib import Path

import docx
import numpy as np
import pptx
import pypdf
import pypdfium2
import pytest
from PIL import Image
from pypdf.annotations import Link
from pypdf.constants import UserAccessPermissions

from summarizer import SummarizerError, export, split_sentences, summarize
from summarizer.places import Anchor, Glyphs
from summarizer.reading import load_bytes
from summarizer.text.guess import guess

PDF = Path(__file__).parents[1] / "reading/files/en-writer.pdf"


def pinned(source, *texts):
    pins = [s.index for s in split_sentences(source) if s.text in texts]
    assert len(pins) == len(texts)
    return summarize(source, sentences=len(pins), pin=pins)


def saved(file):
    (file.write if isinstance(file, pypdf.PdfWriter) else file.save)(output := io.BytesIO())
    return output.getvalue()


def other_parts(data, *changed):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name not in changed}


def test_word_is_highlighted_in_place_under_the_summary():
    file = docx.Document()
    paragraph = file.add_paragraph("雨が降った。道は")
    paragraph.add_run("とても\tよく").bold = True
    paragraph.add_run("濡れた。傘を買った。")
    file.add_comment(paragraph.runs[1], "本当？")
    file.add_table(1, 2).cell(0, 1).text = "表"
    source = load_bytes(saved(file), "a.docx")
    summary = pinned(source, "道はとても\tよく濡れた。", "表")
    data = export.marked(summary, draft="自分の <言葉>。")
    copy = docx.Document(io.BytesIO(data))
    assert [p.text for p in copy.paragraphs] == ["要約", "自分の <言葉>。", "", paragraph.text]
    marks = [(r.text, r.bold) for r in copy.paragraphs[-1].runs if r.font.highlight_color]
    assert marks == [("道は", None), ("とても\tよく", True), ("濡れた。", None)]
    assert copy.tables[0].cell(0, 1).paragraphs[0].runs[0].font.highlight_color
    assert other_parts(data, "word/document.xml") == other_parts(source.data, "word/document.xml")


def test_a_copy_quotes_no_other_file():
    (file := docx.Document()).add_paragraph("The rent doubles in May.")
    summary = summarize([load_bytes(saved(file), "a.docx"), "Ann is paid more."], sentences=2)
    text = "".join(p.text for p in docx.Document(io.BytesIO(export.marked(summary))).paragraphs)
    assert (text.count("The rent doubles"), text.count("Ann")) == (2, 0)


def test_a_deck_is_highlighted_on_slides_and_in_notes():
    deck = pptx.Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[1])
    slide.placeholders[1].text = "Rent rose. We must move. Desks are sold.\nNobody leaves"
    slide.notes_slide.notes_text_frame.text = "Say it slowly."
    source = load_bytes(saved(deck), "a.ppsx")
    data = export.marked(pinned(source, "We must move.", "Say it slowly."))
    [copy] = pptx.Presentation(io.BytesIO(data)).slides
    marks = ".//a:r[a:rPr/a:highlight]/a:t/text()"
    assert copy._element.xpath(marks) == ["We must move."]
    assert copy.notes_slide._element.xpath(marks) == ["Say it slowly."]
    assert load_bytes(data, "b.pptx").text == source.text
    assert export.marked_kind(source)[0] == ".ppsx"


def test_picks_that_touch_stay_one_run_of_a_slide():
    deck = pptx.Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[1])
    slide.placeholders[1].text = "家賃が上がった。移転を決めた。机は売る。誰も辞めない。"
    data = export.marked(pinned(load_bytes(saved(deck), "a.pptx"), "移転を決めた。", "机は売る。"))
    [copy] = pptx.Presentation(io.BytesIO(data)).slides
    runs = copy.placeholders[1].text_frame.paragraphs[0].runs
    said = ["家賃が上がった。", "移転を決めた。机は売る。", "誰も辞めない。"]
    assert [run.text for run in runs] == said


def boxed(data, format="pdf"):
    """A source whose one sentence stands in a known part of its first page."""
    source = guess("It rained.")
    boxes = np.tile(np.float32([0.5, 0.2, 0.8, 0.3]), (len(source.text), 1))
    anchors = [Anchor(0, len(source.text), Glyphs(boxes), 1)]
    return summarize(replace(source, anchors=anchors, data=data, format=format))


def painted(data):
    """The part of the first page that is not white, but for the corners, where the note is."""
    pixels = pypdfium2.PdfDocument(data)[0].render().to_numpy()[:, :, :3].min(axis=2) < 240
    for rows in slice(35), slice(-35, None):
        pixels[rows, :35] = pixels[rows, -35:] = False
    (rows, columns), (high, wide) = np.nonzero(pixels), pixels.shape
    return columns.min() / wide, rows.min() / high, columns.max() / wide, rows.max() / high


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_a_highlight_is_where_its_text_is_shown(rotation):
    page = (writer := pypdf.PdfWriter()).add_blank_page(600, 800).rotate(rotation)
    page.cropbox = pypdf.generic.RectangleObject([50, 100, 700, 700])
    copy = export.marked(boxed(saved(writer)))
    assert painted(copy) == pytest.approx((0.5, 0.2, 0.8, 0.3), abs=0.01)


def test_a_picture_comes_back_as_a_pdf():
    Image.new("RGB", (400, 500), "white").save(picture := io.BytesIO(), "PNG")
    summary = boxed(picture.getvalue(), "scan")
    assert painted(export.marked(summary)) == pytest.approx((0.5, 0.2, 0.8, 0.3), abs=0.01)
    assert export.marked_kind(summary.document.sources[0]) == (".pdf", "application/pdf")


@pytest.mark.parametrize("kind", ["table", "stream", "RC4-128", "AES-256"])
def test_a_pdf_keeps_its_bytes_and_its_annotations(kind):
    writer = pypdf.PdfWriter(PDF, incremental=kind == "stream")
    writer.add_annotation(0, Link(rect=(0, 0, 9, 9), url="https://example.org/"))
    if "-" in kind:
        writer.encrypt("", "owner", algorithm=kind)
    summary = summarize(load_bytes(original := saved(writer), "a.pdf"), sentences=2)
    copy = export.marked(summary, draft="自分の言葉 (1)")
    assert copy.startswith(original)
    pages = pypdf.PdfReader(io.BytesIO(copy), strict=True).pages
    link, note, *highlights = [a.get_object() for page in pages for a in page.annotations or ()]
    assert link["/A"]["/URI"] == "https://example.org/"
    assert note["/Contents"] == "Summary\n自分の言葉 (1)"
    assert [each["/Subtype"] for each in highlights] == ["/Highlight"] * 2
    assert b" re f" in highlights[0]["/AP"]["/N"].get_data()
    facets = [(pick.facet or "").title() for pick in summary.sentences]
    assert [each.get("/Contents", "") for each in highlights] == facets


def test_what_cannot_be_marked_says_why():
    writer = pypdf.PdfWriter(PDF)
    writer.encrypt("", "owner", permissions_flag=UserAccessPermissions.PRINT)
    for source, code in [
        (load_bytes(saved(writer), "a.pdf"), "mark_forbidden"),
        (load_bytes(b"It rained.", "a.txt"), "mark_unsupported"),
    ]:
        with pytest.raises(SummarizerError, match=source.name) as caught:
            export.marked(summarize(source))
        assert caught.value.code == code
