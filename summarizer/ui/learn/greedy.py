"""Lesson 5: diminishing returns, greedy's bound, the optimum, and where greedy loses."""

from copy import deepcopy
from dataclasses import replace
from functools import cache
from itertools import combinations
from typing import Any

import numpy as np
import plotly.graph_objects as go
import streamlit as st

from summarizer.arrays import Floats
from summarizer.selection.greedy import describe, greedy_pass
from summarizer.selection.knapsack import Knapsack, Selection
from summarizer.selection.submodular import Objective, Saturating
from summarizer.ui.blocks import blocks
from summarizer.ui.blocks.data import Block
from summarizer.ui.i18n import t
from summarizer.ui.learn.figures import bar, fixed, operands
from summarizer.ui.learn.material import Frames, cached, cells, introduce, lexrank
from summarizer.ui.state.text import Text
from summarizer.ui.widgets.charts import figure

_FORMULA = r"F(S) = \sum_i \max_{j \in S} \mathrm{sim}(i, j)"
# Which of six topics each of three sentences mentions. The richest overlaps both of the others.
_TOPICS = np.array([[1, 1, 1, 1, 0, 0], [1, 1, 0, 0, 1, 0], [0, 0, 1, 1, 0, 1]], float)

Results = list[tuple[Selection, Selection]]  # greedy and the optimum, at each length


def lesson(text: Text) -> None:
    introduce("greedy", _FORMULA)
    frames = cached(text, "gains", lambda: gain_frames(text))
    stops = [t("lesson_length", n=k + 1) for k in range(len(frames))]
    blocks.show_with_slider("gains", t("label_length"), stops, frames, start=min(1, len(stops) - 1))

    st.subheader(t("loses_heading"), anchor=False)
    st.markdown(t("explain_loses"))
    blocks.show("loses", cached(text, "loses", _where_greedy_loses))


def gain_frames(text: Text) -> Frames:
    settings = lexrank(text, weight="uniform", selection="greedy", objective="facility-location")
    objective, problem = text.pipeline.objective(settings), settings.knapsack(text.document)
    sizes = range(1, min(6, int(problem.allowed.sum())) + 1)
    similarity = text.pipeline.similarity(settings).dense()
    results = [_solve(objective, similarity, replace(problem, capacity=k)) for k in sizes]
    return [_frame(text, objective, similarity, results, k) for k in sizes]


def _solve(objective: Objective, serves: Floats, problem: Knapsack) -> tuple[Selection, Selection]:
    """Plain greedy, without the library's later improvements, and the best of every set.

    In both examples, a set's value is the sum of each column's maximum over its rows of `serves`.
    """
    plain = describe(objective, problem, *greedy_pass(objective, problem, 1.0))
    sets = np.array(list(combinations(range(len(serves)), problem.capacity)))
    values = serves[sets].max(axis=1).sum(axis=1).round(9)
    return plain, describe(objective, problem, sets[values.argmax()].tolist(), values.max())


def _set(selection: Selection) -> str:
    return "{" + ", ".join(str(step.index + 1) for step in selection.steps) + "}"


def _frame(
    text: Text, objective: Objective, similarity: Floats, results: Results, k: int
) -> list[Block]:
    greedy, best = results[k - 1]
    *earlier, last = (step.index for step in greedy.steps)
    everyone = np.arange(len(text.document))
    first, now = (objective.gains(objective.state(picks), everyone) for picks in ((), earlier))
    rows = [
        [
            cell,
            bar(first[i], first.max()),
            t("pick_number", n=earlier.index(i) + 1) if i in earlier else bar(now[i], first.max()),
        ]
        for i, cell in enumerate(cells(text))
    ]
    gains = " + ".join(operands([step.score for step in greedy.steps], sum))
    value, optimum, bound = (fixed(x or 0) for x in (greedy.value, best.value, greedy.upper_bound))
    lines = [
        _gain(similarity, earlier, last),
        f"{t('selection_greedy')}: F({_set(greedy)}) = {gains} = {value}",
        f"{t('optimum')}: F({_set(best)}) = {optimum} ≤ {t('bound')} {bound}",
    ]
    head = [t("sentence"), t("gain_alone"), t("gain_now")]
    return [
        blocks.formula(t("in_numbers"), lines),
        blocks.table(t("gains"), head, rows, {last}, t("gains_note")),
        blocks.plot("F(S)", _curves(results, k)),
    ]


