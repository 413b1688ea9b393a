"""Keywords by TextRank over words."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from numbers import Integral

import numpy as np

from summarizer.arrays import Floats, Mask
from summarizer.errors import SummarizerError
from summarizer.similarity.matrix import Explicit, WithoutLoops
from summarizer.text.alignment import word_spans
from summarizer.text.document import analyse
from summarizer.text.normalize import unwrap
from summarizer.text.terms import Terms, count_matrix, extract_terms
from summarizer.text.words import Word
from summarizer.weight.spectral import pagerank

_LONGEST_PHRASE = 5
_FEWEST_KEY_TERMS = 30
# Affixes that make a new word (再利用, 高齢者), unlike honorifics, plurals and counters.
_PREFIXES = set("再不非未無超副新準多大小高低総")
_SUFFIXES = set(
    "者性化率館所場員機器権法学家費料量力型式語車地局省庁会部線店物品書証制剤症感観論園士師民"
)
_TIME_AND_PLACE = {*"年月日際後前上中間今", "場合", "以上", "以下", "今回", "現在", "通り"}


@dataclass(frozen=True)
class Keyword:
    """A phrase as it is written in the text, and the sentences that hold it."""

    text: str
    weight: float
    sentences: tuple[int, ...] = ()


def keywords(
    text: str | Sequence[str], count: int = 10, language: str | None = None
) -> list[Keyword]:
    """The text's key phrases, best first.

    >>> keywords("自動要約は便利だ。自動要約は文書を短くする。", count=1)[0].text
    '自動要約'
    """
    if not isinstance(count, Integral) or count < 1:
        raise SummarizerError("bad_count", setting="count", value=count)
    return key_phrases(extract_terms(analyse(text, language)), count)


def key_phrases(terms: Terms, count: int) -> list[Keyword]:
    """TextRank for keywords (Mihalcea & Tarau 2004, section 3).

    Terms that follow each other are linked and ranked by PageRank, and neighbours among the
    top third merge into phrases. Departures: links count how often the pair occurs; a
    Japanese compound is never cut; a phrase sums its terms' scores, each discounted by how
    seldom the term occurs in this phrase, with a bonus for length; and a phrase that
    is part of a better one is left out.
    """
    if not terms.names:
        return []
    scores = _term_scores(terms)
    occurrences = terms.counts.sum(axis=0)
    places: dict[tuple[str, ...], list[int]] = {}
    words = terms.document.words
    for start, end in _phrases(terms, scores):
        phrase = tuple(words.vocabulary[k].term for k in words.ids[start:end].tolist())
        places.setdefault(phrase, []).append(start)

    def weight(phrase: tuple[str, ...]) -> float:
        ids = terms.ids[places[phrase][0] :][: len(phrase)]
        ids = ids[ids >= 0]
        share = len(places[phrase]) / occurrences[ids]
        return float((scores[ids] * share**0.75).sum() * len(phrase) ** 0.5)

    weights = {phrase: round(weight(phrase), 12) for phrase in places}
    chosen: list[tuple[str, ...]] = []
    for phrase in sorted(weights, key=lambda phrase: -weights[phrase]):
        if not any(set(phrase) <= set(better) for better in chosen):
            chosen.append(phrase)
        if len(chosen) == count:
            break
    return [_as_written(terms, places[p], len(p), weights[p]) for p in chosen]


def _term_scores(terms: Terms) -> Floats:
    kept = terms.ids >= 0
    ids, owners = terms.ids[kept], terms.document.words.owners[kept]
    together = owners[:-1] == owners[1:]
    size = len(terms.names)
    pairs = count_matrix(ids[:-1][together], ids[1:][together], (size, size))
    return pagerank(WithoutLoops(Explicit(pairs + pairs.T)))


def _phrases(terms: Terms, scores: Floats) -> Iterator[tuple[int, int]]:
    """Runs of words, as ranges of `words.ids`, that could be key phrases."""
    words = terms.document.words

    def where(test: Callable[[Word], bool]) -> Mask:
        return np.array([test(word) for word in words.vocabulary])[words.ids]

    best = np.argsort(-scores, kind="stable")[: max(len(scores) // 3, _FEWEST_KEY_TERMS)]
    key = np.isin(terms.ids, best) & where(_can_be_key)
    if terms.document.language == "ja":
        noun = (terms.ids >= 0) & where(_joins_compounds)
        prefix = where(lambda word: word.pos == "affix" and word.surface in _PREFIXES)
        suffix = where(lambda word: word.pos == "affix" and word.surface in _SUFFIXES)
        part = noun | (prefix & np.roll(noun, -1)) | (suffix & np.roll(noun, 1))
    else:
        part = key
    owners = words.owners
    joined = part[:-1] & part[1:] & (owners[:-1] == owners[1:])
    starts = np.flatnonzero(part & ~np.append(False, joined))
    ends = np.flatnonzero(part & ~np.append(joined, False)) + 1
    keys_before = np.append(0, key.cumsum())
    one_character = where(lambda word: len(word.surface) == 1 and word.surface < "\u3400")
    good = (keys_before[ends] > keys_before[starts]) & (ends - starts <= _LONGEST_PHRASE)
    good &= (ends - starts > 1) | ~one_character[starts]
    return zip(starts[good].tolist(), ends[good].tolist(), strict=True)


def _can_be_key(word: Word) -> bool:
    return not word.surface.replace(",", "").replace(".", "").isnumeric()


def _joins_compounds(word: Word) -> bool:
    """Not numbers, dates or inflected adjectives, which only happen to stand next to a noun."""
    inflected = word.pos != "noun" and "ぁ" <= word.surface[-1] <= "ゖ"
    return _can_be_key(word) and not inflected and word.term not in _TIME_AND_PLACE


def _as_written(terms: Terms, places: list[int], length: int, weight: float) -> Keyword:
    document = terms.document
    owners = (np.searchsorted(document.words.offsets, places, side="right") - 1).tolist()
    text = document.sentences[owners[0]].text
    first = places[0] - document.words.offsets[owners[0]]
    spans = word_spans(text, document.words.of(owners[0])[: first + length])
    return Keyword(
        unwrap(text[spans[first][0] : spans[-1][1]]), weight, tuple(dict.fromkeys(owners))
    )
