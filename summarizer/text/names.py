"""The names of people, places and things in a sentence, in whichever script they are written."""

from summarizer.text.en import names as english
from summarizer.text.ja import names as japanese


def names(sentence: str) -> list[tuple[int, int]]:
    """Their spans, in order."""
    return sorted(
        english.names(sentence) + ([] if sentence.isascii() else japanese.names(sentence))
    )
