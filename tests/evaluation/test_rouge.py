import json
import random
from pathlib import Path
from types import SimpleNamespace

import pytest
from rouge_score.rouge_scorer import RougeScorer

from summarizer import SummarizerError, rouge
from summarizer.evaluation import subsequence
from summarizer.evaluation.rouge import (
    VARIANTS,
    flat,
    located_tokens,
    matching_spans,
    sentence_tokens,
)
from summarizer.samples import reference_for, sample

LINES = (Path(__file__).parents[1] / "cases/behaviour.jsonl").read_text("utf-8").splitlines()
TEXTS = {case["id"]: case["text"] for case in map(json.loads, LINES)}


def random_text(generator):
    """Few distinct words, so that repeats and tied subsequences are common."""
    lines = (generator.choices("abcdef", k=generator.randint(1, 9)) for _ in range(4))
    return "\n".join(map(" ".join, list(lines)[: generator.randint(1, 4)]))


@pytest.mark.parametrize("references", [1, 3])
def test_agrees_with_rouge_score(references):
    generator, scorer = random.Random(references), RougeScorer(list(VARIANTS))
    for _ in range(200):
        candidate, *targets = (random_text(generator) for _ in range(1 + references))
        each = [scorer.score(target, candidate) for target in targets]
        for name, score in rouge(candidate, targets).items():
            # References can tie on F, and then rounding decides which one rouge-score takes.
            assert score.f == pytest.approx(scorer.score_multi(targets, candidate)[name].fmeasure)
            assert any(score == pytest.approx(tuple(scores[name])) for scores in each)


def test_agrees_with_rouge_score_given_our_japanese_tokens():
    tokenizer = SimpleNamespace(tokenize=lambda text: flat(sentence_tokens(text, "ja")))
    candidate = "大雨で川があふれた。\n住民は体育館に避難した。"
    reference = "住民が避難した。\n川は大雨で水位が上がり、あふれた。"
    expected = RougeScorer(list(VARIANTS), tokenizer=tokenizer).score(reference, candidate)
    for name, score in rouge(candidate, reference).items():
        assert 0 < score.f < 1
        assert score == pytest.approx(tuple(expected[name]))


def test_japanese_needs_no_spaces():
    text = TEXTS["rouge-japanese-zero"]
    assert set(rouge(text, text).values()) == {(1, 1, 1)}


def test_counts_are_clipped():
    score = rouge(TEXTS["rouge-clipping"], "rain fell today")["rouge1"]
    assert score == pytest.approx((2 / 4, 2 / 3, 4 / 7))


def test_lsum_ignores_the_order_of_sentences():
    scores = rouge(TEXTS["rouge-lsum"], "cats sleep often\ndogs bark loudly")
    assert (scores["rougeL"].f, scores["rougeLsum"].f) == (0.5, 1)
    assert rouge("Dogs bark. Cats sleep.", "Cats sleep. Dogs bark.")["rougeLsum"].f == 1


@pytest.mark.parametrize(
    ("candidate", "longest"), [("police shot the gunman", 3), ("the gunman shot police", 2)]
)
def test_the_gunman_of_lin_2004(candidate, longest):
    """The paper has "kill" for "shot", and does not stem."""
    scores = rouge(candidate, "police killed the gunman")
    assert (scores["rouge2"].recall, scores["rougeL"].recall) == (1 / 3, longest / 4)


def test_the_union_lcs_of_lin_2004():
    assert rouge("1 2 6 7 8\n1 3 8 9 5", "1 2 3 4 5")["rougeLsum"].recall == 4 / 5


def test_references_are_pooled_on_request():
    references = ["a b", "a a c d e f"]
    assert rouge("a b c", references)["rouge1"].recall == 2 / 2
    assert rouge("a b c", references, pool=True)["rouge1"][:2] == (4 / 6, 4 / 8)


@pytest.mark.parametrize(
    ("text", "language", "tokens"),
    [
        ("The cats' e-mail WAS killed, 3.5%.", "en", "the cat e mail was kill 3 5"),
        ("「ＡＩ」は，αを走らせた．", "ja", "ai は α を 走ら せ た"),
    ],
)
def test_tokens(text, language, tokens):
    assert flat(sentence_tokens(text, language)) == tokens.split()


@pytest.mark.parametrize("texts", [("", "a b"), ("a b", ""), ("。", "雨。")])
def test_no_words_score_zero(texts):
    assert set(rouge(*texts).values()) == {(0, 0, 0)}


@pytest.mark.parametrize("arguments", [("a", []), (None, "a"), ("a", [1]), ("a", "a", "fr")])
def test_bad_arguments(arguments):
    with pytest.raises(SummarizerError):
        rouge(*arguments)


def test_matching_spans_are_clipped_too():
    assert matching_spans("Rain, rain fell.", ["rain", "fell"], "en") == [(0, 4), (11, 15)]


@pytest.mark.parametrize("end", ["\n", "\r\n", " \n", "\n\n"])
@pytest.mark.parametrize("width", [4, 7, 23])
def test_wrapping_japanese_changes_nothing(width, end):
    reference, candidate = (
        reference_for("report") + "費用は1,200万円だ。",
        sample("report")[0][:400],
    )
    wrapped = end.join(reference[i : i + width] for i in range(0, len(reference), width))
    assert rouge(candidate, wrapped) == rouge(candidate, reference)
    assert rouge(wrapped, candidate) == rouge(reference, candidate)
    located = located_tokens(wrapped, "ja")
    assert [token.text for token in located] == flat(sentence_tokens(reference, "ja"))
    assert all("".join(wrapped[slice(*span)].split()) == text for text, span in located)


def test_lsum_tries_few_of_the_pairs_of_sentences(monkeypatch):
    generator, tried = random.Random(0), []
    words, zipf = [f"w{i}" for i in range(5000)], [1 / (i + 1) for i in range(5000)]
    texts = [[generator.choices(words, zipf, k=15) for _ in range(400)] for _ in "ab"]
    trace = subsequence.Sentence.positions_in
    monkeypatch.setattr(
        subsequence.Sentence, "positions_in", lambda *given: tried.append(1) or trace(*given)
    )
    subsequence.union(*texts)
    assert len(tried) < 400 * 20


def test_a_text_past_the_limit_is_refused():
    with pytest.raises(SummarizerError, match="100,000"):
        rouge("雨。" * 50_001, "雨。")


def test_the_stems_are_porters_as_published():
    """The docs name these as words that rouge-score joins and we do not."""
    assert rouge("use day", "used days")["rouge1"].recall == 0
    assert RougeScorer(["rouge1"], True).score("used days", "use day")["rouge1"].recall == 1
