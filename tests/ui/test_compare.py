import gzip
import json
from dataclasses import replace
from functools import partial

import numpy as np
import pytest
import streamlit as st

from summarizer import SummarizerError, samples
from summarizer.evaluation import contenders
from summarizer.evaluation.corpus import parse_corpus, read_corpus
from summarizer.evaluation.trial import evaluate
from summarizer.explain import intrinsic
from summarizer.explain.trade_off import is_quick, trade_off
from summarizer.methods import configure
from summarizer.ui.compare import entries, overview
from summarizer.ui.compare.bench import Bench
from summarizer.ui.compare.lineup import Entrant
from summarizer.ui.state.text import Text
from summarizer.ui.state.workspace import Workspace


@pytest.fixture(autouse=True)
def work():
    st.session_state.workspace = Workspace.of_sample("news")
    st.session_state.workspace.language = "en"
    yield st.session_state.workspace
    st.session_state.clear()


@pytest.fixture(scope="module")
def long_text():
    words = np.random.default_rng(0).zipf(1.3, (1700, 8)) % 500
    return Text([" ".join(f"The {' '.join(f'w{k}x' for k in row)}." for row in words)])


def test_custom_entries_that_differ_have_different_keys_and_names(monkeypatch):
    monkeypatch.setenv("YOUYAKU_MODELS", json.dumps({"word-vectors": ["/secret/a.bin"]}))
    changes = [
        {},
        {"mmr_lambda": 0.35},
        {"pos": "noun,verb"},
        {"links": "unweighted"},
        {"threshold": 0.2},
        {"similarity": "word-vectors"},
        {"similarity": "word-vectors", "model": "/secret/a.bin"},
        {"selection": "exact"},
        {"selection": "exact", "time_limit": 3},
        {"selection": "greedy", "gamma": 5},
    ]
    every = [configure("lexrank", **change) for change in changes]
    keys = list(map(entries.key_of, every))
    assert list(map(entries.settings_of, keys)) == every
    assert len(set(keys)) == len(set(map(entries.describe, every))) == len(every)
    assert not any("secret" in key or "," in key for key in keys)


def test_a_setting_without_effect_makes_no_new_entry():
    assert entries.key_of(configure("lexrank", gamma=9)) == entries.key_of(configure("lexrank"))


@pytest.mark.parametrize(
    "key",
    [
        "magic",
        "custom~x",
        "custom~weight:magic",
        "custom~query:a",
        "custom~model:0",
        "custom~alpha:7",
    ],
)
def test_a_key_that_makes_no_sense_is_dropped(key):
    assert entries.settings_of(key) is None


def test_many_picks_are_counted_and_have_a_whole_curve(long_text):
    settings = configure("lexrank", ratio=0.2)
    run = overview.run(long_text, settings)
    pick_map = overview.overview(long_text, [(Entrant("lexrank", "A", "LexRank", settings), run)])[
        -1
    ]
    assert pick_map["note"].startswith("340 of 1,700")
    assert pick_map["note"].endswith("The first 300 are listed.")
    assert not is_quick(run.summary)
    points = trade_off(run.pipeline, run.summary)
    assert (points[0].low, points[-1].high, len(points)) == (0, 1, 11)
    assert points[0].diversity > points[-1].diversity
    assert points[0].representativeness < points[-1].representativeness


@pytest.mark.parametrize("count", [1, 2, 1600])
def test_redundancy_takes_in_every_pick(long_text, count):
    similarity = long_text.pipeline.similarity(configure("lexrank"))
    block = similarity.dense()[:count, :count] * (1 - np.eye(count))
    assert intrinsic.redundancy(similarity, range(count)) == pytest.approx(block.max(axis=1).mean())


def test_each_point_of_the_curve_is_what_its_lambda_gives():
    pipeline, settings = Text.of_sample("report").pipeline, configure("lexrank", sentences=4)
    for point in trade_off(pipeline, pipeline.run(settings)):
        for value in (point.low, point.high):
            summary = pipeline.run(replace(settings, mmr_lambda=value))
            picks = [step.index for step in summary.steps]
            weight = intrinsic.representativeness(summary.weights, picks)
            assert point.representativeness == pytest.approx(weight)


def test_a_card_says_where_its_picks_are_from():
    summary = Text.of_sample("storm-en").pipeline.run(configure("lead", sentences=3))
    runs = overview.card("", summary)["runs"]
    assert "".join(run["text"] for run in runs) == summary.text
    assert [run["where"][:10] for run in runs] == [f"Document {n}" for n in "123"]


def test_an_interrupted_run_goes_on_and_ends_as_the_library_does(monkeypatch):
    corpus, task, calls = samples.corpus("en"), configure(sentences=2), []
    bench = Bench("samples", read_corpus(corpus))
    everyone = contenders.lineup({"auto": task}, task)
    everyone["auto"] = partial(lambda run, *given: calls.append(1) or run(*given), everyone["auto"])
    entered = {name: (name, contender) for name, contender in everyone.items()}
    monkeypatch.setattr("summarizer.ui.compare.bench._REPORT_EVERY", -1)
    with pytest.raises(ZeroDivisionError):
        bench.advance(entered, lambda done: 1 / (2 - done))
    assert len(bench.evaluation(entered, "f", task.budget).items) == 2
    bench.advance(entered, lambda done: None)
    assert len(calls) == len(corpus)
    expected = evaluate(corpus, "auto", sentences=2, score="f")
    assert bench.evaluation(entered, "f", task.budget).to_csv() == expected.to_csv()


@pytest.mark.parametrize(
    ("size", "count", "cause"), [(10**6, 10**6, "1 MB"), (10**7, 5, "5 items")]
)
def test_a_corpus_past_the_pages_limits_is_refused(size, count, cause):
    data = gzip.compress(b'{"documents": "Bees fly.", "references": "Bees."}\n' * 30_000)
    with pytest.raises(SummarizerError, match=cause):
        parse_corpus("big.jsonl.gz", data, size, count)
