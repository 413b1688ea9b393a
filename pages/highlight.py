"""ハイライト: read with highlights, keep and drop sentences, and write the summary."""

import streamlit as st

from summarizer.ui.highlight.view import highlight_view
from summarizer.ui.shell.menus import export_menu, work_menu
from summarizer.ui.state.summaries import run_anyway
from summarizer.ui.state.workspace import workspace
from summarizer.ui.widgets import controls
from summarizer.ui.widgets.notices import show_below

work = workspace()

with st.container(horizontal=True, vertical_alignment="bottom", key="toolbar"):
    controls.length_control()
    controls.query_control()
    with (menus := st.container(horizontal=True, width="content")):
        controls.automatic_button()
        work_menu()

summary, errors = run_anyway(work.text, work.settings)
highlight_view(work, summary)
show_below(errors)
with menus:
    export_menu(summary)
