"""Lesson 4: MMR, pick by pick."""

import streamlit as st

from summarizer.arrays import scaled
from summarizer.selection.ranked import Redundancy, mmr_scores
from summarizer.ui.blocks import blocks
from summarizer.ui.i18n import t
from summarizer.ui.learn.material import cells, drawing, introduce, lexrank
from summarizer.ui.state.workspace import Text

_FORMULA = (
    r"\arg\max_{i \notin S}\; \lambda\, \mathrm{Imp}(i)"
    r" - (1-\lambda) \max_{j \in S} \mathrm{sim}(i, j)"
)


def lesson(text: Text) -> None:
    introduce("mmr", _FORMULA)
    mmr_lambda = st.segmented_control(
        t("lambda_label"), [0.0, 0.3, 0.5, 0.7, 1.0], default=0.5, required=True, key="lesson-λ"
    )
    settings = lexrank(sentences=5, selection="mmr", mmr_lambda=mmr_lambda)
    summary = text.pipeline.run(settings)
    importance = scaled(summary.weights)
    network = drawing(text, text.pipeline.evidence(settings).graph.dense(), importance)
    redundancy = Redundancy(len(importance), text.pipeline.similarity_to(settings))
    head = [t("sentence"), t("importance"), t("overlap"), "MMR"]
    picks: list[int] = []
    frames = []
    for step in summary.steps:
        scores = mmr_scores(importance, redundancy.amount, settings.mmr_lambda)
        rows = [
            [cell, "", "", t("pick_number", n=picks.index(i) + 1)]
            if i in picks
            else [cell, *(blocks.bar_cell(v[i]) for v in (importance, redundancy.amount, scores))]
            for i, cell in enumerate(cells(text))
        ]
        i = step.index
        lines = [
            f"MMR({i + 1}) = {settings.mmr_lambda:.1f} × {importance[i]:.2f}"
            f" − {1 - settings.mmr_lambda:.1f} × {step.redundancy:.2f} = {scores[i]:.2f}",
            t("mmr_no_overlap") if step.repeats is None else t("mmr_overlap", n=step.repeats + 1),
        ]
        picks = [*picks, i]
        frames.append(
            [
                blocks.formula(t("in_numbers"), lines),
                blocks.table(t("candidates"), head, rows, {i}),
                blocks.graph(t("graph"), network, picks, t("squares_are_picks")),
            ]
        )
        redundancy.add(i)
    stops = [t("pick_number", n=n + 1) for n in range(len(frames))]
    blocks.show_with_slider("mmr", t("step"), stops, frames, start=min(1, len(frames) - 1))
