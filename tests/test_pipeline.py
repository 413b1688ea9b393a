import subprocess
import sys

import numpy as np
import pytest

from summarizer import SummarizerError, summarize
from summarizer.methods import METHODS, configure
from summarizer.pipeline import Pipeline
from summarizer.selection import SELECTIONS
from summarizer.similarity import SIMILARITIES
from summarizer.text.document import analyse
from summarizer.weight import WEIGHTS

TEXT = (
    "池の白鳥\n\n町の池に白鳥が来た。白鳥は池で冬を越す。町は池の周りに柵を立てた。\n"
    "柵は木でできている。はい。商店街は白鳥の菓子を売り出した。"
)
ODD = {
    "nul": "雨\0が降る。\0\0道\ud800がぬれた。",
    "one-word": "Rain",
    "stop-words": "It is. He was. So it is.",
    "symbols": "!!! ??? 123.",
    "emoji": "😊😊😊",
    "headings": "# One\n\n# Two",
    "brackets": "雨だ。" + "（「" * 20_000 + "風だ。",
    "closed-brackets": "雨だ。" + "あ（あ。）" * 10_000,
    "spaces": "雨だ" + " " * 100_000 + "風だ。雪だ。",
    "dots": "It rains. Yes" + "." * 50_000,
    "one-script": "雨だ。" + "ア" * 5_000,
    "accents": "It rains. A" + "\u0301\u0316" * 30_000,
    "copies": "雨が降って道がぬれた。" * 1500,
    "french": "Il pleut. La route est mouillée.",
}


def indices(summary):
    return [sentence.index for sentence in summary.sentences]


@pytest.mark.parametrize("weight", WEIGHTS)
@pytest.mark.parametrize("similarity", [name for name, e in SIMILARITIES.items() if not e.extra])
def test_every_combination_honours_pins_and_exclusions(similarity, weight):
    pipeline = Pipeline(analyse(TEXT))
    for selection in SELECTIONS:
        choices = {"similarity": similarity, "weight": weight, "selection": selection}
        summary = pipeline.run(configure("lexrank", pin=[5], exclude=[1], **choices))
        picks = indices(summary)
        assert len(picks) == 3 and picks == sorted(picks)
        assert 5 in picks and not {0, 1} & set(picks)
        assert len(summary.weights) == 7
        assert np.isfinite(summary.weights).all() and (summary.weights >= 0).all()


@pytest.mark.parametrize("name", ODD)
def test_odd_input_gets_a_summary_from_every_method(name):
    pipeline = Pipeline(analyse(ODD[name]))
    for method in METHODS:
        summary = pipeline.run(configure(method))
        assert summary.text
        assert np.isfinite(summary.weights).all()


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "empty"),
        ([], "empty"),
        (" \n\0\ufeff", "empty"),
        ("あ" * 1_000_000, "no_boundary"),
        ("「" * 300_000, "no_boundary"),
        ("a" * 10_000_001, "too_long"),
        ("비가 왔다. 길이 젖었다.", "unsupported_language"),
        ("Идёт дождь. Дорога мокрая.", "unsupported_language"),
        (
            "今天下雨了，路上的人很少。我们在家里看书，没有出去玩，晚上才去买菜。",
            "unsupported_language",
        ),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_what_cannot_be_summarized_says_why(text, code):
    with pytest.raises(SummarizerError) as caught:
        summarize(text, "lexrank")
    assert caught.value.code == code


def test_a_quadratic_method_is_refused_before_any_work():
    document = analyse("雨が降る。" * (WEIGHTS["betweenness"].limit + 1))
    with pytest.raises(SummarizerError, match="lexrank"):
        Pipeline(document).run(configure("lexrank", weight="betweenness"))
    assert "words" not in vars(document)


def test_a_heading_is_picked_only_when_pinned():
    assert 0 not in indices(summarize(TEXT, "lead", sentences=9))
    assert summarize(TEXT, "lead", sentences=2, pin=[0]).text == "池の白鳥\n町の池に白鳥が来た。"


def test_position_counts_within_each_document():
    summary = summarize(["Bees fly. Owls hunt.", "Cats nap. Dogs dig."], "lead", sentences=2)
    assert [(s.document, s.text) for s in summary.sentences] == [(0, "Bees fly."), (1, "Cats nap.")]


def test_lead_with_mmr_passes_over_a_near_repeat():
    text = "The old bridge is shut. The old bridge is shut today. Ferries run hourly."
    assert indices(summarize(text, "lead", sentences=2, mmr_lambda=0.5)) == [0, 2]


def test_a_reused_pipeline_gives_what_a_fresh_one_does():
    pipeline = Pipeline(analyse(TEXT))
    changes = [{}, {"pos": "verb"}, {"threshold": 0.3}, {"query": "柵"}, {"alpha": 0.1}, {}]
    for method in METHODS:
        for change in changes:
            reused, fresh = (
                pipeline.run(configure(method, **change)),
                summarize(TEXT, method, **change),
            )
            assert reused.steps == fresh.steps


def test_importing_the_library_loads_no_interface():
    code = "import sys, summarizer; print({'streamlit', 'plotly', 'pyvis'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
