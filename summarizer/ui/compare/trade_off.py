"""The Compare page's curve: representativeness against diversity as λ moves."""

from dataclasses import replace
from itertools import groupby
from typing import Any, NamedTuple

import plotly.graph_objects as go

from summarizer.evaluation import intrinsic
from summarizer.explain.sweeps import lambda_sweep
from summarizer.methods import Settings
from summarizer.ui.blocks import blocks
from summarizer.ui.i18n import t
from summarizer.ui.state.workspace import Text
from summarizer.ui.widgets.charts import figure

_MOST_PICKS = 300
_ABOVE = {"showarrow": False, "xanchor": "left", "yshift": 18}
_BELOW = {"showarrow": False, "xanchor": "right", "yshift": -18}


class Point(NamedTuple):
    """A range of λ that gives the same set of sentences."""

    low: float
    high: float
    representativeness: float
    diversity: float

    @property
    def label(self) -> str:
        return f"{self.low:.2f}" + (f"–{self.high:.2f}" if self.high > self.low else "")

    def beats(self, other: "Point") -> bool:
        margins = (
            self.representativeness - other.representativeness,
            self.diversity - other.diversity,
        )
        return min(margins) >= 0 and max(margins) > 0


def trade_off(text: Text, name: str, settings: Settings) -> list[blocks.Block]:
    """For this method's weights under MMR. The range that holds its own λ is marked."""
    own = settings.mmr_lambda if settings.uses("mmr_lambda") else -1
    settings = replace(settings, selection="mmr")
    points = text.memo.get("trade-off", settings, lambda: _points(text, settings))
    current = [i for i, point in enumerate(points) if point.low <= own <= point.high]
    rows = [[p.label, f"{p.representativeness:.3f}", f"{p.diversity:.3f}"] for p in points]
    note = t("trade_off_note" if points[1:] else "trade_off_flat")
    head = ["λ", t("representativeness"), t("diversity")]
    return [
        blocks.plot(t("trade_off"), _curve(points, [points[i] for i in current]), note),
        blocks.table(name, head, rows, current),
    ]


def _curve(points: list[Point], current: list[Point]) -> dict[str, Any]:
    """Under a length in characters the points scatter, so the line joins only the unbeaten."""

    def trace(shown: list[Point], **style: Any) -> go.Scatter:
        return go.Scatter(
            x=[point.diversity for point in shown],
            y=[point.representativeness for point in shown],
            hovertext=[f"λ = {point.label}" for point in shown],
            hoverinfo="text",
            cliponaxis=False,
            **style,
        )

    unbeaten = [point for point in points if not any(other.beats(point) for other in points)]
    unbeaten.sort(key=lambda point: point.diversity)
    accent = "var(--yl-accent)"
    square = {"color": "var(--yl-pick-strong)", "symbol": "square", "size": 14}
    return figure(
        trace(points, mode="markers", marker={"color": accent, "symbol": "circle-open", "size": 9}),
        trace(unbeaten, mode="lines+markers", line_color=accent, marker_size=9),
        trace(current, mode="markers", marker=square),
        annotations=[
            {"x": p.diversity, "y": p.representativeness, "text": f"λ = {p.label}", **place}
            for p, place in ((points[0], _BELOW), (points[-1], _ABOVE))
        ],
        height=380,
        margin={"l": 64, "r": 24, "t": 24, "b": 48},
        xaxis_title_text=t("diversity"),
        yaxis_title_text=t("representativeness"),
    )


def _points(text: Text, settings: Settings) -> list[Point]:
    summary = text.pipeline.run(settings)
    sweep = [
        (n / 100, result) for n, result in enumerate(lambda_sweep(text.pipeline, summary)) if result
    ]
    similarity = text.pipeline.similarity(settings)
    points = []
    for picks, group in groupby(
        sweep or [(settings.mmr_lambda, summary)], lambda at: [s.index for s in at[1].sentences]
    ):
        values = [value for value, _ in group]
        represent = intrinsic.representativeness(summary.weights, picks)
        diverse = 1 - intrinsic.redundancy(similarity, picks[:_MOST_PICKS])
        points.append(Point(values[0], values[-1], represent, diverse))
    return points
