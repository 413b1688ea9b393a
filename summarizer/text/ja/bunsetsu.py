"""文節 (bunsetsu): a content word with the particles and endings that follow it."""

import re
from dataclasses import replace
from itertools import pairwise

from summarizer.source import Source
from summarizer.text.ja.parser import Token, parse
from summarizer.text.sentences import Sentence, split

_OPENING = "「『（(［[【〈《〔｢“‘$＄¥￥"
_CLOSING = re.compile(r"^[\s、。，．,.､｡!?！？…・:：;；」』）)］\]】〉》〕｣”’]+")


def split_bunsetsu(sources: tuple[Source, ...], language: str) -> list[Sentence]:
    """Cut every sentence where GiNZA starts a bunsetsu. A heading stays whole."""
    sentences = split(sources)
    if not sentences:
        return []
    parsed = parse([sentence.text for sentence in sentences], language, "bunsetsu")
    units: list[Sentence] = []
    for sentence, tokens in zip(sentences, parsed, strict=True):
        whole = sentence.kind == "heading"
        for left, right in pairwise(_cuts(sentence.text, [] if whole else tokens)):
            text = sentence.text[left:right].rstrip()
            start = sentence.start + left
            end = start + len(text)
            units.append(replace(sentence, index=len(units), start=start, end=end, text=text))
    return units


def _cuts(text: str, tokens: list[Token]) -> list[int]:
    """Where the bunsetsu start, and the last ends. Marks alone never make one."""
    cuts = [0]
    for start, end in pairwise([*(t.start for t in tokens if t.opens_bunsetsu), len(text)]):
        # The parser can misplace a mark: one that closes goes back, one that opens goes on.
        start = end - len(_CLOSING.sub("", text[start:end]))
        start = len(text[:start].rstrip(_OPENING))
        if _has_word(text[cuts[-1] : start]) and _has_word(text[start:end]):
            cuts.append(start)
    return [*cuts, len(text)]


def _has_word(text: str) -> bool:
    return any(map(str.isalnum, text))
