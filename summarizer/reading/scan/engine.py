"""rapidocr's two networks: one finds the lines of a picture, and one reads a line.

Only an OCR worker imports this.
"""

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


class Reading(NamedTuple):
    text: str
    confidence: float
    middles: NDArray[np.float64]  # of each character but spaces, in pixels along the strip

    @property
    def worth(self) -> float:
        """Characters that can be trusted. A line read the wrong way has few, or doubtful ones."""
        return len(self.middles) * self.confidence**8


@cache
def _engine() -> Any:  # its annotations do not match what it returns
    onnxruntime.disable_telemetry_events()
    cv2.setNumThreads(1)
    models = Path(rapidocr.__file__).parent / "models"
    engine = rapidocr.RapidOCR(
        params={
            # Given the files that it came with, it never turns to a download.
            "Det.model_path": str(max(models.glob("*_det_*.onnx"))),
            "Rec.model_path": str(max(models.glob("*_rec_*.onnx"))),
            "Det.limit_type": "max",
            "Det.limit_side_len": 16_000,
            # Its defaults drop a whole line now and then. What is no text fails to be read anyway.
            "Det.thresh": 0.2,
            "Det.box_thresh": 0.3,
            "Det.use_dilation": False,
            "Rec.rec_batch_num": 1,
            "Global.use_preprocess_img": False,
            "Global.use_vertical_padding": False,
            "Global.return_word_box": True,
            "Global.log_level": "critical",
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
        }
    )
    engine.recognize_txt([np.zeros((48, 48, 3), np.uint8)])  # loads the network
    _forbid_chinese(engine.text_rec)
    return engine


def _forbid_chinese(recognizer: Any) -> None:
    """The network knows Chinese too, and would read 毎 as 每. Make it take its next choice."""
    decode = recognizer.postprocess_op
    allowed = np.array(
        [
            not "一" <= each[0] <= "鿿" or bool(each.encode("cp932", "ignore"))
            for each in decode.character
        ]
    )
    recognizer.postprocess_op = lambda odds, *rest, **named: decode(odds * allowed, *rest, **named)


def find_lines(picture: Pixels) -> Points:
    """The four corners of each line, in order around it."""
    size = np.array(picture.shape[1::-1])
    scale = min(1.5, (_FINDING_AREA / size.prod()) ** 0.5)
    scaled = 32 * np.ceil(size * scale / 32).astype(int)  # as the network needs it
    copy = cv2.resize(picture, scaled.tolist(), interpolation=cv2.INTER_AREA)
    found = _engine()(copy, use_det=True, use_cls=False, use_rec=False)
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
    if strip.shape[1] > _THINNEST * len(strip):
        return Reading("", 0, np.empty(0))
    found = _engine().recognize_txt([np.ascontiguousarray(strip)])
    words = found.word_results[0]
    columns = np.array([column for word in words.word_cols for column in word])
    middles = (columns + 0.5) * strip.shape[1] / (words.line_txt_len or 1)
    return Reading(" ".join(found.txts[0].split()), found.scores[0], middles)


def ink(strip: Pixels) -> NDArray[np.bool_]:
    """The pixels that are print and not paper, whichever is darker (Otsu 1979)."""
    grey = cv2.cvtColor(np.ascontiguousarray(strip), cv2.COLOR_RGB2GRAY)
    light = cv2.threshold(grey, 0, 1, cv2.THRESH_OTSU)[1].astype(bool)
    paper_is_light = light[[0, -1]].mean() > 0.5
    return ~light if paper_is_light else light
