"""The one place that guesses the structure of a plain string."""

import re

from summarizer.source import Block, Source
from summarizer.text.guess.lone_lines import role_of_line
from summarizer.text.lines import blocks, ends_in_stop
from summarizer.text.stops import sentence_ends

_BLANK_LINE = re.compile(r"[^\S\r\n]*(?:\r\n|\r(?!\n)|\n)[^\S\r\n]*[\r\n]")


def guess(text: str, name: str = "") -> Source:
    """A Source whose text is this string, unchanged."""
    found = [Block(*span) for span in blocks(text)]
    texts = ["", *(text[block.start : block.end] for block in found), ""]
    lone = [
        i
        for i, block in enumerate(found)
        if texts[i + 1][-1] not in "。．" and len(sentence_ends(text, block.start, block.end)) == 1
    ]
    unstopped = sum(len(texts[i + 1]) for i in lone if not ends_in_stop(texts[i + 1]))
    punctuated = unstopped < 0.75 * sum(map(len, texts))
    for i in lone:
        if not any(map(str.isalpha, texts[i + 1])):
            continue
        apart = _BLANK_LINE.match(text, found[i].end) is not None
        role = role_of_line(texts[i + 1], (texts[i], texts[i + 2]), apart, punctuated)
        found[i] = found[i]._replace(role=role, level=int(role == "heading"))
    return Source(name, text, found)
