"""What the speed benchmark compares against, each used as its documentation shows."""

from collections.abc import Callable

import fugashi
import networkx as nx
import numpy as np
from scipy.sparse import csr_array
from sklearn.feature_extraction.text import TfidfVectorizer
from submodlib import FacilityLocationFunction

_WAKATI = fugashi.Tagger("-Owakati")


def bare_mecab(sentences: list[str]) -> None:
    for sentence in sentences:
        _WAKATI.parse(sentence)


def scikit_learn_and_networkx(sentences: list[str], language: str) -> None:
    """LexRank as a tutorial would write it, given the sentences."""
    words: Callable[[str], list[str]] = lambda s: _WAKATI.parse(s).split()  # noqa: E731
    options = {"analyzer": words} if language == "ja" else {"stop_words": "english"}
    vectors = TfidfVectorizer(**options).fit_transform(sentences)
    nx.pagerank(nx.from_scipy_sparse_array(vectors @ vectors.T))


def submodlib_facility_location(vectors: csr_array, count: int) -> list[int]:
    """Lazy greedy on the cosine matrix, which is computed here the quickest way."""
    cosines = (vectors @ vectors.T).toarray().astype(np.float32)
    function = FacilityLocationFunction(len(cosines), "dense", separate_rep=False, sijs=cosines)
    return [index for index, _ in function.maximize(count, "LazyGreedy", show_progress=False)]
