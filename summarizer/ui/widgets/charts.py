"""Plotly figures for plot.js. A colour is written as a CSS variable, to follow the theme."""

from copy import deepcopy
from functools import cache
from typing import Any

import plotly.graph_objects as go


def figure(*traces: Any, height: int = 260, **layout: Any) -> dict[str, Any]:
    """A figure in the app's plain style. Its values must be lists, and hold no user text."""
    axis = {"fixedrange": True, "automargin": False, "zeroline": False}
    plot = go.Figure(
        traces,
        go.Layout(
            template="none",
            height=height,
            margin={"l": 46, "r": 8, "t": 8, "b": 40},
            showlegend=False,
            xaxis=axis | {"showgrid": False},
            yaxis=axis,
        ),
    )
    return plot.update_layout(layout).to_dict()


def score_chart(indices: list[int], weights: list[float]) -> dict[str, Any]:
    """Weights as bars above the line. The browser fills in the picks and MMR's cuts below it."""
    slots = list(range(len(indices)))
    ticks = slots[:: len(slots) // 14 + 1]
    chart = deepcopy(_empty_score_chart())
    chart["data"][0] |= {"x": slots, "y": weights}
    chart["data"][2] |= {"x": slots}
    chart["layout"]["xaxis"] |= {
        "tickvals": ticks,
        "ticktext": [str(indices[slot] + 1) for slot in ticks],
        "range": [-0.6, len(slots) - 0.4],
    }
    return chart


@cache
def _empty_score_chart() -> dict[str, Any]:
    """Built once, since Plotly's checks take longer than a summary."""
    return figure(
        go.Bar(marker_color="var(--yl-bar)"),
        go.Bar(x=[], y=[], marker_color="var(--yl-pick-strong)", textposition="outside"),
        go.Bar(y=[], marker_color="var(--yl-cut)"),
        height=150,
        barmode="overlay",
        margin={"l": 34, "r": 4, "t": 4, "b": 20},
        yaxis={"tickvals": [-0.5, 0, 0.5, 1]},
    )
