"""Lesson 3: PageRank step by step, the LexRank paper's example, and the other centralities."""

import json
from itertools import islice
from pathlib import Path

import numpy as np
import streamlit as st

from summarizer import samples
from summarizer.arrays import Floats, inverse, scaled
from summarizer.similarity.matrix import Explicit, Similarity
from summarizer.similarity.threshold import apply_threshold
from summarizer.ui.blocks import blocks
from summarizer.ui.i18n import name_of, t
from summarizer.ui.learn.material import cells, drawing, introduce, lexrank
from summarizer.ui.state.workspace import Text
from summarizer.weight import CENTRALITIES
from summarizer.weight.spectral import FOLLOW, degree, pagerank, pagerank_steps

_FORMULA = r"p_i \leftarrow \frac{0.15}{N} + 0.85 \sum_j \frac{w_{ji}}{\sum_k w_{jk}}\, p_j"
_ITERATIONS = 12


def lesson(text: Text) -> None:
    introduce("pagerank", _FORMULA)
    _iterations(text)
    st.subheader(t("paper_heading"), anchor=False)
    st.markdown(t("explain_paper"))
    _paper()
    st.subheader(t("centralities_heading"), anchor=False)
    st.markdown(t("explain_centralities"))
    _centralities(text)


def _iterates(graph: Similarity) -> tuple[list[str], list[Floats]]:
    """The first iterates and then the limit, with their names."""
    first = list(islice(pagerank_steps(graph), _ITERATIONS + 1))
    stops = [t("iteration_number", n=n) for n in range(len(first))]
    return [*stops, t("converged")], [*first, pagerank(graph)]


def _iterations(text: Text) -> None:
    graph = text.pipeline.evidence(lexrank()).graph
    links = graph.dense()
    stops, iterates = _iterates(graph)
    winner = int(scaled(iterates[-1]).argmax())
    shares = links[:, winner] * inverse(degree(graph))
    largest = max(scores.max() for scores in iterates)
    frames = []
    for n, scores in enumerate(iterates):
        lines = [f"p({winner + 1}) = 1/{len(links)} = {scores[winner]:.3f}", t("pagerank_start")]
        if n > 0:
            before = scores if n == len(iterates) - 1 else iterates[n - 1]
            votes = " + ".join(f"{shares[j]:.2f}×{before[j]:.3f}" for j in np.flatnonzero(shares))
            stranded = before[degree(graph) == 0].sum()
            jump = f"(0.15 + {FOLLOW}×{stranded:.3f})" if stranded else "0.15"
            lines = [
                f"p({winner + 1}) = {jump}/{len(links)}"
                f" + {FOLLOW} × ({votes or 0}) = {scores[winner]:.3f}",
                t("pagerank_stranded" if stranded else "pagerank_votes"),
            ]
        rows = [
            [cell, blocks.bar_cell(score, largest, f"{score:.3f}")]
            for cell, score in zip(cells(text), scores, strict=True)
        ]
        frames.append(
            [
                blocks.formula(t("in_numbers"), lines),
                blocks.table("PageRank", [t("sentence"), "p"], rows, {winner}),
                blocks.graph(t("graph"), drawing(text, links, scores), [winner], t("size_is_p")),
            ]
        )
    blocks.show_with_slider("iterations", t("iteration"), stops, frames, start=1)


def _paper() -> None:
    paper = json.loads((Path(samples.__file__).parent / "lexrank-2004.json").read_bytes())
    graph = apply_threshold(Explicit(np.array(paper["cosine"])), paper["threshold"], False)
    stops, iterates = _iterates(graph)
    frames = []
    for scores in map(scaled, iterates):
        rows = [
            [t("computed"), *(f"{score:.4f}" for score in scores)],
            [t("published"), *(f"{score:.4f}" for score in paper["lexrank"])],
        ]
        note = t("largest_difference", difference=np.abs(scores - paper["lexrank"]).max())
        title = "Erkan & Radev (2004), Table 2"
        frames.append([blocks.table(title, ["", *paper["ids"]], rows, {0}, note, wide=True)])
    blocks.show_with_slider("paper", t("iteration"), stops, frames, start=len(frames) - 1)


def _centralities(text: Text) -> None:
    columns = [scaled(text.pipeline.weights(lexrank(weight=name))) for name in CENTRALITIES]
    rows = [
        [cell, *(blocks.heat_cell(column[i] ** 2, f"{column[i]:.2f}") for column in columns)]
        for i, cell in enumerate(cells(text))
    ]
    head = [t("sentence"), *(name_of("weight", name) for name in CENTRALITIES)]
    title, note = t("centralities"), t("largest_is_one")
    blocks.show("centralities", [blocks.table(title, head, rows, note=note, wide=True)])
