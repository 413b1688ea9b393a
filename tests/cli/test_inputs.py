import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

ROOT = Path(__file__).parents[2]
ENV = os.environ | {"PYTHONPATH": str(ROOT), "LC_ALL": "C"}
TEXT = "Rain fell on the town all night. The river rose over its banks. Schools stayed shut.\n"
PLUGIN = """
import os, time
from summarizer import plugins

@plugins.weight
def late(sentences):
    if "crash" in sentences[0].text:
        os._exit(9)
    if "sleep" in sentences[0].text:
        open("asleep", "w").close()
        time.sleep(600)
    return [10**sentence.index for sentence in sentences]
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("b.txt", "a [1].txt", "~$a.txt"):
        Path(name).write_text(TEXT)
    Path("mine.py").write_text(PLUGIN)


def start(arguments):
    command = [sys.executable, "-m", "summarizer", "summarize", *arguments.split()]
    return subprocess.Popen(command, env=ENV, stdout=subprocess.PIPE, stderr=subprocess.PIPE)


@pytest.mark.parametrize(
    ("pattern", "files"), [("*.txt", ["a [1].txt", "b.txt"]), ("a [1].*", ["a [1].txt"])]
)
def test_patterns_are_expanded(run, pattern, files):
    lines = run("summarize", "--each", pattern)[1].splitlines()
    assert [json.loads(line)["file"] for line in lines] == files


def test_a_pattern_without_a_match_is_named(run):
    assert run("keywords", "*.pdf") == (1, "", "youyaku: *.pdf: No file matches this pattern.\n")


@pytest.mark.parametrize("flags", [[], ["--each"]])
def test_a_column_is_chosen_and_notices_go_to_standard_error(run, flags):
    rows = [
        f"{n},The staff at desk {n} were kind and quick to help.,Please open room {n} on Sundays."
        for n in range(9)
    ]
    Path("survey.csv").write_text("\n".join(["id,Praise,Wishes", *rows]))
    status, out, error = run("summarize", "survey.csv", *flags)
    assert (status, "Sundays" in out) == (0, False)
    assert error.startswith("youyaku: survey.csv: ")
    assert "Wishes" in error
    assert "Sundays" in run("summarize", "survey.csv", "--column", "Wishes", *flags)[1]


def test_a_plugin_reaches_every_job_and_a_crash_costs_one_file():
    Path("crash.txt").write_text("A crash. " + TEXT)
    flags = "--each --jobs 2 --plugin mine.py --method late --sentences 1"
    out, error = start(f"{flags} b.txt crash.txt b.txt b.txt").communicate()
    first, crashed, *others = map(json.loads, out.splitlines())
    assert [line["text"] for line in (first, *others)] == ["Schools stayed shut."] * 3
    assert (crashed["code"], error.count(b"\n")) == ("worker_died", 1)


@pytest.mark.skipif(os.name != "posix", reason="signals")
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143)])
def test_ending_the_command_ends_its_workers_and_leaves_no_file(name, status):
    Path("sleep.txt").write_text("To sleep. " + TEXT)
    flags = "--each --jobs 2 --plugin mine.py --method late -o out.jsonl"
    with start(f"{flags} sleep.txt sleep.txt sleep.txt") as command:
        while not os.path.exists("asleep") and command.poll() is None:
            time.sleep(0.05)
        before, workers = set(os.listdir()), psutil.Process(command.pid).children()
        command.send_signal(getattr(signal, name))
        assert (command.communicate(), command.returncode) == ((b"", b""), status)
    assert (len(workers), psutil.wait_procs(workers, 30)[1]) == (2, [])
    assert set(os.listdir()) == {file for file in before if not file.endswith(".tmp")}
