"""Lesson 4: MMR, pick by pick."""

import streamlit as st

from summarizer.selection.knapsack import Step
from summarizer.selection.ranked import Picker, mmr_scores
from summarizer.ui.blocks import blocks
from summarizer.ui.blocks.data import Cell
from summarizer.ui.blocks.remembered import remembered_choice
from summarizer.ui.i18n import t
from summarizer.ui.learn.figures import bar, fixed, operands
from summarizer.ui.learn.material import Frames, cached, cells, drawing, introduce, lexrank
from summarizer.ui.state.text import Text

_FORMULAS = (
    r"\mathrm{MMR}(i) = \lambda\, \mathrm{Imp}(i) - (1-\lambda) \max_{j \in S} \mathrm{sim}(i, j)",
    r"\mathrm{Imp}(i) = p_i \,/ \max_k p_k",
)
LAMBDAS = {value: value for value in ("0", "0.3", "0.5", "0.7", "1")}


def lesson(text: Text) -> None:
    introduce("mmr", *_FORMULAS)
    chosen = remembered_choice(st.segmented_control, "lesson_lambda", LAMBDAS, "0.5", required=True)
    frames = cached(text, "mmr", lambda: pick_frames(text, float(chosen)), chosen)
    stops = [t("pick_number", n=n + 1) for n in range(len(frames))]
    blocks.show_with_slider("mmr", t("step"), stops, frames, start=min(1, len(frames) - 1))


def pick_frames(text: Text, mmr_lambda: float) -> Frames:
    """A replay of the library's own selection."""
    settings = lexrank(text, sentences=5, selection="mmr", mmr_lambda=mmr_lambda)
    picker = text.pipeline.task(settings).picker()
    network = drawing(text, text.pipeline.evidence(settings).graph.dense(), picker.importance)
    head = [t("sentence"), t("importance"), t("overlap"), "MMR"]
    frames = []
    for step in text.pipeline.run(settings).steps:
        lines, rows = _working(picker, step), _rows(text, picker)
        picker.add(step.index)
        frames.append(
            [
                blocks.formula(t("in_numbers"), lines),
                blocks.table(t("candidates"), head, rows, {step.index}),
                blocks.graph(t("graph"), network, list(picker.picks), t("squares_are_picks")),
            ]
        )
    return frames


def _copies(picker: Picker) -> list[int]:
    """The sentences that sit out this step, whatever they would score."""
    return (picker.candidates & ~picker.running()).nonzero()[0].tolist()


def _rows(text: Text, picker: Picker) -> list[list[Cell]]:
    overlap, copies = picker.redundancy.amount, _copies(picker)
    scores = mmr_scores(picker.importance, overlap, picker.mmr_lambda)
    rows: list[list[Cell]] = []
    for i, cell in enumerate(cells(text)):
        if i in picker.picks:
            rows.append([cell, "", "", t("pick_number", n=picker.picks.index(i) + 1)])
        else:
            copy = t("mmr_copy_of", n=picker.redundancy.nearest[i] + 1) if i in copies else ""
            rows.append([cell, bar(picker.importance[i]), bar(overlap[i]), copy or bar(scores[i])])
    return rows


def _working(picker: Picker, step: Step) -> list[str]:
    share, values = picker.mmr_lambda, [picker.importance[step.index], step.redundancy]
    importance, overlap = operands(values, lambda v: share * v[0] - (1 - share) * v[1])
    score = fixed(share * values[0] - (1 - share) * values[1])
    sums = f"{share:.1f} × {importance} − {1 - share:.1f} × {overlap}"
    lines = [f"MMR({step.index + 1}) = {sums} = {score}"]
    if share == 1:
        lines.append(t("mmr_importance_alone"))
    elif step.repeats is None:
        lines.append(t("mmr_no_overlap"))
    else:
        lines.append(t("mmr_overlap", n=step.repeats + 1))
    return lines + [t("mmr_copies")] * bool(_copies(picker))
