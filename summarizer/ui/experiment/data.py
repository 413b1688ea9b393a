"""What the Experiment view is handed."""

from typing import Any, TypedDict

from summarizer.ui.reader.data import ReaderMarks
from summarizer.ui.widgets.data import Network


class ExperimentFrame(TypedDict):
    """One selection."""

    picks: list[int]  # in the order made
    size: str
    summary: str


class ExperimentScene(TypedDict):
    """All that stays the same while λ moves. The lists by λ have a place for each hundredth."""

    frames: list[ExperimentFrame]
    frameAt: list[int | None]  # by λ
    cutsAt: list[list[float] | None]  # by λ: what MMR took off each sentence that is charted
    charted: list[int]
    chart: dict[str, Any]
    chartNote: str
    graph: Network
    graphNote: str


class ExperimentData(TypedDict):
    sceneName: str
    picksAddress: str
    whyAddress: str
    frame: ExperimentFrame
    marks: ReaderMarks
    mmrLambda: float | None
    percent: int | None  # of the optimum, at least
    steering: str  # said in place of the slider


class ExperimentWhy(TypedDict):
    verdict: str
    standing: str
    formula: str
    nearest: int | None
