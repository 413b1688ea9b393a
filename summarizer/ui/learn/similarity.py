"""Lesson 2: TF-IDF, the similarity matrix, and the threshold."""

import numpy as np
import streamlit as st

from summarizer.similarity.cosine import tfidf_vectors
from summarizer.similarity.threshold import apply_threshold
from summarizer.text.terms import Terms
from summarizer.ui.blocks import blocks
from summarizer.ui.i18n import t
from summarizer.ui.learn.material import cells, drawing, introduce, lexrank
from summarizer.ui.state.workspace import Text

_FORMULA = (
    r"x_w = \mathrm{tf}_w \cdot \mathrm{idf}_w \qquad"
    r"\mathrm{sim}(x, y) = \sum_w \frac{x_w}{\lVert x \rVert} \cdot \frac{y_w}{\lVert y \rVert}"
)
_THRESHOLDS = [step / 50 for step in range(26)]


def lesson(text: Text) -> None:
    introduce("similarity", _FORMULA)
    evidence = text.pipeline.evidence(lexrank())
    matrix = evidence.graph.dense()
    numbers = [str(i + 1) for i in range(len(matrix))]
    frames = []
    for threshold in _THRESHOLDS:
        links = apply_threshold(evidence.graph, threshold, weighted=True).dense()
        rows = [
            [
                number,
                *(
                    blocks.heat_cell(v, f"{v:.2f}", link > 0)
                    for v, link in zip(row, kept, strict=True)
                ),
            ]
            for number, row, kept in zip(numbers, matrix, links, strict=True)
        ]
        for i, row in enumerate(rows):
            row[i + 1] = "—"
        count = t("links_left", links=np.count_nonzero(links) // 2)
        frames.append(
            [
                blocks.table(t("heat_map"), ["", *numbers], rows, note=t("heat_map_note")),
                blocks.graph(t("graph"), drawing(text, links, np.ones(len(links))), note=count),
            ]
        )
    stops = [f"t = {threshold:.2f}" for threshold in _THRESHOLDS]
    blocks.show_with_slider("threshold", t("label_threshold"), stops, frames, start=5)

    st.subheader(t("pair_heading"), anchor=False)
    closest = divmod(int(matrix.argmax()), len(matrix)) if matrix.any() else (0, 1)
    with st.container(horizontal=True):
        x, y = (
            numbers.index(st.selectbox(t("pair_sentence", name=name), numbers, default, width=140))
            for name, default in zip("xy", closest, strict=True)
        )
    similarity = evidence.similarity.dense()[x, y]
    blocks.show("pair", _pair(text, evidence.terms, x, y, similarity))


def _pair(text: Text, terms: Terms, x: int, y: int, similarity: float) -> list[blocks.Block]:
    counts = terms.counts[[x, y]].toarray()
    vectors = tfidf_vectors(terms.counts)[[x, y]].toarray()
    used = np.flatnonzero(counts.any(axis=0))
    shared = counts[:, used].all(axis=0)
    products = [f"{vectors[0, w]:.2f} × {vectors[1, w]:.2f}" for w in used[shared]]
    rows = [
        [
            terms.labels[w],
            f"{terms.idf[w]:.2f}",
            *(f"{count:g}" for count in counts[:, w]),
            *(f"{value:.2f}" for value in vectors[:, w]),
        ]
        for w in used
    ]
    head = [t("term"), "idf", "tf (x)", "tf (y)", "x / ‖x‖", "y / ‖y‖"]
    line = f"sim({x + 1}, {y + 1}) = {' + '.join(products) or 0} = {similarity:.2f}"
    return [
        blocks.formula(t("in_numbers"), [line]),
        blocks.table("TF-IDF", head, rows, set(np.flatnonzero(shared)), t("shared_terms")),
        blocks.table(t("source_text"), [t("sentence")], [[cell] for cell in cells(text)], {x, y}),
    ]
