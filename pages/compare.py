"""比較: several methods on one text and budget, with ROUGE where there is a reference."""

import streamlit as st

from summarizer.errors import SummarizerError
from summarizer.samples import reference_for
from summarizer.ui.blocks import blocks
from summarizer.ui.compare import view as compare
from summarizer.ui.compare.lineup import custom_builder, lineup
from summarizer.ui.compare.trade_off import trade_off
from summarizer.ui.i18n import language, t
from summarizer.ui.state.workspace import workspace
from summarizer.ui.widgets import controls
from summarizer.ui.widgets.bound import bound
from summarizer.ui.widgets.notices import notice

LONGEST_REFERENCE = 20_000

work = workspace()

with st.container(key="toolbar"):
    with st.container(horizontal=True, vertical_alignment="bottom"):
        chosen = lineup()
        custom_builder()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        controls.length_control()
        controls.query_control()

contenders = []
problems: dict[str, list[str]] = {}
with st.container(key="messages"):
    for name, settings in chosen.items():
        try:
            contenders.append(compare.contend(work.text, name, settings))
        except SummarizerError as error:
            problems.setdefault(error.message(language()), []).append(name[0])
    for problem, letters in problems.items():
        notice(f"{', '.join(letters)}: {problem}")
    if len(chosen) < 2:
        notice(t("lineup_too_few"), "info")
    if work.settings.pin or work.settings.exclude:
        notice(t("marks_apply"), "info")

if contenders:
    blocks.show(
        "overview",
        [
            compare.summaries(contenders),
            compare.measures(work.text, contenders),
            compare.agreements(contenders),
            compare.pick_map(work.text, contenders),
        ],
    )

    st.subheader(t("reference_heading"), anchor=False)
    bound(
        st.text_area,
        "reference",
        work.reference,
        work.refer,
        label_visibility="collapsed",
        placeholder=t("reference_placeholder"),
    )
    with st.container(horizontal=True):
        st.button(t("reference_score"), type="primary")  # leaving the box is what sends it
        st.button(
            t("reference_from_draft"),
            on_click=lambda: work.refer(work.draft or ""),
            disabled=not work.draft,
        )
        if example := reference_for(work.text.sample or ""):
            st.button(t("reference_example"), on_click=work.refer, args=(example,))
    reference = work.reference.strip()
    if len(reference) > LONGEST_REFERENCE:
        notice(t("reference_too_long", limit=LONGEST_REFERENCE))
    elif reference:
        blocks.show("rouge", compare.against_reference(work.text, contenders, reference))

    st.subheader(t("trade_off_heading"), anchor=False)
    by_name = {contender.name: contender.summary.settings for contender in contenders}
    shown = st.selectbox(t("trade_off_method"), by_name, width=400, filter_mode=None)
    blocks.show("trade-off", trade_off(work.text, shown, by_name[shown]))
