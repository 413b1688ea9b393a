import numpy as np
import pytest

from summarizer.evaluation import runner, subsequence
from summarizer.evaluation.contenders import lineup
from summarizer.evaluation.corpus import Item
from summarizer.evaluation.runner import bootstrap, score_item
from summarizer.methods import Settings, configure
from summarizer.text.document import analyse

ITEM = Item("corpus", 1, "a", "en", ["Bees make honey. Cows make milk."], ["Bees work."], None)


def test_the_interval_is_near_two_standard_errors():
    values = np.random.default_rng(0).random(400)
    mean, margin = values.mean(), 1.96 * values.std() / 20
    assert bootstrap(values) == pytest.approx((mean, mean - margin, mean + margin), abs=margin / 10)


def test_one_item_has_no_spread():
    assert bootstrap(np.array([0.5])) == (0.5, 0.5, 0.5)


def test_an_item_is_analysed_once_and_lsum_only_on_request(monkeypatch):
    calls = []
    monkeypatch.setattr(runner, "analyse", lambda *given: calls.append(1) or analyse(*given))
    monkeypatch.delattr(subsequence, "union")
    contenders = lineup({name: configure(name) for name in ("lexrank", "textrank")}, Settings())
    score_item(contenders, ["rouge1", "rougeL"], ITEM)
    assert len(calls) == 1
