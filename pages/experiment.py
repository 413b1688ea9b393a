"""実験: try methods and settings, and see why each sentence was or was not picked."""

import streamlit as st

from summarizer.ui.experiment.view import experiment_view
from summarizer.ui.shell.menus import export_menu
from summarizer.ui.state.summaries import run_anyway
from summarizer.ui.state.workspace import workspace
from summarizer.ui.widgets import controls
from summarizer.ui.widgets.notices import show_below

work = workspace()

with st.container(horizontal=True, vertical_alignment="bottom", key="toolbar"):
    controls.method_control()
    controls.selection_control()
    controls.length_control()
    controls.query_control()
    with (menus := st.container(horizontal=True, width="content")):
        controls.pos_control()
        controls.details_control()

summary, errors = run_anyway(work.text, work.settings)
experiment_view(work.text, summary)
show_below(errors)
with menus:
    export_menu(summary)
