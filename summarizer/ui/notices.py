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


def working(settings: Settings) -> AbstractContextManager[None]:
    """A spinner that appears when the work takes a while, and says if a model must load."""
    needs_model = any(entry.extra for entry in settings.entries.values())
    return st.spinner(t("loading_model" if needs_model else "working"), show_time=True)
