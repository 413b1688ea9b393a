"""Messages and progress. Streamlit's own alerts read Markdown, so they never get user text."""

from contextlib import AbstractContextManager
from html import escape

import streamlit as st

from summarizer.errors import SummarizerError
from summarizer.methods import Settings
from summarizer.ui.i18n import language, t


def notice(text: str, kind: str = "warning") -> None:
    st.html(f'<p class="yl-notice yl-{kind}" role="alert">{escape(text)}</p>')


def show_error(error: SummarizerError) -> None:
    notice(error.message(language()))


def show_below(errors: list[SummarizerError]) -> None:
    """Under a view, since a message above it would move the text between two clicks."""
    with st.container(key="messages-below"):
        for error in errors:
            show_error(error)


def progress(key: str) -> AbstractContextManager[None]:
    """A spinner that appears when the work takes a while."""
    return st.spinner(t(key), show_time=language() == "en")  # Streamlit writes "seconds"


def working(*settings: Settings) -> AbstractContextManager[None]:
    """Progress that says if a model must load."""
    needs_model = any(entry.extra for each in settings for entry in each.entries.values())
    return progress("loading_model" if needs_model else "working")
