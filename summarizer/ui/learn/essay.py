"""The last question of the lessons: why does LexRank miss the sentence that matters?"""

import numpy as np
import streamlit as st

from summarizer.arrays import scaled
from summarizer.methods import configure
from summarizer.samples import ESSAYS
from summarizer.ui.blocks import blocks
from summarizer.ui.blocks.data import Block
from summarizer.ui.i18n import language, t
from summarizer.ui.learn.figures import bar
from summarizer.ui.learn.material import cached, sample_text
from summarizer.ui.state.text import Text


def last_question() -> None:
    st.subheader(t("essay_heading"), anchor=False)
    st.markdown(t("explain_essay"))
    name, point = ESSAYS[language()]
    text = sample_text(name)
    frames = cached(text, "essay", lambda: essay_frames(text, point))
    blocks.show_with_slider("essay", t("step"), [t("essay_question"), t("essay_answer")], frames)


def essay_frames(text: Text, point: int) -> list[list[Block]]:
    """`point` is the index of the sentence that says what the essay means."""
    settings = configure("lexrank")
    summary, terms = text.pipeline.run(settings), text.pipeline.terms(settings.pos)
    body = [s for s in text.document.sentences if s.kind == "sentence"]
    links = (text.pipeline.evidence(settings).graph.dense() > 0).sum(axis=1)
    weights, picks = scaled(summary.weights), {step.index for step in summary.steps}
    rows = [[blocks.sentence_cell(s), bar(weights[s.index]), str(links[s.index])] for s in body]
    head = [t("sentence"), t("importance"), t("essay_links")]
    commonest = terms.labels[int(np.argmax(terms.counts.sum(axis=0)))]
    answer = t(
        "essay_because",
        n=point + 1,
        text=text.document.sentences[point].text,
        links=int(links[point]),
        word=commonest,
    )

    def table(note: str, marked: set[int]) -> Block:
        numbers = {row for row, s in enumerate(body) if s.index in marked}
        return blocks.table(text.document.sentences[0].text, head, rows, numbers, note, wide=True)

    return [
        [blocks.formula(t("essay_question"), [t("essay_ask")]), table(t("essay_picks"), picks)],
        [blocks.formula(t("essay_answer"), [answer]), table(t("essay_point"), {point})],
    ]
