"""Vertical writing.

A column comes as a strip, with its characters lying on their sides. The network reads kanji and
kana like that, but skips stops, brackets and small kana, so that no sentence would end. Its first
reading shows where to cut the strip into characters. Set upright in a row, they are read again,
and that reading fills the gaps.
"""

import re
from typing import NamedTuple

import numpy as np

from summarizer.reading.scan import engine
from summarizer.reading.scan.engine import Pixels, Reading
from summarizer.reading.scan.marks import Ink, band, extent, runs

_SQUARE = re.compile(r"[ぁ-ゖァ-ヺ々一-鿿]")
# These are turned in a column, and so are level in the strip. So is a word in narrow letters.
_TURNED, _WORD = re.compile(r"[ー—―…~〜～]"), re.compile(r"[A-Za-z0-9][!-~]*[A-Za-z0-9]")
# What a character was, given that the first reading skipped it.
_SKIPPED = str.maketrans("つやゆよツヤユヨアイウエオ(),.|", "っゃゅょッャュョァィゥェォ（）、。－")
# The sides of the squares into which these fit, as shares of the column's width.
_SPECK, _STOP = 0.12, 0.45
_STROKE = 0.2  # anything thinner belongs to its neighbour, as the last stroke of 二 does


class _Cell(NamedTuple):
    """Pixels `start` to `end` along the strip, and what the first reading found there."""

    start: int
    end: int
    text: str = ""
    turned: bool = False
    stop: bool = False


def read_column(strip: Pixels) -> Reading:
    first = engine.read(strip)
    if not _SQUARE.search(first.text):
        return first
    ink = engine.ink(strip)
    paper = np.median(strip[~ink], axis=0)
    rows = slice(*band(ink))
    strip, ink = strip[rows], ink[rows]
    cells = _cells(first, ink)
    pieces = [_set_level(strip, ink, cell, paper) for cell in cells]
    second = engine.read(np.hstack(pieces))
    places = np.searchsorted(np.cumsum([piece.shape[1] for piece in pieces[:-1]]), second.middles)
    again = [""] * len(cells)
    for place, character in zip(places, second.text.replace(" ", ""), strict=True):
        again[place] += character
    text, middles = "", []
    for cell, found in zip(cells, again, strict=True):
        said = cell.text or found.translate(_SKIPPED) or _stop(ink, cell)
        text += said
        middles += np.linspace(cell.start, cell.end, 2 * len(said) + 1)[1::2].tolist()
    return Reading(text, first.confidence, np.array(middles))


def _cells(first: Reading, ink: Ink) -> list[_Cell]:
    """A cell for each character that was read, and one for each mark between those."""
    text, em, amounts = first.text.replace(" ", ""), len(ink), ink.sum(axis=0)
    steps = np.diff(first.middles)
    pitch = float(np.clip(np.median(steps) if len(steps) else em, 0.9 * em, 1.3 * em))

    def cut(near: float) -> int:
        places = np.arange(near - 0.2 * em, near + 0.2 * em).astype(int).clip(0, len(amounts) - 1)
        return int(places[np.argmin(amounts[places] + abs(places - near) / em)])

    words = [w for w in _WORD.finditer(text) if steps[w.start() : w.end() - 1].mean() < 0.85 * em]
    known = [*_SQUARE.finditer(text), *_TURNED.finditer(text), *words]
    cells, left, reached = [], amounts > 0, 0
    for found in sorted(known, key=lambda found: found.start()):
        start = max(reached, cut(first.middles[found.start()] - pitch / 2))
        reached = max(start + 1, cut(first.middles[found.end() - 1] + pitch / 2))
        cells.append(_Cell(start, reached, found[0], found.re is not _SQUARE))
        left[start:reached] = False
    for start, end in runs(left):
        cut_off = amounts[max(0, start - 1) : start].any() or amounts[end : end + 1].any()
        stroke = end - start < _STROKE * em and (cut_off or amounts[start:end].max() > 0.7 * em)
        if amounts[start:end].sum() > (_SPECK * em) ** 2 and not stroke:
            cells.append(_mark(ink, start, end))
    return sorted(cell for cell in cells if cell.start < len(amounts))


def _mark(ink: Ink, start: int, end: int) -> _Cell:
    """A stop is small and keeps to the column's right, the strip's top. A bracket lies across."""
    top, bottom = extent(ink[:, start:end].sum(axis=1))
    along, across = (end - start) / len(ink), (bottom - top) / len(ink)
    stop = max(along, across) < _STOP and bottom < 0.55 * len(ink)
    return _Cell(start, end, turned=not stop and along < min(_STOP, 0.7 * across), stop=stop)


def _bounds(ink: Ink, cell: _Cell) -> tuple[slice, slice]:
    start, end = (cell.start + at for at in extent(ink[:, cell.start : cell.end].sum(axis=0)))
    return slice(*extent(ink[:, start:end].sum(axis=1))), slice(start, end)


def _stop(ink: Ink, cell: _Cell) -> str:
    """Which stop it is, if both readings skipped it: the full one is a ring."""
    if not cell.stop:
        return ""
    mark = ink[_bounds(ink, cell)]
    return "、" if mark[mark.shape[0] // 2, mark.shape[1] // 2] else "。"


def _set_level(strip: Pixels, ink: Ink, cell: _Cell, paper: np.ndarray) -> Pixels:
    """A cell as it would be printed in a row."""
    em = len(strip)
    margin = em // 5
    rows, columns = _bounds(ink, cell)
    glyph = strip[:, columns] if cell.turned else np.rot90(strip[rows, columns], -1)[: em + margin]
    height, width = glyph.shape[:2]
    piece = np.full((em + 2 * margin, max(width + 4, int(0.9 * em)), 3), paper, np.uint8)
    top = margin + em - height if cell.stop else (len(piece) - height) // 2
    left = 2 if cell.stop else (piece.shape[1] - width) // 2
    piece[top : top + height, left : left + width] = glyph
    return piece
