"""The Compare page's curve: representativeness against diversity as λ moves."""

from copy import deepcopy
from functools import cache
from typing import Any

import plotly.graph_objects as go
import streamlit as st

from summarizer.explain.trade_off import Point, is_quick, trade_off, unbeaten
from summarizer.ui.blocks import blocks
from summarizer.ui.blocks.data import Block
from summarizer.ui.blocks.remembered import remembered_choice
from summarizer.ui.compare.overview import Run, Runs
from summarizer.ui.i18n import t
from summarizer.ui.state.text import Text
from summarizer.ui.widgets.charts import figure

_ABOVE = {"showarrow": False, "xanchor": "left", "yshift": 18}
_BELOW = {"showarrow": False, "xanchor": "right", "yshift": -18}


def show_curve(text: Text, runs: Runs) -> None:
    """A curve that takes a while is drawn on request, so that it holds up no other control."""
    by_key = {entrant.key: (entrant.title, each) for entrant, each in runs}
    names = {key: name for key, (name, _) in by_key.items()}
    name, run = by_key[remembered_choice(st.selectbox, "curve", names, width=400, filter_mode=None)]
    wanted = text.id, run.summary.settings
    if is_quick(run.summary):
        points = text.memo.get("curve", wanted, lambda: trade_off(run.pipeline, run.summary), 6)
    elif st.session_state.get("curve") == wanted:
        points = text.memo.get("curve", wanted, lambda: _with_progress(run), 6)
    else:
        st.button(t("trade_off_draw"), on_click=lambda: st.session_state.update(curve=wanted))
        return
    blocks.show("trade-off", _blocks(name, run, points))


def _with_progress(run: Run) -> list[Point]:
    bar = st.empty()
    points = trade_off(run.pipeline, run.summary, lambda done, total: bar.progress(done / total))
    bar.empty()
    return points


def _label(point: Point) -> str:
    return f"{point.low:.2f}" + (f"–{point.high:.2f}" if point.high > point.low else "")


def _blocks(name: str, run: Run, points: list[Point]) -> list[Block]:
    """The range that holds the method's own λ is marked."""
    settings = run.summary.settings
    own = settings.mmr_lambda if settings.uses("mmr_lambda") else -1
    current = [i for i, point in enumerate(points) if point.low <= own <= point.high]
    rows = [[_label(p), f"{p.representativeness:.3f}", f"{p.diversity:.3f}"] for p in points]
    note = t("trade_off_note" if points[1:] else "trade_off_flat")
    head = ["λ", t("representativeness"), t("diversity")]
    return [
        blocks.plot(t("trade_off"), _curve(points, [points[i] for i in current]), note),
        blocks.table(name, head, rows, current),
    ]


def _curve(points: list[Point], current: list[Point]) -> dict[str, Any]:
    """Under a length in characters the points scatter, so the line joins only the unbeaten."""
    curve = deepcopy(_empty_curve(t("diversity"), t("representativeness")))
    for trace, shown in zip(curve["data"], (points, unbeaten(points), current), strict=True):
        trace["x"] = [point.diversity for point in shown]
        trace["y"] = [point.representativeness for point in shown]
        trace["hovertext"] = [f"λ = {_label(point)}" for point in shown]
    curve["layout"]["annotations"] = [
        {"x": p.diversity, "y": p.representativeness, "text": f"λ = {_label(p)}", **place}
        for p, place in {points[0]: _BELOW, points[-1]: _ABOVE}.items()
    ]
    return curve


@cache
def _empty_curve(across: str, up: str) -> dict[str, Any]:
    """Built once, since Plotly's checks take longer than the curve."""
    accent, common = "var(--yl-accent)", {"hoverinfo": "text", "cliponaxis": False}
    ring = {"color": accent, "symbol": "circle-open", "size": 9}
    square = {"color": "var(--yl-pick-strong)", "symbol": "square", "size": 14}
    return figure(
        go.Scatter(mode="markers", marker=ring, **common),
        go.Scatter(mode="lines+markers", line_color=accent, marker_size=9, **common),
        go.Scatter(mode="markers", marker=square, **common),
        height=380,
        margin={"l": 64, "r": 24, "t": 24, "b": 48},
        xaxis_title_text=across,
        yaxis_title_text=up,
    )
