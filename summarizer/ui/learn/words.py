"""Lesson 1: the sentences, their words, and what the filter keeps."""

import streamlit as st

from summarizer.text.alignment import word_spans
from summarizer.text.normalize import unwrap
from summarizer.ui.blocks import blocks
from summarizer.ui.blocks.remembered import remembered_choice
from summarizer.ui.i18n import name_of, t
from summarizer.ui.learn.material import Frames, cached, picking_table, word_filter
from summarizer.ui.state.text import Text
from summarizer.ui.state.workspace import workspace
from summarizer.ui.widgets.controls import pos_pills

_STEPS = ("words_split", "words_filtered", "words_matched")


def lesson(text: Text) -> None:
    st.markdown(t(f"explain_words_{text.document.language}"))
    if text.document.rules.tagged:
        pos_pills(word_filter(text), lambda pos: workspace().views.update(pos=list(pos)))
    else:
        names = {"remove": t("stop_words_remove"), "keep": t("stop_words_keep")}
        remembered_choice(st.segmented_control, "stop_words", names, required=True)
    reading = picking_table(text, t("words_read"), t("words_read_note"), wide=True)
    frames: Frames = [[reading], *cached(text, "words", lambda: _frames(text))]
    blocks.show_with_slider("words", t("step"), [t("words_read"), *map(t, _STEPS)], frames)


def _frames(text: Text) -> Frames:
    document, terms = text.document, text.pipeline.terms(word_filter(text))
    kept = iter((terms.ids >= 0).tolist())
    split, filtered, matched = [], [], []
    for sentence in document.sentences:
        words = document.words.of(sentence.index)
        typed = [unwrap(sentence.text[a:b]) for a, b in word_spans(sentence.text, words)]
        row = [(shown, word, next(kept)) for shown, word in zip(typed, words, strict=True)]
        split.append([(shown, name_of("tag", word.pos), True) for shown, word, _ in row])
        filtered.append([(shown, name_of("tag", word.pos), keep) for shown, word, keep in row])
        matched.append([(word.term, shown, True) for shown, word, keep in row if keep])
    count = t(
        "words_count", all=len(terms.ids), kept=sum(map(len, matched)), terms=len(terms.names)
    )
    return [
        [blocks.formula(t("in_numbers"), [count]), blocks.tokens(t(step), sentences)]
        for step, sentences in zip(_STEPS, (split, filtered, matched), strict=True)
    ]
