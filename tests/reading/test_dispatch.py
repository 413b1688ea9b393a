import io
import zipfile

import pytest
from PIL import Image

from summarizer import SummarizerError
from summarizer.reading import load_bytes
from summarizer.reading.formats import reader_for

OLE = b"\xd0\xcf\x11\xe0" + bytes(600)


def archive(*names, mimetype=None):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as made:
        if mimetype:
            made.writestr("mimetype", f"application/{mimetype}")
        for name in names:
            made.writestr(name, "x")
    return file.getvalue()


def picture(format):
    Image.new("RGB", (20, 20)).save(file := io.BytesIO(), format)
    return file.getvalue()


def stream(name):
    return OLE + f"{name}\0".encode("utf-16-le")


@pytest.mark.parametrize("name", ["stdin", "wrong.pdf", "wrong.doc"])
@pytest.mark.parametrize(
    ("data", "reader"),
    [
        (archive("[Content_Types].xml", "word/document.xml"), "word"),
        (archive("[Content_Types].xml", "ppt/presentation.xml"), "powerpoint"),
        (archive("[Content_Types].xml", "xl/workbook.xml"), "spreadsheet"),
        (b"\xef\xbb\xbfWEBVTT\r\n\r\n", "subtitles"),
        (b"1\r\n00:00:01,000 --> 00:00:02,000\r\nHello", "subtitles"),
        (b"<!DOCTYPE html><p>Hello", "html"),
        (b"\n%PDF-1.7", "pdf"),
        *((picture(format), "scan") for format in ("PNG", "JPEG", "TIFF", "WEBP")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_content_chooses_the_reader(data, name, reader):
    assert reader_for(data, name) == reader


@pytest.mark.parametrize(
    "text", ["ID3 tags name songs.", "BMW makes cars.", "PK shoot-out", "1\n2\n3", "GIF files"]
)
def test_text_that_begins_like_a_signature_is_text(text):
    assert reader_for(text.encode(), "stdin") == "plain"


@pytest.mark.parametrize(
    ("name", "data", "english", "japanese"),
    [
        ("stdin", archive("a.xhtml", mimetype="epub+zip"), "EPUB", "PDF に変換"),
        ("stdin", archive(mimetype="vnd.oasis.opendocument.text"), ".odt", ".docx"),
        ("a.docx", archive(mimetype="vnd.oasis.opendocument.spreadsheet"), ".ods", ".xlsx"),
        ("a.pages", archive("Index/Document.iwa"), "Apple Pages", ".docx"),
        ("a.zip", archive("word/notes.txt"), "ZIP", "展開"),
        ("stdin", archive("[Content_Types].xml", "xl/workbook.bin"), ".xlsb", ".xlsx"),
        ("a.docx", stream("WordDocument"), "Word 97-2003", ".docx"),
        ("stdin", stream("Workbook"), "Excel 97-2003", ".xlsx"),
        ("a.ppt", stream("WordDocument"), "PowerPoint 97-2003", ".pptx"),
        ("a.jtd", OLE, "Ichitaro", "一太郎"),
        ("a.xlsx", stream("EncryptedPackage"), "password", "パスワード"),
        ("a.doc", rb"{\rtf1 Hello.}", "RTF", ".docx"),
        ("a.jpg", b"\0\0\0\x18ftypheic" + bytes(9), "HEIC", "JPEG"),
        ("stdin", b"ID3\3" + bytes(9), "audio", "音声"),
        ("a.m4a", b"\0\0\0\x18ftypisom" + bytes(9), "audio", "文字起こし"),
        ("stdin", b"\0\0\0\x18ftypisom" + bytes(9), "video", "動画"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_format_is_refused_by_its_own_name(name, data, english, japanese):
    with pytest.raises(SummarizerError) as caught:
        load_bytes(data, name)
    assert english in caught.value.message("en")
    assert japanese in caught.value.message("ja")


def test_a_readers_own_failure_is_one_line(monkeypatch):
    monkeypatch.setattr("summarizer.reading.plain.read", lambda *_: [][0])
    with pytest.raises(SummarizerError, match=r"a.txt: The file could not be read \(IndexError\)"):
        load_bytes(b"Rain fell.", "a.txt")
