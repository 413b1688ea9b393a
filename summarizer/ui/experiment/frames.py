"""A frame is one selection as the browser needs it, to repaint during a drag."""

from typing import Any

import numpy as np

from summarizer.selection.ranked import Redundancy
from summarizer.summary import Summary
from summarizer.ui.state.workspace import Text

Frame = dict[str, Any]

_DETAILED = 400
_NOTABLE = 0.2


def frame(summary: Summary) -> Frame:
    return {"picks": [step.index for step in summary.steps], "chars": len(summary.text)}


def explained_frame(text: Text, summary: Summary, charted: list[int]) -> Frame:
    """A frame with `overlaps`: {sentence: [the pick that it resembles most, how much]}.

    A pick is compared with those before it, and any other sentence with all the picks.
    In a long text, slight overlaps are left out unless the chart shows them.
    """
    redundancy = Redundancy(len(text.document), text.pipeline.similarity_to(summary.settings))
    picks = [step.index for step in summary.steps]
    at_its_turn = []
    for index in picks:
        at_its_turn.append((redundancy.nearest[index], redundancy.amount[index]))
        redundancy.add(index)
    nearest, amount = redundancy.nearest, redundancy.amount
    for index, (pick, overlap) in zip(picks, at_its_turn, strict=True):
        nearest[index], amount[index] = pick, overlap
    wanted = amount >= (0 if len(amount) <= _DETAILED else _NOTABLE)
    wanted[charted + picks] = True
    shown = np.flatnonzero(wanted & (nearest >= 0))
    pairs = zip(nearest[shown].tolist(), np.round(amount[shown], 3).tolist(), strict=True)
    return frame(summary) | {"overlaps": dict(zip(shown.tolist(), pairs, strict=True))}
