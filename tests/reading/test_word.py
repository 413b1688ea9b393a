import io
import zipfile

import pytest

from summarizer import SummarizerError
from summarizer.reading import load_bytes

NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"


def docx(body, prologue="", **parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        xml = f'{prologue}<document xmlns="{NAMESPACE}"><body>{body}</body></document>'
        for name, content in {"word/document.xml": xml, **parts}.items():
            archive.writestr(name, content)
    return file.getvalue()


def r(text):
    return f"<r><t>{text}</t></r>"


def p(text):
    return f"<p>{r(text)}</p>"


BOX = f"<txbxContent>{p('Box.')}</txbxContent>"
FIELD = r"<r><fldChar/><instrText>EQ \* jc2 \o\ad(\s\up 9(あめ),雨)</instrText><fldChar/></r>"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (f"<p>{r('A ')}<del><r><delText>b</delText></r></del><ins>{r('c.')}</ins></p>", ["A c."]),
        (f"<p><moveFrom>{r('A.')}</moveFrom><moveTo>{r('B.')}</moveTo></p>", ["B."]),
        (f"<p><pPr><rPr><del/></rPr></pPr>{r('One ')}</p>{p('line.')}", ["One line."]),
        (
            f"<p>{r('A.')}<r><Choice>{BOX}</Choice><Fallback>{BOX}</Fallback></r></p>",
            ["A.", "Box."],
        ),
        (f"<p><r><ruby><rt>{r('あめ')}</rt><rubyBase>{r('雨')}</rubyBase></ruby></r></p>", ["雨"]),
        (f"<p>{FIELD}{r('だ。')}</p>", ["雨だ。"]),
        (
            f"<p><r><rPr><vanish/></rPr><t>No.</t></r><hyperlink>{r('Yes.')}</hyperlink></p>",
            ["Yes."],
        ),
        (f"<p><pPr><pStyle val='TOC1'/></pPr>{r('A 1')}</p><sdt>{p('A')}</sdt>", ["A"]),
        (f"<tbl><tr><tc>{p('a')}</tc><tc>{p('1')}</tc></tr></tbl>{p('B.')}", ["a\t1", "B."]),
        (f"<tbl><tr><tc>{p('A.')}</tc><tc>{p('B.')}</tc></tr></tbl>", ["A.", "B."]),
    ],
    ids=range(10),
)
def test_text_as_it_reads(body, expected):
    assert load_bytes(docx(body), "a.docx").text.strip().split("\n\n") == expected


def test_footnotes_follow_the_body():
    parts = {
        "word/_rels/document.xml.rels": "<a><b Type='x/footnotes' Target='notes.xml'/></a>",
        "word/notes.xml": f"<footnotes><footnote>{p('Note.')}</footnote></footnotes>",
    }
    assert load_bytes(docx(p("Body."), **parts), "a.docx").text == "Body.\n\nNote.\n"


def test_bombs_are_refused():
    entity = docx(p("&a;"), '<!DOCTYPE document [<!ENTITY a "text">]>')
    for data, code in (docx(" " * 21_000_000), "file_inflates"), (entity, "file_corrupt"):
        with pytest.raises(SummarizerError) as caught:
            load_bytes(data, "a.docx")
        assert caught.value.code == code
