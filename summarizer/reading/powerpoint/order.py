"""Reading order by recursive XY-cut (Nagy and Seth 1984). A file has only the stacking order."""

from summarizer.reading.powerpoint.shapes import Shape

# Frames are drawn larger than their text, so this much of each side may overlap another.
_MARGIN = 0.1


def in_reading_order(shapes: list[Shape]) -> list[Shape]:
    """Cut along the widest gap, across or down, and read each side in the same way."""
    ordered: list[Shape] = []
    pending = [shapes]
    while pending:
        group = pending.pop()
        _, parts = max((_cut(group, axis) for axis in (1, 0)), key=lambda cut: cut[0])
        if len(parts) > 1:
            pending += reversed(parts)
        else:
            ordered += sorted(group, key=lambda shape: (shape.area.top, shape.area.left))
    return ordered


def _cut(shapes: list[Shape], axis: int) -> tuple[float, list[list[Shape]]]:
    """The widest gap along an axis, and the shapes between the gaps that are nearly as wide."""

    def extent(shape: Shape) -> tuple[float, float]:
        start, end = shape.area[axis], shape.area[axis + 2]
        return start + _MARGIN * (end - start), end - _MARGIN * (end - start)

    shapes = sorted(shapes, key=extent)
    gaps, reach = [], float("inf")
    for at, (start, end) in enumerate(map(extent, shapes)):
        gaps.append(start - reach)
        reach = max(reach, end) if at else end
    widest = max(gaps, default=0)
    parts: list[list[Shape]] = [[]]
    for shape, gap in zip(shapes, gaps, strict=True):
        if gap > 0 and gap >= 0.8 * widest:
            parts.append([])
        parts[-1].append(shape)
    return widest, parts
