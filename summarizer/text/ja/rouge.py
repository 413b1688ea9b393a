"""ROUGE's tokens for Japanese: UniDic surface forms, without punctuation."""

from summarizer.text.words import Words


def tokens(words: Words) -> list[list[str]]:
    # Not by part of speech: UniDic counts letters such as α among its symbols.
    surfaces = (word.surface.lower() for word in words.vocabulary)
    return [[surface] if any(map(str.isalnum, surface)) else [] for surface in surfaces]
