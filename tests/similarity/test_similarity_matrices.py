"""Each matrix against its formula, and the matrix-free products against the dense matrix."""

import math
from collections import Counter

import numpy as np
import pytest

from summarizer import SummarizerError, centrality, summarize
from summarizer.similarity import SIMILARITIES
from summarizer.similarity.matrix import Explicit, WithoutLoops
from summarizer.similarity.threshold import apply_threshold, choose_threshold
from summarizer.text.document import analyse
from summarizer.text.terms import extract_terms
from summarizer.weight import CENTRALITIES

ENGLISH = (
    "Bees need water. Clover covers hills. Honey fills jars, jars and jars. Owls. Owls. So it is. "
    "Bees turn clover into honey. Trains run late. Bees need water."
)
JAPANESE = (
    "町の池に白鳥が来た。白鳥は池で冬を越す。雪。雪。はい。町は池の周りに柵を立てた。犬が走る。"
)
NAMES = ["tfidf", "overlap", "levenshtein", "lcs", "string-kernel"]
both_languages = pytest.mark.parametrize("text", [ENGLISH, JAPANESE], ids=["en", "ja"])


def relate(name, text):
    return SIMILARITIES[name].function(extract_terms(analyse(text)), None)


def term_counts(text):
    terms = extract_terms(analyse(text))
    parts = np.split(terms.ids, terms.document.words.offsets[1:-1])
    return [Counter(part[part >= 0].tolist()) for part in parts]


@both_languages
def test_tfidf_is_the_idf_modified_cosine(text):
    bags = term_counts(text)

    def idf(term):
        return 1 + math.log(len(bags) / sum(term in bag for bag in bags))

    def dot(a, b):
        return sum(a[term] * b[term] * idf(term) ** 2 for term in a)

    expected = [[dot(a, b) / (math.sqrt(dot(a, a) * dot(b, b)) or 1) for b in bags] for a in bags]
    assert relate("tfidf", text).dense() == pytest.approx(np.array(expected))


@both_languages
def test_overlap_is_textranks_formula(text):
    sets = list(map(set, term_counts(text)))
    expected = [[len(a & b) / math.log(max(len(a) * len(b), 2)) for b in sets] for a in sets]
    assert relate("overlap", text).dense() == pytest.approx(np.array(expected))


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("levenshtein", "雨が降る。雨も降った。", 1 - 3 / 6),
        ("lcs", "雨が降る。雨も降った。", 3 / 6),
        ("levenshtein", "Dogs chase cats. Cats chase dogs.", 1 - 2 / 4),
        ("lcs", "Dogs chase cats. Dogs often chase old cats.", 4 / 6),
        ("string-kernel", "雨が降る。ｶｻを持つ。", 0),
        ("string-kernel", "カサを持つ。ｶｻを持つ。", 1),
    ],
)
def test_sequence_similarities_by_hand(name, text, expected):
    assert relate(name, text).dense()[0, 1] == pytest.approx(expected)


@both_languages
@pytest.mark.parametrize("name", NAMES)
def test_products_and_rows_agree_with_the_dense_matrix(name, text):
    similarity = relate(name, text)
    dense, vector = similarity.dense(), np.random.default_rng(0).random(len(similarity))
    assert dense == pytest.approx(dense.T)
    assert similarity.diagonal == pytest.approx(dense.diagonal())
    assert similarity.dot(vector) == pytest.approx(dense @ vector)
    assert similarity.rows(np.array([2]))[0] == pytest.approx(dense[2])
    assert similarity.unit_rows(np.array([0]))[0, 0] == pytest.approx(1)


@both_languages
@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("weight", CENTRALITIES)
def test_centralities_agree_with_the_dense_matrix(weight, name, text):
    graph = WithoutLoops(relate(name, text))
    assert CENTRALITIES[weight](graph) == pytest.approx(centrality(graph.dense(), weight), abs=1e-8)


def test_a_threshold_keeps_what_is_strictly_above_it():
    matrix = Explicit(np.array([[1, 0.2, 0.5], [0.2, 1, 0], [0.5, 0, 1]]))
    assert apply_threshold(matrix, 0.2, weighted=True).dense()[0].tolist() == [1, 0, 0.5]
    assert apply_threshold(matrix, 0.2, weighted=False).dense()[0].tolist() == [1, 0, 1]


def test_the_chosen_threshold_keeps_the_only_weak_link():
    matrix = Explicit(np.array([[1, 0.01, 0], [0.01, 1, 0], [0, 0, 1]]))
    assert 0 < choose_threshold(matrix) < 0.01


def test_a_few_huge_sentences_are_not_aligned():
    with pytest.raises(SummarizerError, match="string-kernel"):
        summarize(("雨、" * 150_000 + "だ。") * 2, "lexrank", similarity="lcs")


@pytest.mark.parametrize("name", NAMES)
def test_a_block_among_some_sentences_is_that_part_of_their_rows(name):
    similarity, some = relate(name, ENGLISH), np.array([6, 0, 2, 5, 8])
    assert similarity.among(some) == pytest.approx(similarity.unit_rows(some)[:, some])
