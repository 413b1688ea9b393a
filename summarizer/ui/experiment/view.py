"""The Experiment page's view: text, summary, chart and graph around the λ slider."""

import math
from dataclasses import replace
from typing import Any

import numpy as np
import streamlit as st

from summarizer.arrays import scaled
from summarizer.explain.sweeps import lambda_sweep
from summarizer.summary import Summary
from summarizer.ui.bridge import views
from summarizer.ui.experiment.frames import explained_frame
from summarizer.ui.reader.text import rounded, share_ranking, share_text
from summarizer.ui.state.workspace import Text
from summarizer.ui.widgets.charts import score_chart
from summarizer.ui.widgets.graph import layout, network, strongest_links

_MOST_SHOWN_WHOLE = 100
_PART = 60


def experiment_view(text: Text, summary: Summary) -> None:
    settings = summary.settings
    sweeps = settings.uses("mmr_lambda") and not all(step.pinned for step in summary.steps)
    key = replace(settings, mmr_lambda=1)
    scene = text.memo.get("scene", key, lambda: _scene(text, summary, sweeps))
    with st.container(key="hidden-text"):
        names = {"text": share_text(text), "ranking": share_ranking(text, summary, explain=True)}
        views.share("scene", scene_name := f"{text.id}-{hash(key)}", scene[1])
    views.view(
        "experiment",
        **names,
        scene=scene_name,
        frame=explained_frame(text, summary, scene[0]),
        summary=summary.text,
        marks={"pin": settings.pin, "exclude": settings.exclude},
        selection=settings.selection,
        mmrLambda=settings.mmr_lambda if settings.uses("mmr_lambda") else None,
        gains=[step.score for step in summary.steps],
        certificate=certificate(summary),
        threshold=text.pipeline.threshold(settings) if settings.thresholded else None,
    )


def certificate(summary: Summary) -> dict[str, float] | None:
    """The percentage rounds down, so that "at least" is true."""
    if summary.value is None or not summary.upper_bound:
        return None
    percent = math.floor(100 * (summary.value / summary.upper_bound))
    return {"value": summary.value, "bound": summary.upper_bound, "percent": percent}


def _scene(text: Text, summary: Summary, sweeps: bool) -> tuple[list[int], str]:
    """The sentences in the chart and graph, and all that stays the same while λ moves."""
    sweep = lambda_sweep(text.pipeline, summary) if sweeps else []
    distinct = list(dict.fromkeys(result for result in sweep if result))
    shown = _shown(summary, distinct)
    weights = scaled(summary.weights)[shown]
    scene: dict[str, Any] = {
        "shown": shown,
        "partial": len(shown) < int(text.document.pickable.sum()),
        "frames": [explained_frame(text, result, shown) for result in distinct],
        "frameAt": [distinct.index(result) if result else None for result in sweep],
        "chart": score_chart(shown, rounded(weights)),
        "graph": _graph(text, summary, shown),
    }
    return shown, views.encode(scene)


def _shown(summary: Summary, others: list[Summary]) -> list[int]:
    """Every sentence if they are few; else those that are ever picked, then the heaviest."""
    picked = np.zeros(len(summary.weights), bool)
    for result in (summary, *others):
        picked[[step.index for step in result.steps]] = True
    order = np.lexsort((summary.ranks, ~picked))
    order = order[(picked | summary.document.pickable)[order]]
    return sorted(order[: _PART if len(order) > _MOST_SHOWN_WHOLE else None].tolist())


def _graph(text: Text, summary: Summary, shown: list[int]) -> dict[str, Any]:
    settings = summary.settings
    similar = text.pipeline.similarity(settings).rows(np.array(shown))[:, shown]
    np.fill_diagonal(similar, 0)
    links = strongest_links(similar)
    key = (tuple(shown), settings.similarity, settings.model, settings.pos)
    positions = text.memo.get("layout", key, lambda: layout(links), keep=4)
    if settings.thresholded:
        links = strongest_links(similar * (similar > text.pipeline.threshold(settings)), each=8)
    return network(shown, links, summary.weights[shown], positions)
