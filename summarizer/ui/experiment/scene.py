"""The chart, the graph and the selection at every λ, for repainting during a drag."""

import numpy as np

from summarizer.arrays import Floats, scaled
from summarizer.explain.reasons import overlaps
from summarizer.explain.sweeps import lambda_runs, lambda_sweep
from summarizer.selection.ranked import mmr_scores
from summarizer.summary import Summary
from summarizer.ui.experiment.data import ExperimentFrame, ExperimentScene
from summarizer.ui.i18n import t
from summarizer.ui.reader.text import rounded
from summarizer.ui.state.text import Text
from summarizer.ui.state.workspace import workspace
from summarizer.ui.widgets.charts import score_chart
from summarizer.ui.widgets.data import Network
from summarizer.ui.widgets.graph import layout, network, strongest_links

_CHARTED = 80
_NODES = 48


def frame(summary: Summary) -> ExperimentFrame:
    key = "size_bunsetsu" if summary.document.unit == "bunsetsu" else "size"
    return {
        "picks": [step.index for step in summary.steps],
        "size": t(key, sentences=len(summary.steps), chars=len(summary.text)),
        "summary": summary.text,
    }


def sweeps_fully(summary: Summary) -> bool:
    """Whether one scene serves every λ. Otherwise it is made again around the one chosen."""
    return lambda_runs(summary) > 100


def scene(text: Text, summary: Summary) -> ExperimentScene:
    settings = summary.settings
    sweep: list[Summary | None] = []
    if settings.uses("mmr_lambda") and not all(step.pinned for step in summary.steps):
        # Looking at the session lets Streamlit end a run that a newer click has replaced.
        sweep = lambda_sweep(text.pipeline, summary, between=workspace)
        sweep[round(100 * settings.mmr_lambda)] = sweep[round(100 * settings.mmr_lambda)] or summary
    distinct = list(dict.fromkeys(result for result in sweep if result))
    order, ever_picked = _by_interest(summary, distinct)
    charted, nodes = sorted(order[: max(_CHARTED, ever_picked)]), sorted(order[:_NODES])
    held = {result: overlaps(text.pipeline, result)[charted] for result in distinct}
    return {
        "frames": list(map(frame, distinct)),
        "frameAt": [distinct.index(result) if result else None for result in sweep],
        "cutsAt": [
            _cuts(held[result], n / 100) if result else None for n, result in enumerate(sweep)
        ],
        "charted": charted,
        "chart": score_chart(charted, rounded(scaled(summary.weights)[charted])),
        "chartNote": _part(charted, order),
        "graph": _graph(text, summary, nodes),
        "graphNote": _part(nodes, order) or _links(text, summary),
    }


def _cuts(held: Floats, mmr_lambda: float) -> list[float]:
    return rounded(mmr_scores(np.zeros(len(held)), held, mmr_lambda), 2)


def _by_interest(summary: Summary, others: list[Summary]) -> tuple[list[int], int]:
    """The picks, those of other λs, then the body by weight; and how many are ever picked."""
    interest = np.zeros(len(summary.weights), int)
    for level, result in [*((1, other) for other in others), (2, summary)]:
        interest[[step.index for step in result.steps]] = level
    order = np.lexsort((summary.ranks, -interest))
    order = order[((interest > 0) | summary.document.pickable)[order]]
    return order.tolist(), int((interest > 0).sum())


def _part(shown: list[int], everything: list[int]) -> str:
    whole = len(shown) == len(everything)
    return "" if whole else t("shown_part", shown=len(shown), all=len(everything))


def _links(text: Text, summary: Summary) -> str:
    if summary.settings.thresholded:
        return t("graph_threshold", threshold=text.pipeline.threshold(summary.settings))
    return t("graph_links")


def _graph(text: Text, summary: Summary, shown: list[int]) -> Network:
    settings = summary.settings
    similar = text.pipeline.similarity(settings).square(np.array(shown))
    np.fill_diagonal(similar, 0)
    links = strongest_links(similar)
    key = tuple(shown), settings.key("similarity")
    positions = text.memo.get("layout", key, lambda: layout(links), keep=4)
    if settings.thresholded:
        links = strongest_links(similar * (similar > text.pipeline.threshold(settings)), each=8)
    return network(shown, links, summary.weights[shown], positions)
