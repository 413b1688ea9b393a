"""What kind of text this is, judged from its own words: that decides where its point lies."""

from typing import NamedTuple

import numpy as np

from summarizer.arrays import Floats
from summarizer.text.document import Document


class Genre(NamedTuple):
    """Each runs from 0 to 1.

    A `speech` builds up to its point, and `news` opens with it. `personal` text, such as
    reviews, talk and essays, keeps it in no set place. The rest is `exposition`, which has an
    introduction and a conclusion.
    """

    speech: float
    news: float
    personal: float
    exposition: float


def genre(document: Document, cues: dict[str, Floats]) -> Genre:
    """The shares sum to 1. Each kind takes its part of what those before it leave."""

    def ramp(value: float, low: float, high: float) -> float:
        return float(np.clip((value - low) / (high - low), 0, 1))

    def rate(cue: Floats) -> float:
        return float(cue[document.pickable].mean())

    speech = ramp(rate(cues["addressing"] * (1 - cues["quoting"])), 0.06, 0.2)
    short = 1 - ramp(len(document) / len(document.sources), 80, 200)
    news = (1 - speech) * ramp(rate(cues["reporting"]), 0.04, 0.12) * short
    personal = (1 - speech - news) * ramp(rate(cues["personal"]), 0.1, 0.25)
    return Genre(speech, news, personal, 1 - speech - news - personal)
