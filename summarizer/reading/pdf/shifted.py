"""Raised and lowered glyphs: exponents, indices, fractions, and marks that point to a note."""

import re
from itertools import pairwise

import numpy as np

from summarizer.arrays import Ints, Mask
from summarizer.reading.pdf.characters import Spelling
from summarizer.reading.pdf.glyphs import Drawn
from summarizer.reading.scripts import fraction, lowered, raised, superscript

_VARIABLE = re.compile(r"(?:^|[\s(,=+−])[b-z]$")
_CONTEXT = 14  # glyphs
RAISED, _LOWERED = 0.18, -0.08  # ems above the baseline
SCRIPT = 0.87  # the largest size of a script, as a share of its line's


def spell_scripts(
    drawn: Drawn, spelling: Spelling, in_math: Mask, line_of: Ints, main: Ints
) -> Mask:
    """Returns the lines that start with a raised mark. `main` is a glyph of each line's text."""
    sizes, baseline = drawn.sizes[main][line_of], drawn.origins[main, 1][line_of]
    rise = (baseline - drawn.origins[:, 1]) / sizes
    way = ((rise > RAISED).astype(np.int8) - (rise < _LOWERED)) * (drawn.sizes < SCRIPT * sizes)
    marked = np.zeros(len(main), bool)
    if not way.any():
        return marked
    edges = np.flatnonzero(np.append(True, (way[1:] != way[:-1]) | (line_of[1:] != line_of[:-1])))
    spans = np.column_stack([edges, np.append(edges[1:], len(way))])[way[edges] != 0].tolist()
    text, done = _Text(drawn, spelling), 0
    bounds = np.searchsorted(line_of, np.arange(len(main) + 1)).tolist()
    for (start, end), (next_start, next_end) in pairwise([*spans, (0, 0)]):
        if start < done:
            continue
        line = line_of[start]
        first, last = bounds[line], bounds[line + 1]
        script = text.of(start, end).strip()
        if way[start] < 0:
            text.respell(start, end, lowered(script))
            continue
        before, spaced = text.of(max(first, start - _CONTEXT), start), bool(drawn.spaces[start])
        if next_start == end < last and _stacked(drawn, start, end, next_end):
            done = next_end
            text.respell(start, done, fraction(script, text.of(end, done), before + " " * spaced))
        elif start == first:
            marked[line] = True
            drawn.spaces[end : min(end + 1, last)] = 32
        elif script in ("◦", "∘"):  # TeX's degree sign
            text.respell(start, end, "°")
        else:
            variable = (in_math[start - 1] and before[-1:] not in ".,;:") or _VARIABLE.search(
                before
            )
            if variable and not spaced and script[:1] not in "*∗†‡[":
                words = superscript(script)
            else:
                words = raised(before, script, text.of(end, min(end + 4, last)))
            text.respell(start, end, words)
            starts_word = spaced and end < last and not drawn.spaces[end]  # as in ¹⁴C
            drawn.spaces[start] *= bool(words.strip()) and starts_word
    return marked


class _Text:
    """The characters of a span of glyphs, as they are spelt so far."""

    def __init__(self, drawn: Drawn, spelling: Spelling) -> None:
        self.plain = drawn.codes.tobytes().decode("utf-32-le", "replace")
        self.spaces, self.spelling = drawn.spaces, spelling

    def of(self, start: int, end: int) -> str:
        spaces = enumerate(self.spaces[start:end].tolist(), start)
        return "".join([" " * (s > 0) + self.spelling.get(i, self.plain[i]) for i, s in spaces])

    def respell(self, start: int, end: int, text: str) -> None:
        self.spelling.update(dict.fromkeys(range(start + 1, end), ""))
        self.spelling[start] = text
        self.spaces[start + 1 : end] = 0


def _stacked(drawn: Drawn, start: int, middle: int, end: int) -> bool:
    """Whether two spans are the halves of a fraction, not the two scripts of one letter."""
    left, right, size = drawn.boxes[:, 0], drawn.boxes[:, 2], drawn.sizes[start]
    centred = abs(left[start] + right[middle - 1] - left[middle] - right[end - 1]) < 0.15 * size
    apart = not start or min(left[start], left[middle]) - right[start - 1] > 0.1 * size
    return bool(centred and apart)
