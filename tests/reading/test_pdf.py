"""Layouts that the files from other programs lack, drawn line by line."""

import pytest

from summarizer.reading import load_bytes
from summarizer.reading.pdf.hyphens import Joiner

LEFT = [
    "The first column starts here and",
    "it runs on for several lines, and",
    "then it goes over to the top of",
]
RIGHT = ["the second column, where it ends", "after a few more words have been", "set down."]


def pdf(*pages, matrix="1 0 0 1"):
    """Each page is a list of (x, y, size, text)."""
    kids = " ".join(f"{3 + 2 * i} 0 R" for i in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"]
    for page in pages:
        drawing = f"{matrix} 0 0 cm " + " ".join(
            f"BT /F {size} Tf {x} {y} Td ({text}) Tj ET" for x, y, size, text in page
        )
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents {len(objects) + 2} 0 R"
            "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>",
            f"<</Length {len(drawing)}>>stream\n{drawing}\nendstream",
        ]
    body = "".join(f"{i} 0 obj\n{content}\nendobj\n" for i, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R>>\n%%EOF".encode()


def column(x, lines, top=700):
    return [(x, top - 14 * i, 11, line) for i, line in enumerate(lines)]


def paragraphs(*pages, **options):
    return load_bytes(pdf(*pages, **options), "a.pdf").text.strip().split("\n\n")


@pytest.mark.parametrize("order", [(0, 1, 2, 3, 4, 5), (0, 3, 1, 4, 2, 5), (3, 4, 5, 0, 1, 2)])
def test_columns_in_any_drawing_order(order):
    lines = column(60, LEFT) + column(260, RIGHT)
    title = (60, 740, 18, "A title that spans both of the columns")
    assert paragraphs([title, *(lines[i] for i in order)]) == [title[3], " ".join(LEFT + RIGHT)]


def test_turned_page():
    page = column(60, LEFT + RIGHT, top=-100)
    assert paragraphs(page, matrix="0 1 -1 0") == [" ".join(LEFT + RIGHT)]


def test_sentence_crosses_a_footnote_a_page_number_and_a_running_head():
    head = (60, 770, 9, "Journal of Examples, vol. 3")
    first = [head, *column(60, LEFT), (60, 90, 8, "1 A footnote."), (300, 40, 9, "Page 1 of 2")]
    second = [head, *column(60, RIGHT), (300, 40, 9, "Page 2 of 2")]
    assert paragraphs(first, second) == [" ".join(LEFT + RIGHT), "1 A footnote."]


def test_numbered_headings_at_the_top_of_pages_stay():
    pages = [[(60, 750, 18, f"Chapter {n}"), *column(60, LEFT + RIGHT)] for n in (1, 2)]
    assert paragraphs(*pages)[::2] == ["Chapter 1", "Chapter 2"]


def test_lines_of_notes_stay_apart():
    notes = ["Budget talk", "We went through all of the figures for last year", "Sales are up"]
    assert paragraphs(column(60, notes)) == notes


@pytest.mark.parametrize(
    ("lines", "joined"),
    [
        (["a summa-", "rization of it"], "a summarization of it"),
        (["a well-", "known fact"], "a well-known fact"),
        (["the data-", "base is a database"], "the database is a database"),
        (["to co-", "operate, we co-operate"], "to co-operate, we co-operate"),
        (["the Franco-", "German border"], "the Franco-German border"),
        (["state-of-the-", "art"], "state-of-the-art"),
        (["pages 10-", "12"], "pages 10-12"),
        (["日本語の", "行とLED", "照明"], "日本語の行とLED照明"),
    ],
)
def test_hyphens(lines, joined):
    ending = Joiner(lines).ending
    assert "".join(map(ending, lines, lines[1:])) + lines[-1] == joined
