import pickle
import sys

import numpy as np
import pytest
from scipy.sparse import csr_array

from summarizer import SummarizerError, plugins, summarize
from summarizer.methods import METHODS, configure
from summarizer.pipeline import Pipeline
from summarizer.similarity import SIMILARITIES
from summarizer.table import Entry
from summarizer.text.document import analyse
from summarizer.weight import WEIGHTS

TEXT = "Bees need water. Clover covers hills. Honey fills jars. Bees turn clover into honey."
HUB = [[1, 0.9, 0, 0], [0.9, 1, 0.8, 0.7], [0, 0.8, 1, 0], [0, 0.7, 0, 1]]


@pytest.fixture(autouse=True)
def tables():
    saved = [(table, dict(table)) for table in (METHODS, WEIGHTS, SIMILARITIES)]
    yield
    for table, entries in saved:
        table.clear()
        table.update(entries)


def pick(*arguments, **options):
    return summarize(TEXT, *arguments, sentences=1, **options).sentences[0].index


def jars(sentences):
    return ["jars" in sentence.text for sentence in sentences]


@pytest.mark.parametrize("weight", [[0, 1, 5, 2], np.array([0, 1, 5, 2]), jars])
def test_a_weight_is_scores_or_a_function(weight):
    assert pick(weight=weight) == 2


@pytest.mark.parametrize(
    "similarity", [HUB, csr_array(HUB), lambda _: HUB, lambda a, b: HUB[a.index][b.index]]
)
def test_a_similarity_is_a_matrix_or_a_function(similarity):
    assert pick("lexrank", similarity=similarity) == 1
    assert pick(similarity=similarity, weight=lambda _, matrix: matrix.sum(axis=1)) == 1


@pytest.mark.parametrize("stage", ["weight", "similarity"])
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda good: good[:3], "wrong length"),
        (lambda good: -good, "negative"),
        (lambda good: good * np.nan, "nan"),
        (lambda good: "high", "other than numbers"),
        (lambda good: None, "other than numbers"),
        (lambda good: 1 / 0, "ZeroDivisionError"),
    ],
)
def test_a_bad_result_names_the_method(stage, spoil, cause):
    def my_idea(sentences):
        return spoil(np.ones(4) if stage == "weight" else np.ones((4, 4)))

    with pytest.raises(SummarizerError, match=f"{stage} “my_idea”.*{cause}") as caught:
        pick(**{stage: my_idea})
    assert "my_idea" in caught.value.message("ja")


def test_two_functions_of_one_name_are_not_confused_by_the_cache():
    pipeline = Pipeline(analyse(TEXT))
    for index in range(4):
        settings = configure(weight=lambda _, i=index: np.eye(4)[i], sentences=1)
        assert pipeline.run(settings).steps[0].index == index


def test_own_settings_reach_another_process():
    settings = pickle.loads(pickle.dumps(configure(weight=jars, sentences=1)))
    assert Pipeline(analyse(TEXT)).run(settings).steps[0].index == 2


def test_a_weight_named_like_a_similarity_keeps_that_one_s_limit():
    WEIGHTS["lcs"] = Entry(WEIGHTS["lead"].function)
    with pytest.raises(SummarizerError, match="limit of 3,000"):
        summarize("It rained. " * 3001, weight="lcs", similarity="lcs")


def test_a_plugin_adds_methods(tmp_path):
    (file := tmp_path / "ideas.py").write_text(
        "from summarizer import plugins\n"
        "@plugins.weight\n"
        "def late(sentences): return [s.index for s in sentences]\n"
        "plugins.method('late-top', weight='late', selection='top')\n"
    )
    plugins.load(file)
    assert pick("late") == pick("late-top") == pick("lead", weight="late") == 3


def test_a_plugin_can_import_a_file_beside_it(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.path", list(sys.path))
    (tmp_path / "my_scores.py").write_text("def late(sentences): return range(len(sentences))")
    (file := tmp_path / "ideas.py").write_text(
        "from summarizer import plugins\nfrom my_scores import late\nplugins.weight(late)"
    )
    plugins.load(file)
    assert pick("late") == 3


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("x = 1\n1 / 0", "line 2 with ZeroDivisionError"),
        ("x = 1\ndef (", "line 2 with SyntaxError"),
        ("x = 1", "adds no method"),
        ("import summarizer\nsummarizer.plugins.method('auto')", "built-in"),
    ],
)
def test_a_bad_plugin_is_one_line(tmp_path, code, cause):
    (file := tmp_path / "bad.py").write_text(code)
    with pytest.raises(SummarizerError, match=f"bad.py: .*{cause}"):
        plugins.load(file)
