import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from summarizer import keywords, summarize
from summarizer.cli import COMMANDS
from summarizer.cli.options import OPTIONS

ROOT = Path(__file__).parents[2]
JA, EN = (str(ROOT / f"tests/reading/files/{name}.txt") for name in ("ja", "en"))
TEXT = Path(JA).read_text(encoding="utf-8")


def process(*arguments, **options):
    command = [sys.executable, "-m", "summarizer", *arguments]
    return subprocess.run(command, cwd=ROOT, stderr=subprocess.PIPE, **options)


def test_same_summary_as_the_library(run):
    expected = summarize(TEXT, "textrank", chars=150, mmr_lambda=0.2, pin=[2, 4], pos=["verb"])
    flags = "--method textrank --chars 150 --mmr_lambda 0.2 --pin 2 --pin 4 --pos 動詞"
    assert run("summarize", *flags.split(), JA) == (0, expected.text + "\n", "")


def test_every_option_has_both_flags(run):
    _, usage, _ = run("summarize", "--help")
    for name in OPTIONS:
        assert f"--{name} " in usage
        assert f"--{name.replace('_', '-')} " in usage


def test_overview(run):
    status, usage, _ = run()
    assert status == 0
    assert all(name in usage for name in COMMANDS)


def test_files_among_flags_make_one_summary(run):
    _, out, _ = run("summarize", JA, "--format", "json", JA)
    assert {s["document"] for s in json.loads(out)["source_sentences"]} == {0, 1}


def test_standard_input(run, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(TEXT.encode("cp932"))))
    assert run("summarize")[1] == summarize(TEXT).text + "\n"


@pytest.mark.parametrize(
    ("name", "start"), [("a.DOCX", b"PK"), ("a.html", b"<!doc"), ("a.json", b"{"), ("a.md", b"##")]
)
def test_format_follows_the_output_name(run, tmp_path, name, start):
    assert run("summarize", EN, "-o", tmp_path / name) == (0, "", "")
    assert (tmp_path / name).read_bytes().startswith(start)


@pytest.mark.parametrize("command", [["summarize"], ["summarize", "--each"], ["keywords"]])
def test_input_is_never_overwritten(run, tmp_path, command):
    (source := tmp_path / "a.txt").write_text(TEXT, encoding="utf-8")
    os.link(source, tmp_path / "b.txt")
    assert run(*command, source, "-o", tmp_path / "b.txt")[0] == 1
    assert source.read_text(encoding="utf-8") == TEXT


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["summarise"], "invalid choice"),
        (["summarize", "missing.txt"], "missing.txt"),
        (["summarize", JA, "--sentences", "x"], "--sentences"),
        (["summarize", JA, "--sentences", "1", "--chars", "9"], "only one"),
        (["summarize", JA, "--method", "magic"], "lexrank"),
        (["summarize", JA, "--chars", "2"], "shortest"),
        (["summarize", JA, "-o", "missing/a.txt"], "Cannot write"),
        (["summarize", JA, "-o", "missing/a.pdf"], "docx"),
        (["summarize", JA, JA, "--each", "--ratio", "7"], "ratio"),
        (["summarize", JA, "--each", "--format", "html"], "JSON Lines"),
        (["summarize", JA, "--each", "--jobs", "0"], "jobs"),
        (["keywords", JA, "--count", "0"], "count"),
    ],
)
def test_an_error_is_one_line(run, arguments, cause):
    status, out, error = run(*arguments)
    assert (status > 0, out, error.count("\n")) == (True, "", 1)
    assert cause in error


def test_errors_follow_the_locale(run, monkeypatch):
    monkeypatch.setenv("LC_ALL", "ja_JP.UTF-8")
    assert "見つかりません" in run("summarize", "missing.txt")[2]


def test_each_reports_a_bad_file_and_goes_on(run):
    arguments = "summarize", "--each", JA, "missing.txt", EN
    status, out, error = run(*arguments)
    first, bad, last = map(json.loads, out.splitlines())
    assert (status, error.count("\n")) == (1, 1)
    assert (first["text"], bad["code"], last["file"]) == (summarize(TEXT).text, "file_missing", EN)
    parallel = process(
        *arguments, "--jobs", "2", "--progress", stdout=subprocess.PIPE, env=os.environ
    )
    assert parallel.stdout.decode() == out
    assert b"3/3" in parallel.stderr


def test_keywords(run):
    expected = [keyword.text for keyword in keywords(TEXT, count=4)]
    assert run("keywords", JA, "--count", 4)[1].splitlines() == expected
    listed = json.loads(run("keywords", JA, "--count", 4, "--format", "json")[1])
    assert [keyword["text"] for keyword in listed] == expected


def test_output_is_utf8_in_any_locale():
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONIOENCODING": "ascii"}
    result = process("summarize", input=TEXT.encode(), stdout=subprocess.PIPE, env=ascii_only)
    assert result.stdout.decode() == summarize(TEXT).text + "\n"


def test_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    result = process("summarize", EN, stdout=writer)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")
