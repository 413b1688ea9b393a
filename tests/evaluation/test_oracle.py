import random
from collections import Counter
from itertools import combinations

import pytest

from summarizer import rouge
from summarizer.budget import Budget
from summarizer.evaluation.oracle import oracle
from summarizer.methods import Settings, configure
from summarizer.text.document import analyse

WORDS = ["cat", "dog", "owl", "bee", "fox"]


def sentence(generator):
    return " ".join(generator.choices(WORDS, k=generator.randint(3, 7))).capitalize() + "."


def grams(text, n):
    words = text.lower().rstrip(".").split()
    return Counter(tuple(words[i : i + n]) for i in range(len(words) - n + 1))


def recall(sentences, references, n):
    found = sum((grams(s.text, n) for s in sentences), Counter())
    wanted = [grams(reference, n) for reference in references]
    return sum((found & counts).total() for counts in wanted) / sum(map(Counter.total, wanted))


def length(sentences, measure):
    text = " ".join(s.text for s in sentences)
    return {"sentences": len(sentences), "words": len(text.split()), "chars": len(text)}[measure]


@pytest.mark.parametrize("n", [1, 2])
@pytest.mark.parametrize(
    "budget", [Budget("sentences", 2), Budget("words", 11), Budget("chars", 50)]
)
def test_against_brute_force(budget, n):
    generator, task = random.Random(n), Settings(budget=budget)
    for _ in range(10):
        document = analyse(" ".join(sentence(generator) for _ in range(8)))
        references = [sentence(generator) for _ in range(3)]
        best = max(
            recall(picks, references, n)
            for size in range(1, 5)
            for picks in combinations(document.sentences, size)
            if length(picks, budget.measure) <= budget.amount
        )
        exact, greedy = (oracle(document, references, task, n, s) for s in ("exact", "greedy"))
        assert exact.value == pytest.approx(best)
        assert best / 2 <= greedy.value <= best + 1e-9 <= greedy.upper_bound + 1e-6
        for summary in (exact, greedy):
            assert summary.value == pytest.approx(recall(summary.sentences, references, n))
            assert length(summary.sentences, budget.measure) <= budget.amount


def test_japanese():
    document = analyse("猫が眠っている。大雨で川があふれた。住民が避難した。")
    reference = "大雨で川が氾濫した。"
    summary = oracle(document, reference, configure(chars=12))
    assert summary.text == "大雨で川があふれた。"
    assert summary.value == pytest.approx(rouge(summary.text, reference)["rouge2"].recall)


def test_pins_and_exclusions():
    document = analyse("Cats sleep often. Dogs bark loudly. Dogs bark too. Owls hunt mice.")
    summary = oracle(document, "Dogs bark loudly.", configure(sentences=2, pin=3, exclude=1))
    assert [s.index for s in summary.sentences] == [2, 3]


@pytest.mark.parametrize("selection", ["greedy", "exact"])
@pytest.mark.parametrize("reference", ["Birds fly south.", "Cats"])
def test_nothing_to_match(reference, selection):
    document = analyse("Cats sleep often. Dogs bark loudly.")
    summary = oracle(document, reference, configure(words=3), selection=selection)
    assert (summary.text, summary.value) == ("Cats sleep often.", 0)
