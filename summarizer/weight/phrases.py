"""How likely a person's summary is to use each pair of adjacent words of the text.

A logistic regression, after the bigram regression of Li, Qian & Liu (2013). It sees where the
pair occurs in this text, and phrases.tsv says how much summaries like the commonest words and
pairs ("we propose", 有効性を), whatever the text.
"""

from functools import cache
from pathlib import Path

import numpy as np

from summarizer.arrays import Floats, Mask
from summarizer.text.terms import Pairs, Terms

LEXICON = Path(__file__).with_suffix(".tsv")
Lexicon = dict[tuple[str, str], float]  # a pair of lemmas; "" stands for any word


@cache
def lexicon() -> Lexicon:
    rows = (line.split("\t") for line in LEXICON.read_text(encoding="utf-8").splitlines())
    return {(left, right): float(worth) for left, right, worth in rows}


def evidence(
    terms: Terms, passages: dict[str, Floats], title: Mask, heading: Mask
) -> dict[str, Floats]:
    """Named columns with a number for each pair. `title` and `heading` mark lemmas."""
    pairs = terms.pairs
    holders = np.diff(pairs.holds.indptr)
    frequency = np.log1p(terms.lemma_counts)
    columns = {
        "pair": np.ones(len(holders)),
        "pair_size": np.full(len(holders), np.log(terms.document.pickable.sum() / 100)),
        "pair_count": np.log(holders),
        "pair_repeated": holders > 1,
        "pair_spread": np.log1p(pairs.spread),
        "pair_terms": pairs.terms / 2,
        "pair_rarer_word": np.minimum(frequency[pairs.left], frequency[pairs.right]),
        "pair_commoner_word": np.maximum(frequency[pairs.left], frequency[pairs.right]),
        "pair_no_term": pairs.terms == 0,
        "pair_title": (title[pairs.left] * 1.0 + title[pairs.right]) / 2,
        "pair_heading": (heading[pairs.left] * 1.0 + heading[pairs.right]) / 2,
    }
    for name, passage in passages.items():
        columns[f"pair_{name}"] = np.log1p(passage @ pairs.holds)
    return columns


def liking(pairs: Pairs, lemmas: dict[str, int], known: Lexicon) -> Floats:
    """For each pair, what the lexicon gives its first word, its second and the two together."""
    size = len(lemmas)
    first, second = np.zeros(size), np.zeros(size)
    keys, worths = [], []
    for (left, right), worth in known.items():
        if left in lemmas:
            if not right:
                first[lemmas[left]] = worth
            elif right in lemmas:
                keys.append(lemmas[left] * size + lemmas[right])
                worths.append(worth)
        elif not left and right in lemmas:
            second[lemmas[right]] = worth
    total = first[pairs.left] + second[pairs.right]
    ours = np.append(pairs.left * size + pairs.right, size * size)  # in rising order
    places = np.searchsorted(ours, np.array(keys, np.int64))
    held = ours[places] == keys
    total[places[held]] += np.array(worths)[held]
    return total
