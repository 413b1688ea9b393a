"""ROUGE's tokens for English: runs of letters and digits, Porter-stemmed above three letters."""

import re

import Stemmer

from summarizer.text.words import Words

_ALPHANUMERIC = re.compile(r"[^\W_]+")


def tokens(words: Words) -> list[list[str]]:
    stem = Stemmer.Stemmer("porter", 0).stemWord
    parts = (_ALPHANUMERIC.findall(word.surface.lower()) for word in words.vocabulary)
    return [[stem(part) if len(part) > 3 else part for part in word] for word in parts]