def _gain(similarity: Floats, earlier: list[int], i: int) -> str:
    """For each sentence that i is closer to than any earlier pick: the new, less the old."""
    old = similarity[earlier].max(axis=0, initial=0)
    closer = np.flatnonzero(similarity[i] > old + 1e-9)
    values = np.column_stack([similarity[i, closer], old[closer]]).ravel().tolist()
    shown = operands(values, lambda v: sum(v[::2]) - sum(v[1::2]))
    parts = [
        f"({new} − {was})" if old[j] else new
        for j, new, was in zip(closer, shown[::2], shown[1::2], strict=True)
    ]
    total = fixed((similarity[i, closer] - old[closer]).sum())
    served = ", ".join(str(j + 1) for j in closer) or "—"
    return f"{t('gain_of', n=i + 1, served=served)} = {' + '.join(parts) or 0} = {total}"


def _curves(results: Results, k: int) -> dict[str, Any]:
    bounds = [greedy.upper_bound for greedy, _ in results]
    values = bounds, [best.value for _, best in results], [greedy.value for greedy, _ in results]
    curves = deepcopy(
        _empty_curves(*map(t, ("label_length", "bound", "optimum", "selection_greedy")))
    )
    for trace, each in zip(curves["data"], values, strict=True):
        trace |= {"x": list(range(1, k + 1)), "y": each[:k]}
    curves["layout"]["xaxis"]["range"] = [0.6, len(results) + 0.4]
    curves["layout"]["yaxis"]["range"] = [0, 1.08 * max(bound or 1 for bound in bounds)]
    return curves


@cache
def _empty_curves(across: str, bound: str, optimum: str, greedy: str) -> dict[str, Any]:
    """Built once, since Plotly's checks take longer than the lesson."""

    def line(name: str, colour: str, dash: str, symbol: str) -> go.Scatter:
        style = {"color": f"var(--yl-{colour})", "dash": dash}
        return go.Scatter(name=name, line=style, marker={"symbol": symbol, "size": 10})

    return figure(
        line(bound, "muted", "dot", "triangle-down"),
        line(optimum, "pick-strong", "dash", "square"),
        line(greedy, "accent", "solid", "circle"),
        height=340,
        showlegend=True,
        legend={"x": 1, "y": 0.03, "xanchor": "right"},
        xaxis={"title_text": across, "dtick": 1},
    )


def _where_greedy_loses() -> list[Block]:
    count, topics = _TOPICS.shape
    objective = Saturating(_TOPICS, caps=np.ones(topics), worth=np.ones(topics))
    problem = Knapsack(np.ones(count, np.int64), 2, np.ones(count, bool))
    greedy, best = _solve(objective, _TOPICS, problem)
    rows = [
        [t("lesson_sentence", n=i + 1), *(blocks.heat_cell(0.7, "●") if v else "" for v in row)]
        for i, row in enumerate(_TOPICS)
    ]
    outcomes = [
        [
            t(name),
            _set(chosen),
            " + ".join(f"{s.score:g}" for s in chosen.steps),
            f"{chosen.value:g}",
        ]
        for name, chosen in (("selection_greedy", greedy), ("optimum", best))
    ]
    return [
        blocks.table(t("topics"), ["", *"ABCDEF"], rows),
        blocks.table(t("two_sentences"), ["", "S", t("gains"), "F(S)"], outcomes),
    ]
