"""Noun phrases: the runs of words that could be keywords."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from summarizer.arrays import Ints, Mask
from summarizer.text.document import Document
from summarizer.text.lines import FIELD
from summarizer.text.words import Word, Words

_LONGEST = 6  # words, affixes and hyphens

# Affixes make new words (再利用, 高齢者), except those that point, count or tell the time.
_LOOSE_AFFIXES = {*"各同本当約第両全毎御等中後前上内間毎目頃達氏様君方共"}
_TIME_AND_PLACE = {*"年月日際後前上中間今頃", "場合", "以上", "以下", "今回", "現在", "通り"}
_VAGUE = {*"人気例他次点形者皆", "自分", "本当", "今日", "一つ", "必要", "多く", "本稿"}

# English is not tagged, so a verb is known by its neighbours, or else by a list.
_BEFORE_VERB = {"i", "we", "you", "he", "she", "they", "it", "who", "which", "not", "also", "can"}
_BEFORE_VERB |= {"could", "will", "would", "shall", "should", "may", "might", "must"}
_AFTER_VERB = {"the", "a", "an", "its", "their", "our", "his", "her", "them", "us", "him", "me"}
_AFTER_VERB |= {"up", "out", "down"}
_BEFORE_NOUN = {"the", "a", "an", "its", "their", "our", "his", "her", "each", "any", "of", "this"}
_BEFORE_ADJECTIVE = {"is", "are", "was", "were", "be", "been", "very", "too", "quite", "so"}
_NOT_SUPERLATIVES = ("rest", "test", "uest", "vest", "nest", "pest", "West", "west", "chest")
_NOT_PLURALS = ("ss", "is", "us", "as", "ics", "news", "series", "species", "sales", "rights")
_NOT_ADVERBS = ("family", "supply", "assembly", "italy", "july", "anomaly", "monopoly", "rally")


def noun_phrases(document: Document) -> tuple[Ints, Ints]:
    """Where each phrase starts and ends in `document.words.ids`."""
    words = document.words
    part, head = _japanese(words) if document.language == "ja" else _english(words)
    part &= ~_speakers(document)
    joined = part & _previous(words, part)
    starts = np.flatnonzero(part & ~joined)
    ends = np.flatnonzero(part & ~np.roll(joined, -1)) + 1
    ends = np.maximum.accumulate(np.where(head, np.arange(len(head)), -1))[ends - 1] + 1
    good = (starts < ends) & (ends - starts <= _LONGEST)
    return starts[good], ends[good]


def _japanese(words: Words) -> tuple[Mask, Mask]:
    """The words that can be part of a compound, and those that can end one."""
    number = _where(words, _is_number)
    counter = _previous(words, number) & _where(words, lambda word: len(word.surface) <= 4)
    noun = _where(words, _joins_compounds) & ~number & ~counter
    affix = _where(words, _makes_words) & ~counter
    suffix = affix & _previous(words, noun)
    part = noun | suffix | (affix & (_next(words, noun) | _previous(words, suffix)))
    alone = ~_previous(words, part) & ~_next(words, part)
    part &= ~(alone & _where(words, lambda word: word.term in _VAGUE or _is_letter(word)))
    return part, part & _where(words, lambda word: word.pos != "adjective" and word.term != "的")


def _joins_compounds(word: Word) -> bool:
    """Not dates or inflected adjectives, which only happen to stand next to a noun."""
    stem = word.pos == "adjective" and not "ぁ" <= word.surface[-1] <= "ゖ"
    return (word.pos == "noun" or stem) and word.term not in _TIME_AND_PLACE


def _makes_words(word: Word) -> bool:
    kanji = word.surface[-1] >= "\u3400" and word.surface not in _LOOSE_AFFIXES
    return word.pos == "affix" and (kanji or word.surface in ("お", "さん"))


def _english(words: Words) -> tuple[Mask, Mask]:
    """The words that can be part of a noun phrase, and those that can end one."""

    def among(group: set[str]) -> Mask:
        return _where(words, lambda word: word.surface.lower() in group)

    def ending(*endings: str) -> Mask:
        return _where(words, lambda word: word.surface.endswith(endings) and len(word.surface) > 3)

    def mostly(evidence: Mask, against: Mask) -> Mask:
        """The words whose spelling has more evidence than not, over the whole text."""
        votes = np.bincount(words.ids, 1.0 * evidence - against)
        return (votes > 0)[words.ids]

    content = _where(words, _is_english_content)
    determined = _previous(words, among(_BEFORE_NOUN))
    verb = (_previous(words, among(_BEFORE_VERB)) | _next(words, among(_AFTER_VERB))) & ~determined
    verb |= _previous(words, content & _where(words, _is_plural))  # compounds seldom hold one
    verb |= mostly(
        verb | _previous(words, among({"to", "that"})), determined | _next(words, among({"of"}))
    )
    participle = ending("ed") & ~ending("eed", "shed", "hundred")
    hyphen = among({"-"}) & _previous(words, content) & _next(words, content)
    hyphenated = _previous(words, hyphen) | _next(words, hyphen)
    part = hyphen | hyphenated | (content & ~verb & (determined | ~participle))
    adjective = mostly(
        _previous(words, among(_BEFORE_ADJECTIVE)), determined & ~_next(words, content)
    )
    adjective |= ending("ous", "ful", "less", "ical", "ible", "est") & ~ending(*_NOT_SUPERLATIVES)
    return part, part & ~hyphen & ~participle & ~adjective


def _is_plural(word: Word) -> bool:
    lower = word.surface.islower() and word.surface.isalpha()
    return lower and word.surface.endswith("s") and not word.surface.endswith(_NOT_PLURALS)


def _is_english_content(word: Word) -> bool:
    lower = word.surface.lower()
    adverb = lower.endswith("ly") and lower not in _NOT_ADVERBS and word.surface.islower()
    return word.pos == "content" and not (adverb or _is_number(word) or lower in _common_words())


@cache
def _common_words() -> frozenset[str]:
    """Verbs and vague words that are frequent in any text."""
    return frozenset(
        (Path(__file__).parent / "english_common_words.txt").read_text("utf-8").split()
    )


def _speakers(document: Document) -> Mask:
    """The words of labels such as "Chair:", which open the turns of a transcript."""
    words = document.words
    labelled = np.array([FIELD.match(sentence.text) is not None for sentence in document.sentences])
    colons = np.append(0, _where(words, lambda word: word.surface == ":").cumsum())
    return (
        (labelled.sum() >= 3)
        & labelled[words.owners]
        & (colons[1:] == colons[words.offsets[words.owners]])
    )


def _is_number(word: Word) -> bool:
    return word.surface.replace(",", "").replace(".", "").isnumeric()


def _is_letter(word: Word) -> bool:
    return len(word.surface) == 1 and word.surface < "\u3400"


def _where(words: Words, test: Callable[[Word], bool]) -> Mask:
    return np.array([test(word) for word in words.vocabulary], bool)[words.ids]


def _previous(words: Words, mask: Mask) -> Mask:
    """Whether the word before, in the same sentence, is in the mask."""
    return np.append(False, mask[:-1] & (np.diff(words.owners) == 0))


def _next(words: Words, mask: Mask) -> Mask:
    return np.append(mask[1:] & (np.diff(words.owners) == 0), False)
