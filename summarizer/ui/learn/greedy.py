"""Lesson 5: diminishing returns, greedy's bound, the optimum, and where greedy loses."""

from dataclasses import replace

import numpy as np
import plotly.graph_objects as go
import streamlit as st

from summarizer.budget import Budget, knapsack
from summarizer.selection.exact import exact
from summarizer.selection.greedy import describe, greedy_pass
from summarizer.selection.knapsack import Knapsack, Selection
from summarizer.selection.submodular import Objective, Saturating
from summarizer.ui.blocks import blocks
from summarizer.ui.i18n import t
from summarizer.ui.learn.material import cells, introduce, lexrank
from summarizer.ui.state.workspace import Text
from summarizer.ui.widgets.charts import figure

_FORMULA = r"F(S) = \sum_i \max_{j \in S} \mathrm{sim}(i, j)"
# Which of six topics each of three sentences mentions. The richest overlaps both of the others.
_TOPICS = np.array([[1, 1, 1, 1, 0, 0], [1, 1, 0, 0, 1, 0], [0, 0, 1, 1, 0, 1]], float)


def lesson(text: Text) -> None:
    introduce("greedy", _FORMULA)
    settings = lexrank(weight="uniform", selection="greedy", objective="facility-location")
    objective = text.pipeline.objective(settings)
    problem = knapsack(text.document, Budget())
    sizes = range(1, min(6, int(problem.allowed.sum())) + 1)
    results = text.memo.get(
        "greedy", settings, lambda: [_solve(objective, replace(problem, capacity=k)) for k in sizes]
    )
    frames = [_frame(text, objective, results, k) for k in sizes]
    stops = [t("amount_sentences", n=k) for k in sizes]
    blocks.show_with_slider("gains", t("label_length"), stops, frames, start=min(1, len(stops) - 1))

    st.subheader(t("loses_heading"), anchor=False)
    st.markdown(t("explain_loses"))
    blocks.show("loses", _where_greedy_loses())


def _solve(objective: Objective, problem: Knapsack) -> tuple[Selection, Selection]:
    """Plain greedy, without the library's later improvements, and the optimum."""
    plain = describe(objective, problem, *greedy_pass(objective, problem, 1.0))
    return plain, exact(objective, problem, time_limit=2)


def _set(selection: Selection) -> str:
    return "{" + ", ".join(str(step.index + 1) for step in selection.steps) + "}"


def _frame(
    text: Text, objective: Objective, results: list[tuple[Selection, Selection]], k: int
) -> list[blocks.Block]:
    greedy, best = results[k - 1]
    *earlier, last = (step.index for step in greedy.steps)
    everyone = np.arange(len(text.document))
    first, now = (objective.gains(objective.state(picks), everyone) for picks in ((), earlier))
    rows = [
        [
            cell,
            blocks.bar_cell(first[i], first.max()),
            t("pick_number", n=earlier.index(i) + 1)
            if i in earlier
            else blocks.bar_cell(now[i], first.max()),
        ]
        for i, cell in enumerate(cells(text))
    ]
    gains = " + ".join(f"{step.score:.2f}" for step in greedy.steps)
    lines = [
        f"{t('selection_greedy')}: F({_set(greedy)}) = {gains} = {greedy.value:.2f}",
        f"{t('optimum')}: F({_set(best)}) = {best.value:.2f}"
        f" ≤ {t('bound')} {greedy.upper_bound:.2f}",
    ]
    head = [t("sentence"), t("gain_alone"), t("gain_now")]
    return [
        blocks.formula(t("in_numbers"), lines),
        blocks.table(t("gains"), head, rows, {last}),
        blocks.plot("F(S)", _curves(results, k)),
    ]


def _curves(results: list[tuple[Selection, Selection]], k: int) -> dict[str, object]:
    def line(
        name: str, values: list[float | None], colour: str, dash: str, symbol: str
    ) -> go.Scatter:
        style = {"color": f"var(--yl-{colour})", "dash": dash}
        x = list(range(1, k + 1))
        return go.Scatter(
            x=x, y=values[:k], name=t(name), line=style, marker={"symbol": symbol, "size": 10}
        )

    highest = max(greedy.upper_bound or 1 for greedy, _ in results)
    return figure(
        line(
            "bound", [greedy.upper_bound for greedy, _ in results], "muted", "dot", "triangle-down"
        ),
        line("optimum", [best.value for _, best in results], "pick-strong", "dash", "square"),
        line(
            "selection_greedy", [greedy.value for greedy, _ in results], "accent", "solid", "circle"
        ),
        height=340,
        showlegend=True,
        legend={"x": 1, "y": 0.03, "xanchor": "right"},
        xaxis={"title_text": t("label_length"), "range": [0.6, len(results) + 0.4], "dtick": 1},
        yaxis_range=[0, 1.08 * highest],
    )


def _where_greedy_loses() -> list[blocks.Block]:
    count, topics = _TOPICS.shape
    objective = Saturating(_TOPICS, caps=np.ones(topics), worth=np.ones(topics))
    greedy, best = _solve(objective, Knapsack(np.ones(count, np.int64), 2, np.ones(count, bool)))
    rows = [
        [t("sentence_number", n=i + 1), *(blocks.heat_cell(0.7, "●") if v else "" for v in row)]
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
