"""Lesson 1: words, and what the filter keeps."""

import streamlit as st

from summarizer.text.alignment import word_spans
from summarizer.text.normalize import unwrap
from summarizer.ui.blocks import blocks
from summarizer.ui.i18n import name_of, t
from summarizer.ui.learn.material import lexrank
from summarizer.ui.state.workspace import Text, workspace
from summarizer.ui.widgets.controls import pos_pills


def lesson(text: Text) -> None:
    document, settings = text.document, lexrank()
    st.markdown(t(f"explain_words_{document.language}"))
    if document.rules.tagged:
        pos_pills(settings.pos, lambda pos: workspace().change(pos=pos))
    terms = text.pipeline.terms(settings.pos)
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
    stops = [t("words_split"), t("words_filtered"), t("words_matched")]
    frames = [
        [blocks.formula(t("in_numbers"), [count]), blocks.tokens(title, sentences)]
        for title, sentences in zip(stops, (split, filtered, matched), strict=True)
    ]
    blocks.show_with_slider("words", t("step"), stops, frames, start=1)
