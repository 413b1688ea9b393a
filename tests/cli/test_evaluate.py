import json
import subprocess
import sys
from pathlib import Path

import pytest

from summarizer import rouge, summarize

ENGLISH = {
    "lang": "en",
    "documents": ["Bees make honey. Bees turn clover into honey.", "Ships leave the old harbour."],
    "references": ["Ships leave the harbour.", "Old ships leave."],
}
JAPANESE = {
    "documents": ["猫が眠っている。大雨で川があふれた。川の近くの住民が避難した。"],
    "references": ["大雨で川が氾濫した。"],
}


@pytest.fixture
def corpus(tmp_path):
    def write(*items):
        path = tmp_path / "corpus.jsonl"
        path.write_text("\n".join(map(json.dumps, items)), encoding="utf-8")
        return path

    return write


@pytest.fixture
def scores(run, corpus):
    def scores(items, flags):
        status, out, _ = run("evaluate", corpus(*items), "--format", "json", *flags.split())
        assert status == 0
        return json.loads(out)

    return scores


def mean(report, name, variant="rouge1"):
    return report["methods"][name][variant]["mean"]


def test_the_table(run, corpus):
    methods = "--method", "textrank,auto", "--method", "lead"
    status, out, error = run("evaluate", corpus(ENGLISH, JAPANESE), "--sentences", 1, *methods)
    means, differences = (part.splitlines() for part in out.split("\n\n") if part.startswith("|"))
    header, _, *rows = (line.split()[1::2] for line in means)
    assert (status, error) == (0, "")
    assert header == ["method", "ROUGE-1", "ROUGE-2", "ROUGE-L", "characters"]
    assert [row[0] for row in rows] == ["random", "lead", "textrank", "auto", "oracle"]
    assert differences[2].startswith("| textrank − lead")
    assert differences[2].count("p = ") == 3


def test_another_systems_outputs_item_by_item(run, corpus, scores, tmp_path):
    (tmp_path / "theirs.txt").write_text("=Ships leave.\n大雨で川が氾濫した。\n", encoding="utf-8")
    flags = f"--outputs {tmp_path / 'theirs.txt'} --method lead --sentences 1"
    report = scores([ENGLISH, JAPANESE], flags)
    theirs = [row["rouge1"] for row in report["per_item"] if row["method"] == "theirs"]
    assert theirs == [4 / 7, 1]
    difference = report["differences"][0]
    assert (difference["method"], difference["minus"], difference["p"]) == ("theirs", "lead", 0.5)
    run(
        "evaluate",
        corpus(ENGLISH, JAPANESE),
        *flags.split(),
        "--per-item",
        "-o",
        tmp_path / "a.csv",
    )
    written = (tmp_path / "a.csv").read_text(encoding="utf-8")
    assert written.startswith("\ufeffid,method,rouge1")
    assert ",'=Ships leave.\n" in written


def test_latex_by_the_extension(run, corpus, tmp_path):
    run("evaluate", corpus(ENGLISH), "-o", tmp_path / "table.tex")
    assert (tmp_path / "table.tex").read_text(encoding="utf-8").count(r"\begin{tabular}") == 2


@pytest.mark.parametrize("score", ["recall", "f"])
def test_scores_are_the_librarys(scores, score):
    flags = f"--method textrank --words 9 --mmr-lambda 0.2 --metric rougeLsum --score {score}"
    report, expected = scores([ENGLISH, JAPANESE], flags), []
    for item in (ENGLISH, JAPANESE):
        summary = summarize(item["documents"], "textrank", words=9, mmr_lambda=0.2)
        scored = rouge(summary.text, item["references"], pool=True)["rougeLsum"]
        expected.append(getattr(scored, score))
    assert report["methods"]["textrank"] == {
        "rougeLsum": pytest.approx(
            {"mean": sum(expected) / 2, "low": min(expected), "high": max(expected)}
        )
    }


def test_a_query_steers_the_methods_and_not_lead(scores):
    items, flags = [ENGLISH | {"query": "ships"}], "--method lexrank --sentences 1"
    asked = scores(items, flags)
    assert (mean(asked, "lexrank"), mean(asked, "lead"), mean(asked, "oracle")) == (1, 0, 1)
    assert mean(scores(items, f"{flags} --no-query"), "lexrank") == 0
    assert mean(scores(items, f"{flags} --query clover"), "lexrank") == 0


def test_a_query_that_matches_nothing_is_dropped(scores):
    unmatched, plain = (scores([ENGLISH | {"query": q}], "--sentences 2") for q in ("zebra", None))
    assert (unmatched["query_unmatched"], unmatched["methods"]) == (1, plain["methods"])


def test_where_nothing_fits_all_score_zero(scores, run, corpus):
    both, alone = scores([JAPANESE, ENGLISH], "--chars 12"), scores([JAPANESE], "--chars 12")
    assert both["nothing_fits"] == 1
    for name in both["methods"]:
        assert mean(both, name) == mean(alone, name) / 2
    assert "1 of 2 items" in run("evaluate", corpus(JAPANESE, ENGLISH), "--chars", 12)[2]


def test_pins_bind_the_yardsticks_too(scores):
    report = scores([ENGLISH], "--sentences 1 --pin 0")
    assert {mean(report, name) for name in report["methods"]} == {0}


def test_seed_and_limit(scores):
    flags = "--sentences 1 --limit 2 --method lead --metric rouge1"
    reports = [scores([ENGLISH] * 3, f"{flags} --seed {seed}") for seed in range(8)]
    assert reports[0]["items"] == 2
    assert len({mean(report, "random") for report in reports}) > 1


def test_jobs_change_nothing(scores, corpus, tmp_path):
    def evaluate(*items):
        flags = ["--sentences=1", "--jobs=2", "--progress", "-o", tmp_path / "out.json"]
        command = [sys.executable, "-m", "summarizer", "evaluate", corpus(*items), *flags]
        return subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True).stderr

    items = [ENGLISH, JAPANESE] * 3
    assert b"6/6" in evaluate(*items)
    assert json.loads((tmp_path / "out.json").read_bytes()) == scores(items, "--sentences 1")
    error = evaluate(ENGLISH, JAPANESE | {"documents": ["Пчёлы делают мёд."]})
    assert b"Cyrillic" in error
    assert b"Traceback" not in error


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--method magic", "lexrank"),
        ("--metric bleu", "rougeLsum"),
        ("--limit 0", "limit"),
        ("--model vectors.bin", "model"),
        ("-o table.xlsx", ".csv"),
        ("--per-item -o table.tex", "CSV"),
        ("--jobs 0", "jobs"),
        ("--seed -1", "seed"),
        ("--chars 0", "chars"),
        ("--pin 9", "line 1: There is no sentence 9"),
        ("-o missing/out.json", "Cannot write"),
        ("-o corpus.jsonl", "overwritten"),
    ],
)
def test_an_error_is_one_line(run, corpus, monkeypatch, tmp_path, flags, cause):
    monkeypatch.chdir(tmp_path)
    status, out, error = run("evaluate", corpus(ENGLISH), *flags.split())
    assert (status, out, error.count("\n")) == (1, "", 1)
    assert cause in error
