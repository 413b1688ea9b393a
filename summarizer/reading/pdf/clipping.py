"""Text that a frame cuts off, as when a figure was cropped from a page of another document."""

import ctypes

import numpy as np

from summarizer.arrays import Mask
from summarizer.reading.pdf.library import handles, returned, unchecked, written

_MOST_CORNERS = 100


def clipped_away(objects: list[ctypes.c_void_p]) -> Mask:
    """The text objects that lie wholly outside the first path that clips them."""
    found = np.zeros(len(objects), bool)
    clips = handles(returned("FPDFPageObj_GetClipPath", objects))
    clipped = np.flatnonzero(np.array(returned("FPDFClipPath_CountPaths", clips)) > 0).tolist()
    if not clipped:
        return found
    segment = unchecked("FPDFClipPath_GetPathSegment")
    paths = [segment(clips[i], 0, 0) for i in clipped]  # objects share them
    frames = {path: _frame(clips[i]) for path, i in dict(zip(paths, clipped, strict=True)).items()}
    outer = np.array([frames[path] for path in paths])
    own = written("FPDFPageObj_GetBounds", [objects[i] for i in clipped], pointers=4)
    found[clipped] = ((own[:, 2:] < outer[:, :2]) | (own[:, :2] > outer[:, 2:])).any(axis=1)
    return found


def _frame(clip: ctypes.c_void_p) -> list[float]:
    """The least and the greatest x and y of its first path. One too intricate cuts nothing off."""
    count = unchecked("FPDFClipPath_CountPathSegments")(clip, 0)
    if not 0 < count <= _MOST_CORNERS:
        return [-np.inf, -np.inf, np.inf, np.inf]
    segments = handles([unchecked("FPDFClipPath_GetPathSegment")(clip, 0, i) for i in range(count)])
    points = written("FPDFPathSegment_GetPoint", segments, pointers=2)
    return [*points.min(axis=0), *points.max(axis=0)]
