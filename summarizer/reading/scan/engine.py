"""The two networks that come with rapidocr: one finds the lines of a picture, one reads a line.

rapidocr runs the first. The second is run here, since rapidocr has no way to keep it from choosing
Chinese characters. Both are opened by their paths, so nothing is ever downloaded. Only an OCR
worker imports this.
"""

import math
import os
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

# ONNX Runtime reports to its makers, unless this is set before it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import cv2
import onnxruntime
import rapidocr

Pixels = NDArray[np.uint8]
Points = NDArray[np.float32]

_FINDING_AREA = 1_600_000  # pixels; lines are found on a copy this large, to save memory
_THINNEST = 200  # a strip more times longer than high is a rule, and would take much memory
_HEIGHT, _LEAST_WIDTH = 48, 320  # pixels of the strips that the reading network was trained on


class Reading(NamedTuple):
    text: str
    confidence: float
    middles: NDArray[np.float64]  # of each character but spaces, in pixels along the strip

    @property
    def worth(self) -> float:
        """Characters that can be trusted. A line read the wrong way has few, or doubtful ones."""
        return len(self.middles) * self.confidence**8


def _model(task: str) -> str:
    return str(max(Path(rapidocr.__file__).with_name("models").glob(f"*_{task}_*.onnx")))


@cache
def _finder() -> Any:  # its annotations do not match what it returns
    onnxruntime.disable_telemetry_events()
    cv2.setNumThreads(1)
    return rapidocr.RapidOCR(
        params={
            "Det.model_path": _model("det"),
            "Cls.model_path": _model("cls"),
            "Rec.model_path": _model("rec"),
            "Det.limit_type": "max",
            "Det.limit_side_len": 16_000,
            # Its defaults drop a whole line now and then. What is no text fails to be read anyway.
            "Det.thresh": 0.2,
            "Det.box_thresh": 0.3,
            "Det.use_dilation": False,
            "Global.use_preprocess_img": False,
            "Global.use_vertical_padding": False,
            "Global.log_level": "critical",
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
        }
    )


@cache
def _reader() -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.enable_cpu_mem_arena = 1, False
    options.log_severity_level = 4  # only what is fatal
    return onnxruntime.InferenceSession(_model("rec"), options, ["CPUExecutionProvider"])


@cache
def _alphabet() -> tuple[list[str], NDArray[np.bool_]]:
    """What each output stands for, and which may be chosen: Chinese would make 毎 into 每."""
    listed = _reader().get_modelmeta().custom_metadata_map["character"].splitlines()
    characters = ["", *listed, " "]
    chinese = ["一" <= each <= "鿿" and not each.encode("cp932", "ignore") for each in characters]
    return characters, ~np.array(chinese)


def find_lines(picture: Pixels) -> Points:
    """The four corners of each line, in order around it."""
    size = np.array(picture.shape[1::-1])
    scale = min(1.5, (_FINDING_AREA / size.prod()) ** 0.5)
    scaled = 32 * np.ceil(size * scale / 32).astype(int)  # as the network needs it
    copy = cv2.resize(picture, scaled.tolist(), interpolation=cv2.INTER_AREA)
    found = _finder()(copy, use_det=True, use_cls=False, use_rec=False)
    boxes = np.reshape(found.boxes if len(found) else [], (-1, 4, 2))
    return (boxes * size / scaled).astype(np.float32)


def cut_out(picture: Pixels, corners: Points) -> Pixels:
    """A line as a level strip. Its corners go clockwise from what becomes the top left."""
    width, height = (max(1, round(float(np.linalg.norm(corners[i] - corners[0])))) for i in (1, 3))
    level = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
    transform = cv2.getPerspectiveTransform(corners.astype(np.float32), level)
    strip = cv2.warpPerspective(
        picture, transform, (width, height), borderMode=cv2.BORDER_REPLICATE, flags=cv2.INTER_CUBIC
    )
    return np.asarray(strip, np.uint8)


def read(strip: Pixels) -> Reading:
    """The best choice at each step, less blanks and repeats (Graves et al. 2006, best path)."""
    if strip.shape[1] > _THINNEST * len(strip):
        return Reading("", 0, np.empty(0))
    odds, step = _odds(strip)
    characters, allowed = _alphabet()
    best = (odds * allowed).argmax(axis=1)
    steps = np.flatnonzero((best > 0) & (np.diff(best, prepend=0) != 0))
    said = [characters[choice] for choice in best[steps]]
    middles = (steps[[not each.isspace() for each in said]] + 0.5) * step
    confidence = float(odds[steps, best[steps]].mean()) if said else 0
    return Reading(" ".join("".join(said).split()), confidence, middles)


def _odds(strip: Pixels) -> tuple[NDArray[np.float32], float]:
    """Each character's probability at each step along the strip, and a step's length in pixels."""
    width = math.ceil(strip.shape[1] * _HEIGHT / len(strip))
    scaled = cv2.resize(np.ascontiguousarray(strip), (width, _HEIGHT))
    batch = np.zeros((1, 3, _HEIGHT, max(width, _LEAST_WIDTH)), np.float32)
    batch[0, ..., :width] = scaled.transpose(2, 0, 1) / 127.5 - 1
    odds = _reader().run(None, {_reader().get_inputs()[0].name: batch})[0][0]
    return odds, batch.shape[3] / len(odds) * strip.shape[1] / width


def ink(strip: Pixels) -> NDArray[np.bool_]:
    """The pixels that are print and not paper, whichever is darker (Otsu 1979)."""
    grey = cv2.cvtColor(np.ascontiguousarray(strip), cv2.COLOR_RGB2GRAY)
    light = cv2.threshold(grey, 0, 1, cv2.THRESH_OTSU)[1].astype(bool)
    paper_is_light = light[[0, -1]].mean() > 0.5
    return ~light if paper_is_light else light
