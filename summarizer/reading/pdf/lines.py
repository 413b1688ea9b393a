"""Lines of text and their places on a page."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from summarizer.text.normalize import is_japanese


@dataclass(frozen=True, slots=True)
class Line:
    """In points, turned so that the text runs left to right and `y`, its middle, grows downward."""

    text: str
    left: float
    right: float
    y: float
    size: float
    bold: bool = False

    @property
    def width(self) -> float:
        return self.right - self.left

    def level_with(self, other: "Line") -> bool:
        return abs(self.y - other.y) < 0.55 * max(self.size, other.size)

    def overlaps(self, other: "Line") -> bool:
        """Whether one would lie over the other if they were level."""
        return self.left < other.right and other.left < self.right

    def sized_like(self, size: float) -> bool:
        return abs(self.size - size) <= 0.07 * size


@dataclass(frozen=True)
class Page:
    """The lines in the order drawn, and the `y` of the paper's edges."""

    lines: list[Line]
    top: float
    bottom: float


def body_size(lines: Iterable[Line]) -> float:
    """The size in which most of the text is set."""
    sizes: Counter[float] = Counter()
    for line in lines:
        sizes[round(line.size, 1)] += len(line.text)
    return max(sizes, key=sizes.__getitem__, default=0)


def join_level(lines: Iterable[Line], widest_gap: float) -> list[Line]:
    """Join each line to the one before, if it goes on to its right within so many ems."""
    joined: list[Line] = []
    for line in lines:
        last = joined[-1] if joined else line
        gap = (line.left - last.right) / max(line.size, last.size)
        if not (joined and line.level_with(last) and -0.8 < gap < widest_gap):
            joined.append(line)
            continue
        tight = gap < (0.8 if is_japanese(last.text[-1]) or is_japanese(line.text[0]) else 0.15)
        space = "" if tight or last.text[-1] in " \u3000、。」』）" else " "
        joined[-1] = replace(
            last if last.width >= line.width else line,
            text=last.text + space + line.text,
            left=last.left,
            right=line.right,
            bold=last.bold and line.bold,
        )
    return joined


def rows_of(lines: list[Line]) -> list[list[Line]]:
    """From top to bottom, and each from left to right."""
    rows: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.y):
        if rows and line.level_with(rows[-1][0]):
            rows[-1].append(line)
        else:
            rows.append([line])
    return [sorted(row, key=lambda line: line.left) for row in rows]
