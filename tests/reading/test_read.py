import io
import pickle
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from summarizer import SummarizerError, split_sentences
from summarizer.reading import EXTENSIONS, load_bytes, read
from summarizer.reading.request import Request

FILES = Path(__file__).parent / "files"
MADE = sorted(FILES.glob("??-*.*"))
CLEAN = {name: (FILES / f"{name}.txt").read_text(encoding="utf-8") for name in ("ja", "en")}


def sentences(text):
    return [(sentence.text, sentence.kind) for sentence in split_sentences(text)]


def picture(format):
    Image.new("RGB", (20, 20)).save(file := io.BytesIO(), format)
    return file.getvalue()


@pytest.mark.parametrize("path", MADE, ids=lambda path: path.name)
def test_files_from_other_programs_give_the_clean_sentences(path):
    clean = CLEAN[path.name[:2]]
    if "vertical" in path.name:  # Chromium's vertical text does not record a half-width space
        clean = clean.replace(" ", "")
    assert sentences(read(path)) == sentences(clean)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((CLEAN["ja"], e) for e in ("utf-8", "utf-8-sig", "euc_jp", "iso2022_jp", "utf-16")),
        (CLEAN["ja"], "utf-16-le"),
        (unicodedata.normalize("NFD", CLEAN["ja"]), "utf-8"),
        ("髙橋さんは①の資料を読んだ。\n価格は100～200円だ。", "cp932"),
        ("会議は中止。\n", "euc_jp"),
        ("氏名　年齢　住所\n山田太郎　30　東京都港区\n", "euc_jp"),
        ("The naïve one won.\n", "cp1252"),
        ("It’s “£5” — a café.\n", "cp1252"),
        ("Plain words. " * 20_000 + "最後だけ日本語で書いてある。", "utf-8"),
    ],
    ids=lambda value: value[:12],
)
def test_encodings_and_line_ends(text, encoding, newline):
    assert load_bytes(text.replace("\n", newline).encode(encoding), "A.TXT").text == text


@pytest.mark.parametrize("name", ["stdin", "wrong.txt"])
@pytest.mark.parametrize("file", ["en-writer.pdf", "en-writer.docx"])
def test_content_outranks_the_name(file, name):
    assert load_bytes((FILES / file).read_bytes(), name).text == read(FILES / file)


def test_colour_codes_are_not_text():
    assert load_bytes("\x1b[1;32m雨\x1b[0mが降った。".encode(), "stdin").text == "雨が降った。"


def test_html_without_a_name():
    assert load_bytes(b"<!DOCTYPE html><p>It <b>rained</b>.", "stdin").text == "It rained.\n"


@pytest.mark.parametrize(
    ("name", "data", "code"),
    [
        *((f"a{extension}", b"", "file_empty") for extension in EXTENSIONS),
        ("a.html", b"<script>x()</script>", "file_empty"),
        ("a.txt", bytes(range(256)) * 9, "file_binary"),
        ("a.rtf", rb"{\rtf1 Hello.}", "file_unsupported"),
        ("a.doc", b"\xd0\xcf\x11\xe0" + bytes(600), "file_unsupported"),
        ("a.pdf", picture("PDF"), "pdf_scanned"),
        ("a.pdf", (FILES / "locked.pdf").read_bytes(), "file_locked"),
        ("a.pdf", (FILES / "en-writer.pdf").read_bytes()[:900], "file_corrupt"),
        ("a.docx", (FILES / "en-writer.docx").read_bytes()[:900], "file_corrupt"),
        ("a.html", b"<div>" * 5000 + b"Deep.", "file_too_deep"),
        ("a.md", b">" * 5000 + b"Deep.", "file_too_deep"),
        ("a.html", b"<p>" * 1_000_001, "too_much_markup"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_files_are_named_with_the_cause(name, data, code):
    with pytest.raises(SummarizerError) as caught:
        load_bytes(data, name)
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.code == code
    assert error.message("en").startswith(f"{name}: ")
    assert error.message("ja").startswith(f"{name}: ")


def test_paths_that_are_not_files(tmp_path):
    for path, code in (tmp_path, "file_is_folder"), (tmp_path / "no.txt", "file_missing"):
        with pytest.raises(SummarizerError) as caught:
            read(path)
        assert caught.value.code == code


@pytest.mark.parametrize("file", ["en.txt", "en-writer.pdf", "en-writer.docx"])
def test_limit(file):
    with pytest.raises(SummarizerError, match="limit is 100"):
        load_bytes((FILES / file).read_bytes(), file, Request(limit=100))


def test_threads_get_the_same_text():
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(read, MADE * 3)) == list(map(read, MADE)) * 3


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.sampled_from(["en-writer.pdf", "ja-writer.docx", "ja.txt"]),
    st.sampled_from(EXTENSIONS),
    st.floats(0, 1),
    st.binary(min_size=1, max_size=8),
)
def test_damage_gives_text_or_a_message(file, extension, place, noise):
    data = (FILES / file).read_bytes()
    at = int(place * len(data))
    try:
        assert load_bytes(data[:at] + noise + data[at + len(noise) :], f"a{extension}").text.strip()
    except SummarizerError as error:
        assert len(str(error).splitlines()) == 1
