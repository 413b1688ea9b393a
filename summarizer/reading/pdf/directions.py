"""Which way text runs, and turning it to run left to right."""

from dataclasses import replace

import numpy as np

from summarizer.arrays import Ints, Mask
from summarizer.reading.pdf.glyphs import Drawn, Styles, in_streak
from summarizer.reading.pdf.page import Boxes, turned

_FIRST_WIDE = 0x2E80  # of the codes of Japanese


def ways_of(drawn: Drawn, styles: Styles) -> tuple[Ints, Mask]:
    """The way each glyph's line runs (0 right, 1 down, 2 left, 3 up), and whether it is one of
    the upright glyphs that vertical Japanese stacks."""
    ways = (np.round(styles.angles).astype(int) % 4)[drawn.runs]
    japanese = drawn.codes >= _FIRST_WIDE
    if not japanese.any():
        return ways, japanese
    centres = drawn.boxes[:, :2] + drawn.boxes[:, 2:]
    across, down = ((centres[1:] - centres[:-1]) / (2 * drawn.sizes[1:, None])).T
    below = (np.abs(across) < 0.6) & (down > 0.3) & (down < 2.6) & (ways[1:] == 0)
    beside = (np.abs(down) < 0.3) & (across > 0.2) & (across < 1.6) & (ways[1:] == 0)
    if np.count_nonzero(below) > np.count_nonzero(beside):
        stacked = (ways == 0) & ~in_streak(beside, 5)
    else:
        stacked = in_streak(below & japanese[1:] & (down < 1.4), 3)
    ways[stacked] = 1
    return ways, stacked


def turn(drawn: Drawn, size: tuple[float, float], way: int, stacked: Mask) -> Drawn:
    boxes = turned(drawn.boxes, *size, -way)
    origins: Boxes = turned(np.tile(drawn.origins, 2), *size, -way)[:, :2]
    if stacked.any():
        _line_up(boxes, drawn, stacked)
        # A dash or a bracket that was laid on its side takes one square, like the rest.
        laid = ~stacked & (drawn.codes >= _FIRST_WIDE)
        boxes[laid, 0] = np.maximum(boxes[:, 0], boxes[:, 2] - drawn.sizes)[laid]
        stacked = stacked | laid
    # A stacked glyph has no baseline along its line, so it gets one below its middle.
    middles = (boxes[:, 1] + boxes[:, 3]) / 2
    origins[stacked, 1] = (middles + 0.35 * drawn.sizes)[stacked]
    return replace(drawn, boxes=boxes, origins=origins)


def _line_up(boxes: Boxes, drawn: Drawn, stacked: Mask) -> None:
    """Put what shares one square of a vertical line, such as 12 or (3), one after the other."""
    left, top, right, bottom = boxes.T
    narrow, size = stacked & (drawn.codes < _FIRST_WIDE), drawn.sizes[1:]
    level = np.abs(np.diff(left + right)) < 0.6 * size
    touching = (np.abs(bottom[1:] - top[:-1]) < 0.5 * size) & (top[1:] < top[:-1])
    shares = level & touching & narrow[1:] & narrow[:-1]
    edges = np.flatnonzero(np.diff(shares, prepend=False, append=False))
    for first, last in edges.reshape(-1, 2).tolist():
        square = slice(first, last + 1)
        places = np.linspace(left[square].min(), right[square].max(), last - first + 2)
        left[square], right[square] = places[:-1], places[1:]
        top[square], bottom[square] = top[last], bottom[first]
        drawn.spaces[first + 1 : last + 1] = 0
