"""Checking a draft against its source: what supports each sentence, and what the source lacks.

This compares words. A sentence that passes may still be false: "rose" for "fell" goes unseen.
"""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from summarizer.arrays import Floats, Ints
from summarizer.explain.support_labels import blank_labels
from summarizer.explain.support_numbers import SourceNumbers, stated_numbers
from summarizer.memo import Memo
from summarizer.reading import Inputs, opened
from summarizer.summary import Summary
from summarizer.text.document import Document, analyse, as_sources
from summarizer.text.language import tokenize
from summarizer.text.names import names
from summarizer.text.normalize import fold
from summarizer.text.sentences import Sentence, split
from summarizer.text.words import CONTENT_POS

MOST_SUPPORT = 3  # source sentences for one of the draft's
_ENOUGH = 0.35  # the share of a sentence's words, by weight, that its support must have
_WORTH_ADDING = 0.1  # the share that a further source sentence must bring
_ASIDE = 0.9  # what a match counts for outside the body, so that the body wins a tie
_REMEMBERED = 2000
_CONTENT = {*CONTENT_POS, "content"}


class Doubt(NamedTuple):
    """A span of a draft's sentence: `claim.text[start:end] == text`.

    The source lacks a "number" or a "name". It has a "stray" number, but only about other things.
    """

    kind: Literal["number", "stray", "name"]
    text: str
    start: int
    end: int


@dataclass(frozen=True)
class Claim:
    """A sentence of the draft: `draft[start:end] == text`. Its best `support` comes first."""

    text: str
    start: int
    end: int
    support: tuple[Sentence, ...]
    doubts: tuple[Doubt, ...]

    @property
    def flagged(self) -> bool:
        return bool(self.doubts) or not self.support


def check_draft(draft: str, source: Inputs | Summary, language: str | None = None) -> list[Claim]:
    """Each sentence of a draft, with the source's sentences that share most of its words.

    >>> [claim] = check_draft("来場者は4万人だった。", "祭りが開かれた。来場者は30,000人だった。")
    >>> claim.support[0].text, claim.doubts[0].text
    ('来場者は30,000人だった。', '4万')
    """
    if isinstance(source, Summary):
        return Checker(source.document).check(draft)
    return Checker(analyse(opened(source), language)).check(draft)


class Checker:
    """Checks one draft after another, redoing only the sentences that have changed."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self._memo = Memo()
        self._timed = any(source.form == "transcript" for source in document.sources)
        terms = dict.fromkeys(word.term for word in document.words.vocabulary)
        self._lemmas = {term: number for number, term in enumerate(terms)}  # as in Words.lemmas

    def check(self, draft: str) -> list[Claim]:
        return [
            Claim(draft[s.start : s.end], s.start, s.end, *self._remembered(s.text))
            for s in split(as_sources(blank_labels(draft, self._timed)))
            if any(map(str.isalnum, s.text))
        ]

    def _remembered(self, text: str) -> tuple[tuple[Sentence, ...], tuple[Doubt, ...]]:
        return self._memo.get("claim", text, lambda: self._judge(text), keep=_REMEMBERED)

    def _judge(self, text: str) -> tuple[tuple[Sentence, ...], tuple[Doubt, ...]]:
        words = tokenize([text], self.document.language).of(0)
        content = [w for w in words if w.pos in _CONTENT and not w.is_number]
        chosen = content or [w for w in words if w.pos != "symbol"]
        terms = [self._holders(term) for term in dict.fromkeys(w.term for w in chosen)]
        numbers = {number: self._numbers.holders(number) for number in stated_numbers(text)}
        support = self._cover(terms + [holders for holders in numbers.values() if len(holders)])
        matches = self._shares(terms, self._weights(terms))
        doubts = [
            Doubt("stray" if len(holders) else "number", text[n.start : n.end], n.start, n.end)
            for n, holders in numbers.items()
            if not len(holders) or self._numbers.is_stray(text, n, matches)
        ]
        doubts += [
            Doubt("name", text[start:end], start, end)
            for start, end in names(text)
            if not self._has_name(text[start:end])
        ]
        sentences = tuple(self.document.sentences[index] for index in support)
        return sentences, tuple(sorted(doubts, key=lambda doubt: doubt.start))

    def _holders(self, term: str) -> Ints:
        """The sentences that have a term, or whose speaker's name has."""
        words = self.document.words
        having = words.owners[words.lemmas == self._lemmas.get(term, -1)]
        return np.union1d(having, np.array(self._spoken_by.get(term, []), np.int64))

    @cached_property
    def _spoken_by(self) -> dict[str, list[int]]:
        turns = defaultdict(list)
        for sentence in self.document.sentences:
            if sentence.speaker:
                turns[sentence.speaker].append(sentence.index)
        words = tokenize(turns, self.document.language)
        found: dict[str, list[int]] = defaultdict(list)
        for number, indices in enumerate(turns.values()):
            for word in words.of(number):
                found[word.term] += indices
        return found

    def _weights(self, terms: list[Ints]) -> Floats:
        """Inverse sentence frequencies that sum to 1. A word that is nowhere weighs most."""
        counts = np.array([max(len(holders), 1) for holders in terms])
        weights = np.log(1 + len(self.document) / counts)
        return weights / (weights.sum() or 1)

    def _shares(self, terms: list[Ints], weights: Floats) -> Floats:
        """How much of the weight each sentence of the source has."""
        shares = np.zeros(len(self.document))
        for holders, weight in zip(terms, weights, strict=True):
            shares[holders] += weight
        return shares

    def _cover(self, terms: list[Ints]) -> list[int]:
        """Greedy weighted set cover: each sentence brings most of what is still uncovered."""
        left = self._weights(terms)
        chosen: list[int] = []
        covered = 0.0
        while len(chosen) < MOST_SUPPORT:
            shares = self._shares(terms, left)
            best = int(np.argmax(shares * self._preference))
            if shares[best] < _WORTH_ADDING:
                break
            chosen.append(best)
            covered += shares[best]
            left = np.where([best in holders for holders in terms], 0, left)
        return chosen if covered >= _ENOUGH else []

    @cached_property
    def _preference(self) -> Floats:
        """Body before the rest, and of two that match equally, the shorter."""
        document = self.document
        return np.where(document.pickable, 1, _ASIDE) - 1e-6 * document.words.lengths

    @cached_property
    def _numbers(self) -> SourceNumbers:
        return SourceNumbers(self.document)

    @cached_property
    def _folded(self) -> str:
        sentences = self.document.sentences
        lines = [*(s.text for s in sentences), *{s.speaker for s in sentences if s.speaker}]
        return "\n".join(map(fold, lines)).casefold()

    def _has_name(self, name: str) -> bool:
        """In another form of the word, such as a plural, or wherever MeCab cut it otherwise."""
        words = tokenize([name], self.document.language).of(0)
        if len(words) == 1 and words[0].term in self._lemmas:
            return True
        spelling = re.escape(fold(name).casefold())
        whole = rf"{spelling}(?<![a-z]{spelling})(?![a-z])" if fold(name).isascii() else spelling
        return bool(re.search(whole, self._folded))
