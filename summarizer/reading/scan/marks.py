"""Measuring the print in a strip: where it is, and how large its type."""

import re

import numpy as np
from numpy.typing import NDArray

from summarizer.text.normalize import is_japanese

Ink = NDArray[np.bool_]

# Heights in ems, as most typefaces have them.
_SQUARE, _ASCENDER, _X_HEIGHT, _DESCENDER = 0.88, 0.7, 0.47, 0.21
_WIDE_SPACE = 0.75
_KANJI = re.compile("(?![一二三工口日四皿])[一-鿿]")  # but for the low ones
_RISES = re.compile(r"[^acegmnopqrsuvwxyz\s.,:;=+-]")
_DESCENDS = re.compile(r"[gjpqyQ()\[\]{}@]")


def runs(marked: Ink) -> list[tuple[int, int]]:
    """Where each run of True starts and ends."""
    edges = np.flatnonzero(np.diff(marked, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def extent(amounts: np.ndarray) -> tuple[int, int]:
    """From the first amount that is not 0 to past the last, or the whole if there is none."""
    marked = amounts > 0
    return int(marked.argmax()), len(marked) - int(marked[::-1].argmax())


def band(ink: Ink) -> tuple[int, int]:
    """The rows of the line itself, without what reaches in from the lines above and below."""
    amounts, margin = ink.sum(axis=1), len(ink) // 4 + 1
    top = int(amounts[:margin].argmin())
    end = len(ink) - int(amounts[::-1][:margin].argmin())
    first, last = extent(amounts[top:end]) if top < end else (0, len(ink) - top)
    return top + first, top + last


def type_size(ink: Ink, text: str, middles: np.ndarray) -> tuple[float, float]:
    """The em and the row of its middle. The finder's boxes are too loose to tell a heading by.

    Kanji fill their squares, so they are measured where there are some. `middles` are the columns
    of the characters but spaces.
    """
    top, bottom = band(ink)
    reach = max(1, (bottom - top) // 3)
    kanji = [int(middles[found.start()]) for found in _KANJI.finditer(text.replace(" ", ""))]
    if kanji:
        cells = [ink[top:bottom, max(0, middle - reach) : middle + reach] for middle in kanji]
        first, last = np.median([extent(cell.sum(axis=1)) for cell in cells], axis=0)
        return (last - first) / _SQUARE, top + (first + last) / 2
    if any(map(is_japanese, text)):
        return (bottom - top) / _SQUARE, (top + bottom) / 2
    above = _ASCENDER if _RISES.search(text) else _X_HEIGHT
    em = (bottom - top) / (above + _DESCENDER * bool(_DESCENDS.search(text)))
    return em, top + (above - _X_HEIGHT * 0.6) * em


def stroke(ink: Ink) -> float:
    """The mean thickness of the strokes in pixels: twice their area over their outline."""
    outline = np.count_nonzero(np.diff(ink, axis=0)) + np.count_nonzero(np.diff(ink, axis=1))
    return 2 * int(ink.sum()) / max(1, int(outline))


def spaced(text: str, middles: np.ndarray, ink: Ink, em: float) -> tuple[str, np.ndarray]:
    """The text with its wide spaces, which the network skips, and where each character lies.

    `middles` are those of the characters but spaces.
    """
    amounts = ink.sum(axis=0)
    left, right = extent(amounts)
    edges = np.concatenate([[left], (middles[1:] + middles[:-1]) / 2, [right]]).clip(left, right)
    spans = np.column_stack([edges[:-1], edges[1:]])
    characters = re.findall(r" ?[^ ]", text)
    for start, end in runs(amounts == 0):
        after = int(np.searchsorted(middles, (start + end) / 2))
        if end - start > _WIDE_SPACE * em and 0 < after < len(middles):
            spans[after - 1, 1], spans[after, 0] = start, end
            pair = characters[after - 1][-1] + characters[after][-1]
            if pair.lstrip("]").isalnum():  # a stop or a full-width bracket has a blank of its own
                characters[after] = (" " if pair.isascii() else "\u3000") + pair[1]
    rows = []
    for index, character in enumerate(characters):
        if len(character) == 2:
            rows.append((spans[index - 1, 1], spans[index, 0]))
        rows.append(spans[index])
    return "".join(characters), np.array(rows)
