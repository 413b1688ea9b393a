"""Which Japanese words make up a compound noun."""

from summarizer.arrays import Mask
from summarizer.text.words import Word, Words

# Affixes make new words (再利用, 高齢者), except those that point, count or tell the time.
_LOOSE_AFFIXES = {*"各同本当約第両全毎御等中後前上内間毎目頃達氏様君方共"}
_TIME_AND_PLACE = {*"年月日際後前上中間今頃", "場合", "以上", "以下", "今回", "現在", "通り"}
_VAGUE = {*"人気例他次点形者皆", "自分", "本当", "今日", "一つ", "必要", "多く", "本稿"}


def phrase_words(words: Words) -> tuple[Mask, Mask]:
    """The words that can be part of a compound, and those that can end one."""
    number = words.where(lambda word: word.is_number)
    counter = words.previous(number) & words.where(lambda word: len(word.surface) <= 4)
    noun = words.where(_joins_compounds) & ~number & ~counter
    affix = words.where(_makes_words) & ~counter
    suffix = affix & words.previous(noun)
    part = noun | suffix | (affix & (words.next(noun) | words.previous(suffix)))
    alone = ~words.previous(part) & ~words.next(part)
    part &= ~(alone & words.where(lambda word: word.term in _VAGUE or _is_letter(word)))
    return part, part & words.where(lambda word: word.pos != "adjective" and word.term != "的")


def _joins_compounds(word: Word) -> bool:
    """Not dates or inflected adjectives, which only happen to stand next to a noun."""
    stem = word.pos == "adjective" and not "ぁ" <= word.surface[-1] <= "ゖ"
    return (word.pos == "noun" or stem) and word.term not in _TIME_AND_PLACE


def _makes_words(word: Word) -> bool:
    kanji = word.surface[-1] >= "\u3400" and word.surface not in _LOOSE_AFFIXES
    return word.pos == "affix" and (kanji or word.surface in ("お", "さん"))


def _is_letter(word: Word) -> bool:
    return len(word.surface) == 1 and word.surface < "\u3400"
