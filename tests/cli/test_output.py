"""What the command writes is whole and of the format that its name says, or it is not written."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from summarizer.cli.streams import output

ROOT = Path(__file__).parents[2]
JA = ROOT / "tests/reading/files/ja.txt"
posix = pytest.mark.skipif(os.name != "posix", reason="file size limits, links and modes")


def with_a_full_disk(*arguments, **options):
    def limit():
        import resource

        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    command = [sys.executable, "-B", *arguments]
    return subprocess.run(command, cwd=ROOT, stderr=subprocess.PIPE, preexec_fn=limit, **options)


@posix
def test_a_failed_write_leaves_the_earlier_file(tmp_path):
    (out := tmp_path / "a.html").write_text("earlier")
    result = with_a_full_disk("-m", "summarizer", "summarize", JA, "-o", out)
    assert (result.returncode, result.stderr.count(b"\n")) == (1, 1)
    assert (out.read_text(), os.listdir(tmp_path)) == ("earlier", ["a.html"])


@posix
@pytest.mark.parametrize("flags", [[], ["-u"]])
def test_a_short_write_to_standard_output_is_an_error(tmp_path, flags):
    with open(tmp_path / "out", "wb") as out:
        result = with_a_full_disk(*flags, "-m", "summarizer", "summarize", JA, stdout=out)
    assert (result.returncode, result.stderr.count(b"\n")) == (1, 1)


def test_an_interrupt_leaves_the_earlier_file(tmp_path):
    (out := tmp_path / "a.txt").write_text("earlier")
    with pytest.raises(KeyboardInterrupt), output(str(out)) as stream:
        stream.write(b"half")
        raise KeyboardInterrupt
    assert (out.read_text(), os.listdir(tmp_path)) == ("earlier", ["a.txt"])


@posix
def test_a_link_and_permissions_stay(run, tmp_path):
    (private := tmp_path / "private.txt").touch(0o600)
    (link := tmp_path / "link.txt").symlink_to(private)
    assert run("summarize", JA, "-o", link)[0] == 0
    assert link.is_symlink()
    assert private.read_text(encoding="utf-8") == run("summarize", JA)[1]
    assert private.stat().st_mode & 0o777 == 0o600


def test_a_device_is_written_not_replaced(run):
    assert run("summarize", JA, "-o", os.devnull) == (0, "", "")
    assert not os.path.isfile(os.devnull)


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("summarize", "x.xlsx"),
        ("summarize", "x.png"),
        ("summarize", "x.pptx"),
        ("summarize --format text", "x.docx"),
        ("summarize --format html", "x.pdf"),
        ("summarize --each", "x.docx"),
        ("keywords", "k.docx"),
        ("keywords", "k.html"),
    ],
)
def test_nothing_is_written_under_another_formats_name(run, tmp_path, command, name):
    status, _, error = run(*command.split(), JA, "-o", tmp_path / name)
    assert (status, error.count("\n"), os.listdir(tmp_path)) == (1, 1, [])
    assert Path(name).suffix in error


@pytest.mark.parametrize(
    ("name", "flags", "format"),
    [("a.outline.txt", [], "outline"), ("notes", [], "text"), ("a.v2", ["--format=json"], "json")],
)
def test_names_that_are_taken(run, tmp_path, name, flags, format):
    assert run("summarize", JA, *flags, "-o", tmp_path / name)[0] == 0
    expected = run("summarize", JA, "--format", format)[1]
    assert (tmp_path / name).read_text(encoding="utf-8") == expected
