"""比較: several methods at one length, on the open text or on a corpus."""

import streamlit as st

from summarizer.ui.blocks.remembered import remembered_choice
from summarizer.ui.compare.corpus import show_corpus
from summarizer.ui.compare.lineup import custom_builder, lineup
from summarizer.ui.compare.single import show_single
from summarizer.ui.i18n import t
from summarizer.ui.widgets import controls
from summarizer.ui.widgets.notices import working

with st.container(key="toolbar"):
    with st.container(horizontal=True, vertical_alignment="bottom"):
        entrants = lineup()
        custom_builder()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        scopes = {"text": t("scope_text"), "corpus": t("scope_corpus")}
        scope = remembered_choice(st.segmented_control, "scope", scopes, required=True)
        controls.length_control()
        if scope == "text":
            controls.query_control()

if scope == "corpus":
    show_corpus(entrants)
else:
    with working(*(entrant.settings for entrant in entrants)):
        show_single(entrants)
