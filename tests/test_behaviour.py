"""The cases of cases/behaviour.jsonl that concern splitting, ranking and selection."""

import json
import os
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

from summarizer import SummarizerError, split_sentences, summarize
from summarizer.methods import METHODS
from summarizer.text.alignment import word_spans
from summarizer.text.document import analyse

LINES = (Path(__file__).parent / "cases/behaviour.jsonl").read_text("utf-8").splitlines()
TEXTS = {case["id"]: case["text"] for case in map(json.loads, LINES)}
FACILITY = {"method": "submodular", "objective": "facility-location"}
every_method = pytest.mark.parametrize("method", METHODS)


def test_backtracking():
    text = TEXTS["backtracking"]
    assert "".join(s.text for s in split_sentences(text)).replace(" ", "") == text.replace(" ", "")


def test_offsets():
    text = TEXTS["offsets"]
    sentences = split_sentences(text)
    assert [text[s.start : s.end] for s in sentences] == text.split("\r\n")
    assert all(a.end < b.start for a, b in pairwise(sentences))


def test_spaces_lost():
    text = TEXTS["spaces-lost"]
    document = analyse(text)
    for sentence in document.sentences:
        words = document.words.of(sentence.index)
        found = [sentence.text[start:end] for start, end in word_spans(sentence.text, words)]
        assert found == [word.surface for word in words]
    assert "Solar Lamp" in summarize(text, "lead").text


def test_stale_nodes():
    text = TEXTS["stale-nodes"]
    words = analyse(text).words.of(0)
    assert words == analyse(text.partition("。")[0] + "。").words.of(0)
    assert {("赤い", "adjective"), ("走る", "verb")} <= {(w.surface, w.pos) for w in words}


@every_method
def test_short_text(method):
    assert len(summarize(TEXTS["short-text"], method, ratio=0.2).sentences) == 1


@every_method
def test_no_punctuation(method):
    assert summarize(TEXTS["no-punctuation"], method).text
    with pytest.raises(SummarizerError, match="No sentence fits"):
        summarize(TEXTS["no-punctuation"], method, chars=5)


@pytest.mark.parametrize("method", ["lexrank", "textrank"])
def test_uniform_scores(method):
    weights = summarize(TEXTS["uniform-scores"], method).weights
    assert weights[-1] > weights[:-1].max()


@pytest.mark.parametrize("method", ["lexrank", "lexrank-threshold", "textrank"])
def test_non_finite(method):
    weights = summarize(TEXTS["non-finite"], method).weights
    assert (weights >= 0).all()
    assert weights.sum() == pytest.approx(1)


@pytest.mark.parametrize("options", [{"method": "lexrank", "mmr_lambda": 0.5}, FACILITY])
def test_duplicates(options):
    summary = summarize(TEXTS["duplicates"], sentences=3, **options)
    assert len({sentence.text for sentence in summary.sentences}) == 3


def test_zero_gain_repeat():
    steps = summarize(TEXTS["zero-gain-repeat"], sentences=4, **FACILITY).steps
    assert sorted(step.index for step in steps) == [0, 1, 2, 3]
    assert (np.diff([step.score for step in steps]) <= 1e-9).all()


def test_determinism():
    code = (
        "import sys, summarizer as s; from summarizer.methods import METHODS; t = sys.argv[1];"
        "print([s.summarize(t, m, sentences=2).steps for m in METHODS], s.keywords(t))"
    )
    command = [sys.executable, "-c", code, TEXTS["determinism"]]
    runs = {subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": n}) for n in "12"}
    assert len(runs) == 1


@pytest.mark.parametrize("method", ["lexrank", "textrank", "centroid", "submodular"])
def test_ties_go_to_the_earlier_sentence(method):
    summary = summarize(TEXTS["determinism"], method, sentences=2)
    assert [sentence.index for sentence in summary.sentences] == [0, 1]
