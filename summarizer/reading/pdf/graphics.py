"""What is drawn on a page besides its text: rules, fills and pictures."""

import ctypes
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import pypdfium2 as pdfium
from pypdfium2 import raw

from summarizer.reading.pdf.library import address, handles, returned, unchecked, written
from summarizer.reading.pdf.page import NO_BOXES, Boxes

_THIN = 2.5  # points
_MOST_OBJECTS = 10_000  # in one page or form: past that it is a drawing, not a layout
_MOST_SEGMENTS = 600
_DEEPEST = 4  # forms within forms


class Graphics(NamedTuple):
    """In points from the top left of the unrotated page."""

    rules: Boxes
    fills: Boxes  # plain rectangles, such as a shaded cell
    drawings: Boxes
    images: Boxes
    has_forms: bool


def read_graphics(page: pdfium.PdfPage, corner: tuple[float, float], area: float) -> Graphics:
    count = min(raw.FPDFPage_CountObjects(page), _MOST_OBJECTS)
    objects = returned("FPDFPage_GetObject", range(count), address(page.raw))
    to_page = np.array([[1, 0], [0, -1], [-corner[0], corner[1]]], np.float32)
    found: dict[str, list[Boxes]] = {name: [NO_BOXES] for name in (*Graphics._fields[:4], "forms")}
    for name, boxes in _walk(objects, to_page, area, 0):
        found[name].append(boxes)
    rules, fills, drawings, images = (np.concatenate(found[name]) for name in Graphics._fields[:4])
    return Graphics(rules, fills, drawings, images, len(found["forms"]) > 1)


def _walk(
    addresses: list[int], matrix: Boxes, page_area: float, depth: int
) -> Iterator[tuple[str, Boxes]]:
    objects = handles(addresses)
    kinds = np.array(returned("FPDFPageObj_GetType", objects), int)
    drawn = np.flatnonzero(kinds != raw.FPDF_PAGEOBJ_TEXT)
    if not len(drawn):
        return
    objects, kinds = [objects[i] for i in drawn.tolist()], kinds[drawn]
    boxes = _moved(written("FPDFPageObj_GetBounds", objects, pointers=4), matrix)
    yield "images", boxes[kinds == raw.FPDF_PAGEOBJ_IMAGE]
    yield "fills", boxes[kinds == raw.FPDF_PAGEOBJ_SHADING]
    if len(paths := np.flatnonzero(kinds == raw.FPDF_PAGEOBJ_PATH)):
        yield from _paths([objects[i] for i in paths.tolist()], boxes[paths], matrix)
    forms = np.flatnonzero(kinds == raw.FPDF_PAGEOBJ_FORM)
    if len(forms):
        yield "forms", NO_BOXES
        # A large form is a page placed again. A small one is a figure, and need not be opened.
        areas = (boxes[forms, 2] - boxes[forms, 0]) * (boxes[forms, 3] - boxes[forms, 1])
        opened = (areas > (0.45 if depth else 0.25) * page_area) & (depth < _DEEPEST)
        yield "drawings", boxes[forms[~opened]]
        for form in (objects[i] for i in forms[opened][:4]):
            count = min(unchecked("FPDFFormObj_CountObjects")(form), _MOST_OBJECTS)
            inside = returned("FPDFFormObj_GetObject", range(count), form)
            yield from _walk(inside, _within(form, matrix), page_area, depth + 1)


def _paths(
    paths: list[ctypes.c_void_p], boxes: Boxes, matrix: Boxes
) -> Iterator[tuple[str, Boxes]]:
    width, height = boxes[:, 2] - boxes[:, 0], boxes[:, 3] - boxes[:, 1]
    thin = np.minimum(width, height) < _THIN
    yield "rules", boxes[thin & (np.maximum(width, height) >= _THIN)]
    if thin.all():
        return
    paths, boxes = [paths[i] for i in np.flatnonzero(~thin).tolist()], boxes[~thin]
    segments = np.array(returned("FPDFPath_CountSegments", paths))
    stroked = written("FPDFPath_GetDrawMode", paths, kind=np.int32, pointers=2)[:, 1] > 0
    rectangle = (segments == 4) | (segments == 5)
    yield "fills", boxes[rectangle]
    frames = boxes[rectangle & stroked]
    for side in [0, 1, 2, 1], [0, 3, 2, 3], [0, 1, 0, 3], [2, 1, 2, 3]:
        yield "rules", frames[:, side]
    wide = np.flatnonzero(
        ~rectangle & (boxes[:, 2] - boxes[:, 0] > 150) & (segments < _MOST_SEGMENTS)
    )
    for i in wide[:6]:
        if len(grid := _grid(paths[i], int(segments[i]), matrix)):
            rectangle[i] = True
            yield "rules", grid
    yield "drawings", boxes[~rectangle]


def _grid(path: ctypes.c_void_p, count: int, matrix: Boxes) -> Boxes:
    """The strokes of a path, if all are level or upright: some programs draw a table as one."""
    segments = handles(returned("FPDFPath_GetPathSegment", range(count), path))
    kinds = np.array(returned("FPDFPathSegment_GetType", segments))
    if (kinds == raw.FPDF_SEGMENT_BEZIERTO).any():
        return NO_BOXES
    points = written("FPDFPathSegment_GetPoint", segments, pointers=2)
    strokes = np.hstack([points[:-1], points[1:]])[kinds[1:] == raw.FPDF_SEGMENT_LINETO]
    strokes = _moved(strokes, _within(path, matrix))
    extents = strokes[:, 2:] - strokes[:, :2]
    return strokes[extents.max(axis=1) >= _THIN] if (extents.min(axis=1) < 1).all() else NO_BOXES


def _within(thing: ctypes.c_void_p, outer: Boxes) -> Any:
    """The matrix, as three rows of two, from an object's own coordinates to the page's."""
    matrix = written("FPDFPageObj_GetMatrix", [thing], fields=6).reshape(3, 2) @ outer[:2]
    matrix[2] += outer[2]
    return matrix


def _moved(boxes: Boxes, matrix: Boxes) -> Boxes:
    one, other = boxes[:, :2] @ matrix[:2] + matrix[2], boxes[:, 2:] @ matrix[:2] + matrix[2]
    return np.concatenate([np.minimum(one, other), np.maximum(one, other)], axis=1)
