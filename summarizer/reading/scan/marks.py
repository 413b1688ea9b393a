"""Measuring the print in a strip: where it is, and how large its type."""

import re

import numpy as np
from numpy.typing import NDArray

from summarizer.text.normalize import is_japanese

Ink = NDArray[np.bool_]

# Heights in ems, as most typefaces have them.
_SQUARE, _ASCENDER, _X_HEIGHT, _DESCENDER = 0.88, 0.7, 0.47, 0.21
_WIDE_SPACE = 0.85
_RISES = re.compile(r"[^acegmnopqrsuvwxyz\s.,:;=+-]")
_DESCENDS = re.compile(r"[gjpqyQ()\[\]{}@]")


def runs(marked: Ink) -> list[tuple[int, int]]:
    """Where each run of True starts and ends."""
    edges = np.flatnonzero(np.diff(marked, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def extent(marked: Ink) -> tuple[int, int]:
    """From the first True to past the last, or the whole if there is none."""
    return int(marked.argmax()), len(marked) - int(marked[::-1].argmax())


def band(ink: Ink, faintest: float = 0.0) -> tuple[int, int]:
    """The rows of the line itself, without what reaches in from the lines above and below.

    Rows with less than `faintest` of the fullest row's ink do not count.
    """
    amounts = ink.sum(axis=1)
    found = runs(amounts > faintest * amounts.max())
    inside = [(top, end) for top, end in found if end > 0.2 * len(ink) and top < 0.8 * len(ink)]
    return (inside[0][0], inside[-1][1]) if inside else (0, len(ink))


def type_size(ink: Ink, text: str) -> tuple[float, float]:
    """The em and the row of its middle. The finder's boxes are too loose to tell a heading by."""
    if 3 * sum(map(is_japanese, text)) >= len(text):
        top, bottom = band(ink, 0.12)
        return (bottom - top) / _SQUARE, (top + bottom) / 2
    top, bottom = band(ink)
    above = _ASCENDER if _RISES.search(text) else _X_HEIGHT
    em = (bottom - top) / (above + _DESCENDER * bool(_DESCENDS.search(text)))
    return em, top + (above - _X_HEIGHT * 0.6) * em


def spaced(text: str, middles: np.ndarray, inked: Ink, em: float) -> tuple[str, np.ndarray]:
    """The text with its wide spaces, which the network skips, and where each character lies.

    `middles` are those of the characters but spaces, and `inked` is the line's columns of pixels.
    """
    left, right = extent(inked)
    edges = np.concatenate([[left], (middles[1:] + middles[:-1]) / 2, [right]]).clip(left, right)
    spans = np.column_stack([edges[:-1], edges[1:]])
    characters = re.findall(r" ?[^ ]", text)
    for start, end in runs(~inked):
        after = int(np.searchsorted(middles, (start + end) / 2))
        if end - start > _WIDE_SPACE * em and 0 < after < len(middles):
            spans[after - 1, 1], spans[after, 0] = start, end
            pair = characters[after - 1][-1] + characters[after][-1]
            if pair.isalnum() and len(characters[after]) == 1:
                characters[after] = " " + characters[after]
    rows = []
    for index, character in enumerate(characters):
        if len(character) == 2:
            rows.append((spans[index - 1, 1], spans[index, 0]))
        rows.append(spans[index])
    return "".join(characters), np.array(rows)
