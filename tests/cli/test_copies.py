import os
import shutil
from pathlib import Path

import docx
import pytest
from pypdf import PdfReader

FILES = Path(__file__).parents[1] / "reading/files"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    os.mkdir("other")
    shutil.copy(FILES / "en-two-columns-chromium.pdf", "other/a.pdf")
    for name, file in {
        "a.pdf": "en-writer.pdf",
        "b.docx": "en-writer.docx",
        "c.txt": "en.txt",
    }.items():
        shutil.copy(FILES / file, name)


def files():
    return {path.as_posix(): path.read_bytes() for path in Path().rglob("*.*")}


def test_a_pdf_comes_back_with_highlights(run):
    assert run("summarize", "a.pdf", "-o", "marked.pdf") == (0, "", "")
    marks = [
        each.get_object()
        for page in PdfReader("marked.pdf").pages
        for each in page.annotations or ()
    ]
    assert "/Highlight" in {mark["/Subtype"] for mark in marks}


def test_word_to_word_is_the_users_document_unless_the_export_is_asked_for(run):
    run("summarize", "b.docx", "-o", "marked.docx")
    run("summarize", "b.docx", "--format", "docx", "-o", "export.docx")
    own, marked, export = (
        {style.name for style in docx.Document(name).styles}
        for name in ("b.docx", "marked.docx", "export.docx")
    )
    assert own <= marked
    assert not own <= export


@pytest.mark.parametrize(
    ("arguments", "copies"),
    [
        ("a.pdf other/a.pdf -o m.pdf", ["m-a.pdf", "m-a-2.pdf"]),
        ("a.pdf b.docx -o out/", ["out/a-marked.pdf", "out/b-marked.docx"]),
    ],
)
def test_each_of_several_files_comes_back(run, arguments, copies):
    before = files()
    status, _, error = run("summarize", *arguments.split())
    assert (status, files().keys() - before.keys()) == (0, set(copies))
    assert before.items() <= files().items()
    assert all(Path(copy).name in error for copy in copies)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("b.docx -o m.pdf", "ends in .docx"),
        ("a.pdf c.txt -o m.pdf", "c.txt"),
        ("c.txt -o out/", "c.txt"),
        ("a.pdf b.docx --format marked", "folder"),
        ("a.pdf m-a.pdf -o m.pdf", "is an input"),
    ],
)
def test_a_copy_that_cannot_be_made_changes_nothing(run, arguments, cause):
    shutil.copy("a.pdf", "m-a.pdf")
    before = files()
    status, _, error = run("summarize", *arguments.split())
    assert (status, error.count("\n"), files()) == (1, 1, before)
    assert cause in error
