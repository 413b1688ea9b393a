"""The lines of one picture, whichever way up and however tilted it was scanned."""

import re
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from summarizer.reading.scan import engine
from summarizer.reading.scan.columns import read_column
from summarizer.reading.scan.engine import Pixels, Points, Reading
from summarizer.reading.scan.lines import Line, Sheet
from summarizer.reading.scan.marks import Ink, band, spaced, stroke, type_size
from summarizer.text.ja.misreadings import mended

_STOP = re.compile("[、。，．,.]")
_TRIED = 3  # lines on which the ways of reading are compared
_LONG = 1.5  # a box this many times longer than wide shows its direction
_LINE_OF_TEXT = 10  # and one this many times longer is hardly a part of a drawing
_DOUBTFUL = 0.6  # below this confidence, a reading is dropped
_BOLD = 1.25  # times the usual thickness of strokes


class _Way(NamedTuple):
    """Lines run this many quarter turns clockwise from rightward."""

    turns: int
    vertical: bool = False

    @property
    def read(self) -> Callable[[Pixels], Reading]:
        return read_column if self.vertical else engine.read

    def start(self, corners: Points) -> Points:
        return np.roll(corners, -self.turns, axis=0)


class _Read(NamedTuple):
    """`axis` has where each character starts and ends in the picture, on the line's middle."""

    text: str
    em: float
    axis: np.ndarray
    down: np.ndarray  # one pixel across the line
    ink: Ink  # in its strip
    ends: np.ndarray  # of its characters, in the strip
    sideways: bool = False

    def glyphs(self) -> np.ndarray:
        """The four corners of each character."""
        half = self.down * self.em / 2
        return np.concatenate([self.axis - half, self.axis + half], axis=1)


def recognize(picture: Pixels) -> Sheet:
    size = np.array(picture.shape[1::-1])
    found = engine.find_lines(picture)
    if not len(found):
        return Sheet(picture.shape[1], len(picture), [])
    tilt = _tilt(found)
    boxes = np.array([_from_top_left(corners, tilt) for corners in found])
    wide, high = (np.linalg.norm(boxes[:, corner] - boxes[:, 0], axis=1) for corner in (1, 3))
    across, down = wide > _LONG * high, high > _LONG * wide
    mostly_down = int(high[down].sum() > wide[across].sum())
    sideways = across if mostly_down else down
    main = _way(picture, boxes[~sideways], mostly_down)
    other = _way(picture, boxes[sideways], 1 - mostly_down)
    read, illegible = [], 0
    for box, turned, shape in zip(boxes, sideways.tolist(), wide / high, strict=True):
        way = other if turned else main
        if line := _line(picture, way.start(box), way):
            read.append(line._replace(sideways=turned))
        else:
            illegible += bool(max(shape, 1 / shape) > _LINE_OF_TEXT)
    turns = main.turns - main.vertical
    sides = size[::-1] if turns % 2 else size
    upright = _rotation(tilt + turns * np.pi / 2)
    lines = []
    strokes = np.repeat([stroke(line.ink) for line in read], [len(line.text) for line in read])
    thick = _BOLD * float(np.median(strokes)) if read else 0
    for line in read:
        box = _level_box((line.axis.reshape(-1, 2) - size / 2) @ upright + sides / 2, line.em)
        shown = (_bounds(line.glyphs()) / np.tile(size, 2)).clip(0, 1).astype(np.float32)
        lines.append(Line(line.text, box, shown, line.em, _bold(line, thick), line.sideways))
    return Sheet(int(sides[0]), int(sides[1]), lines, main.vertical, illegible)


def _tilt(boxes: Points) -> float:
    """The angle of the longer lines, within an eighth of a turn of level."""
    sides = (boxes - np.roll(boxes, 1, axis=1)).reshape(-1, 2)
    lengths = np.linalg.norm(sides, axis=1)
    x, y = sides[lengths >= 0.5 * lengths.max()].T
    angles = (np.arctan2(y, x) + np.pi / 4) % (np.pi / 2) - np.pi / 4
    return float(np.median(angles))


def _rotation(angle: float) -> np.ndarray:
    """Points, as rows, times this are turned back by the angle."""
    return np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])


def _from_top_left(corners: Points, tilt: float) -> Points:
    return np.roll(corners, -int((corners @ _rotation(tilt)).sum(axis=1).argmin()), axis=0)


def _bounds(corners: np.ndarray) -> np.ndarray:
    return np.concatenate([corners.min(axis=-2), corners.max(axis=-2)], axis=-1)


def _level_box(axis: np.ndarray, em: float) -> list[float]:
    """As long as the line and an em high, whatever slope it still has."""
    sides = np.ptp(axis, axis=0)
    sides[sides.argmin()] = em
    middle = _bounds(axis).reshape(2, 2).mean(axis=0)
    return [*(middle - sides / 2).tolist(), *(middle + sides / 2).tolist()]


def _way(picture: Pixels, boxes: Points, turns: int) -> _Way:
    """Forwards or backwards, whichever reads better, and as columns if that finds more stops."""
    longest = sorted(boxes, key=lambda corners: -np.ptp(corners[:, turns]))

    def readings(way: _Way, count: int) -> list[Reading]:
        return [way.read(engine.cut_out(picture, way.start(box))) for box in longest[:count]]

    def stops(way: _Way) -> int:
        return sum(len(_STOP.findall(each.text)) for each in readings(way, 2 * _TRIED))

    rows = max(
        (_Way(turns), _Way(turns + 2)),
        key=lambda way: sum(each.worth for each in readings(way, _TRIED)),
    )
    columns, found = rows._replace(vertical=True), stops(rows)
    if columns.turns == 1:  # as on an upright page, which is the likelier
        return columns if stops(columns) >= found else rows
    return columns if found < _TRIED and stops(columns) > found else rows


def _line(picture: Pixels, corners: Points, way: _Way) -> _Read | None:
    strip = engine.cut_out(picture, corners)
    text, confidence, middles = way.read(strip)
    if not text or confidence < _DOUBTFUL:
        return None
    ink = engine.ink(strip)
    em, middle = type_size(ink, text, middles)
    ink = ink[slice(*band(ink))]
    text, spans = spaced(text, middles, ink, em)
    along = (corners[1] - corners[0]) / strip.shape[1]
    down = (corners[3] - corners[0]) / strip.shape[0]
    axis = corners[0] + middle * down + spans[..., None] * along
    return _Read(mended(text), float(em), axis, down, ink, spans[:, 1].astype(int))


def _bold(line: _Read, thick: float) -> int:
    """The whole line if its last third is bold too, or else a heading before a wide space."""
    if min(stroke(line.ink), stroke(line.ink[:, 2 * line.ink.shape[1] // 3 :])) > thick:
        return len(line.text)
    length = line.text.find("\u3000")
    return length if length > 0 and stroke(line.ink[:, : line.ends[length - 1]]) > thick else 0
