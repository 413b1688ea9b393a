"""The Experiment page's view: text, summary, chart and graph around the λ slider."""

import math
from dataclasses import replace

import streamlit as st

from summarizer.summary import Summary
from summarizer.ui.bridge import routes, views
from summarizer.ui.experiment.data import ExperimentData
from summarizer.ui.experiment.scene import frame, scene, sweeps_fully
from summarizer.ui.i18n import language, t
from summarizer.ui.reader.text import share_ranking, share_text
from summarizer.ui.state.text import Text


def experiment_view(text: Text, summary: Summary) -> None:
    settings = summary.settings
    key = replace(settings, mmr_lambda=1) if sweeps_fully(summary) else settings, language()
    with st.container(key="hidden-text"):
        names = {"text": share_text(text), "ranking": share_ranking(text, summary, explain=True)}
    percent = _percent(summary)
    data: ExperimentData = {
        "sceneName": f"{text.id}-{hash(key)}",
        "whyAddress": routes.address(f"why?lang={language()}"),
        "picksAddress": routes.address(f"picks/{text.id}"),
        "frame": frame(summary),
        "marks": {"pin": list(settings.pin), "exclude": list(settings.exclude)},
        "mmrLambda": settings.mmr_lambda if settings.uses("mmr_lambda") else None,
        "percent": percent,
        "steering": _steering(summary, percent),
    }
    views.view("experiment", **names, **data)
    # The chart, the graph and the other values of λ come second, so that the text need not wait.
    with st.container(key="hidden-scene"):
        encoded = text.memo.get("scene", key, lambda: views.encode(scene(text, summary)), keep=4)
        views.share("scene", data["sceneName"], encoded)


def _percent(summary: Summary) -> int | None:
    """It rounds down, so that "at least" is true."""
    if summary.value is None or not summary.upper_bound:
        return None
    return math.floor(100 * (summary.value / summary.upper_bound))


def _steering(summary: Summary, percent: int | None) -> str:
    if percent is None:
        return t("top_explained") if summary.settings.selection == "top" else ""
    key = "certificate" if percent < 100 else "certificate_optimal"
    return t(key, percent=percent, value=summary.value, bound=summary.upper_bound)
