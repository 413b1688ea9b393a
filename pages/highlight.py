"""ハイライト: read with highlights, keep and drop sentences, and write the summary."""

import streamlit as st

from summarizer.ui import controls
from summarizer.ui.handing_on import export_menu, work_menu
from summarizer.ui.highlight import highlight_view
from summarizer.ui.i18n import t
from summarizer.ui.notices import show_error, working
from summarizer.ui.results import run_anyway
from summarizer.ui.workspace import workspace

work = workspace()

toolbar = st.container(horizontal=True, vertical_alignment="bottom", key="toolbar")
with toolbar:
    controls.length_control()
    controls.query_control()
    with st.container(horizontal=True, width="content"):
        if not work.uses_default_method:
            st.button(t("back_to_auto"), on_click=work.choose_method, args=("auto",))
        work_menu()

with st.container(key="messages"), working(work.settings):
    summary, errors = run_anyway(work.text, work.settings)
    for error in errors:
        show_error(error)

highlight_view(work.text, summary, work.draft)
with toolbar:
    export_menu(summary)
