"""Which English words make up a noun phrase."""

from functools import cache
from pathlib import Path

import numpy as np

from summarizer.arrays import Mask
from summarizer.text.words import Word, Words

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


def phrase_words(words: Words) -> tuple[Mask, Mask]:
    """The words that can be part of a noun phrase, and those that can end one."""

    def among(group: set[str]) -> Mask:
        return words.where(lambda word: word.surface.lower() in group)

    def ending(*endings: str) -> Mask:
        return words.where(lambda word: word.surface.endswith(endings) and len(word.surface) > 3)

    def mostly(evidence: Mask, against: Mask) -> Mask:
        """The words whose spelling has more evidence than not, over the whole text."""
        votes = np.bincount(words.ids, 1.0 * evidence - against)
        return (votes > 0)[words.ids]

    content = words.where(_is_content)
    determined = words.previous(among(_BEFORE_NOUN))
    verb = (words.previous(among(_BEFORE_VERB)) | words.next(among(_AFTER_VERB))) & ~determined
    verb |= words.previous(content & words.where(_is_plural))  # compounds seldom hold one
    verb |= mostly(
        verb | words.previous(among({"to", "that"})), determined | words.next(among({"of"}))
    )
    participle = ending("ed") & ~ending("eed", "shed", "hundred")
    hyphen = among({"-"}) & words.previous(content) & words.next(content)
    hyphenated = words.previous(hyphen) | words.next(hyphen)
    part = hyphen | hyphenated | (content & ~verb & (determined | ~participle))
    adjective = mostly(words.previous(among(_BEFORE_ADJECTIVE)), determined & ~words.next(content))
    adjective |= ending("ous", "ful", "less", "ical", "ible", "est") & ~ending(*_NOT_SUPERLATIVES)
    return part, part & ~hyphen & ~participle & ~adjective


def _is_plural(word: Word) -> bool:
    lower = word.surface.islower() and word.surface.isalpha()
    return lower and word.surface.endswith("s") and not word.surface.endswith(_NOT_PLURALS)


def _is_content(word: Word) -> bool:
    lower = word.surface.lower()
    adverb = lower.endswith("ly") and lower not in _NOT_ADVERBS and word.surface.islower()
    return word.pos == "content" and not (adverb or word.is_number or lower in _common_words())


@cache
def _common_words() -> frozenset[str]:
    """Verbs and vague words that are frequent in any text."""
    return frozenset((Path(__file__).parent / "common_words.txt").read_text("utf-8").split())
