"""The documents of a corpus on which two methods differ most."""

import streamlit as st

from summarizer.errors import SummarizerError
from summarizer.evaluation.corpus import Item
from summarizer.evaluation.results import Evaluation
from summarizer.evaluation.rouge import flat, matching_spans, sentence_tokens, title
from summarizer.text.guess import guess
from summarizer.text.language import detect_all
from summarizer.ui.blocks import blocks
from summarizer.ui.blocks.data import Block, Cell
from summarizer.ui.blocks.remembered import remembered_choice
from summarizer.ui.compare.bench import Bench
from summarizer.ui.i18n import t
from summarizer.ui.state.text import Text
from summarizer.ui.state.workspace import workspace

_LISTED = 10
_PREVIEW = 50  # characters


def show_widest(bench: Bench, found: Evaluation) -> None:
    st.subheader(t("widest_heading"), anchor=False)
    names = {name: name for name in found.methods}
    metrics = {metric: title(metric) for metric in found.metrics}
    with st.container(horizontal=True):
        first, second = (
            remembered_choice(st.selectbox, slot, names, default, width=300, filter_mode=None)
            for slot, default in (("first", found.methods[2]), ("second", found.methods[1]))
        )
        metric = remembered_choice(st.selectbox, "metric", metrics, "rouge2", width=150)
    positions = found.differ_most(first, second, metric)[:_LISTED]
    ours, theirs = (found.scores(name, metric) for name in (first, second))
    rows: list[list[Cell]] = [
        [
            blocks.name_cell(found.items[i].id, _preview(found.items[i])),
            *(blocks.bar_cell(value, f"{100 * value:.1f}") for value in (ours[i], theirs[i])),
            f"{100 * (ours[i] - theirs[i]):+z.1f}".replace("-", "−"),
        ]
        for i in positions
    ]
    listing = f"{bench.id} {positions}"
    row = (blocks.ticked("widest", listing, len(rows)) or [0])[0]
    head = [t("widest_document"), first, second, t("widest_gap")]
    table = blocks.table(title(metric), head, rows, note=t("widest_note"), wide=True)
    opened = _opened(found, positions[row], first, second)
    blocks.show("widest", [blocks.choosable(table, "widest", listing, [row], many=False), opened])
    st.button(t("widest_open"), on_click=_open, args=(found.items[positions[row]],), type="primary")


def _preview(item: Item) -> str:
    return " ".join(item.documents[0][: 4 * _PREVIEW].split())[:_PREVIEW] + "…"


def _opened(found: Evaluation, position: int, *names: str) -> Block:
    item = found.items[position]
    code = item.lang or detect_all(item.documents)
    references = "\n\n".join(item.references)
    wanted = flat(sentence_tokens(references, code))
    texts = {name: found.results[position][name].text for name in names}
    cards = [
        blocks.card(name, t("widest_marked"), text, matching_spans(text, wanted, code))
        for name, text in texts.items()
    ]
    return blocks.cards([*cards, blocks.card(t("reference"), item.query or "", references)])


def _open(item: Item) -> None:
    """Make it the open text, with its query and reference. The one before stays in the menu."""
    work = workspace()
    try:
        work.open(Text([guess(text, item.id) for text in item.documents], language=item.lang))
    except SummarizerError as error:
        st.session_state.refusal = error
        return
    for reference in reversed(item.references):
        work.refer(reference)
    work.change(query=item.query)
    work.views["scope"] = "text"
