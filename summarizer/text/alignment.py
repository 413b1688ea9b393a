"""Where words stand in the text as it was typed, although they were found in its folded form."""

import re
from collections.abc import Sequence

from summarizer.text.lines import Span
from summarizer.text.normalize import MARKS, fold
from summarizer.text.words import Word

_CLUSTER = re.compile(rf"\S[{MARKS}]*")


def word_spans(text: str, words: Sequence[Word]) -> list[Span]:
    """The span in `text` of each of its words."""
    origins: list[Span] = []  # for each folded character that is not a space
    for cluster in _CLUSTER.finditer(text):
        origins += [cluster.span()] * len(fold(cluster.group()).replace(" ", ""))
    spans = []
    at, last = 0, len(origins) - 1
    for word in words:
        after = at + len(word.surface.strip())
        spans.append((origins[min(at, last)][0], origins[min(after - 1, last)][1]))
        at = after
    return spans
