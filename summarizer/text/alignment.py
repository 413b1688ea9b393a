"""Where words stand in the text as it was typed, although they were found in its folded form."""

import re
from collections.abc import Sequence

from summarizer.text.lines import Span
from summarizer.text.normalize import fold
from summarizer.text.words import Word

# A character with the marks that folding may merge into it: accents and voicing marks.
_CLUSTER = re.compile(r"\S[\u0300-\u036f\u3099\u309a\uff9e\uff9f]*")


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
