"""What the lessons share: a text short enough to follow by eye, and its graph."""

from typing import Any

import numpy as np
import streamlit as st

from summarizer.arrays import Floats
from summarizer.errors import SummarizerError
from summarizer.methods import Settings, configure
from summarizer.text.normalize import unwrap
from summarizer.ui.blocks.blocks import Cell, sentence_cell
from summarizer.ui.i18n import t
from summarizer.ui.state.text import Text
from summarizer.ui.state.workspace import workspace
from summarizer.ui.widgets.graph import layout, network

MOST_SENTENCES = 12
_LONGEST_SENTENCE = 400


def sample_text(language: str) -> Text:
    name = f"lesson-{language}"
    return workspace().text.memo.get("lesson", name, lambda: Text.of_sample(name))


def opening_of(text: Text) -> Text:
    """The first few real sentences of a text."""
    document = text.document
    sentences = [
        unwrap(sentence.text)
        for sentence in document.sentences[: 20 * MOST_SENTENCES]
        if document.pickable[sentence.index] and len(sentence.text) <= _LONGEST_SENTENCE
    ][:MOST_SENTENCES]
    if len(sentences) < 3:
        raise SummarizerError("too_short_for_lessons")
    source = ("\n\n".join(sentences),)
    return text.memo.get("lesson", source, lambda: Text(source))


def lexrank(**options: Any) -> Settings:
    """LexRank with the visitor's part-of-speech filter."""
    return configure("lexrank", pos=workspace().settings.pos, **options)


def introduce(name: str, latex: str) -> None:
    """A few lines of explanation, with the general formula beside them."""
    words, symbols = st.columns([3, 2], vertical_alignment="center")
    words.markdown(t(f"explain_{name}"))
    symbols.latex(latex)


def cells(text: Text) -> list[Cell]:
    return [sentence_cell(sentence) for sentence in text.document.sentences]


def drawing(text: Text, links: Floats, sizes: Floats) -> dict[str, Any]:
    """The graph with these links, in a layout that is the same in every lesson."""
    settings = lexrank()
    everything = text.pipeline.evidence(settings).graph
    positions = text.memo.get("layout", settings.pos, lambda: layout(everything.dense()))
    return network(list(range(len(links))), np.triu(links, 1), sizes, positions * [0.45, 1])
