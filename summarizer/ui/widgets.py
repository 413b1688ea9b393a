"""Streamlit widgets that show a value kept elsewhere, so that it survives a change of page."""

from collections.abc import Callable, Iterable
from typing import Any

import streamlit as st

from summarizer.errors import SummarizerError
from summarizer.ui.i18n import language, name_of, t


def bound(
    widget: Callable[..., Any],
    name: str,
    value: Any,
    store: Callable[[Any], None],
    /,
    variant: str = "",
    **arguments: Any,
) -> None:
    """Show `value` in a widget labelled `label_<name>`, and pass each change to `store`.

    A widget whose options or range change needs a new `variant`. If `store` refuses a value,
    the widget goes back and `refusal()` gives the error.
    """
    key = f"{name}-{variant}-{language()}"
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value

    def changed() -> None:
        try:
            store(st.session_state[key])
        except SummarizerError as error:
            st.session_state.refusal = error

    if widget == st.segmented_control:
        arguments["size"] = "large"  # as tall as its neighbours
    widget(t(f"label_{name}"), key=key, on_change=changed, **arguments)


def choice(
    widget: Callable[..., Any],
    name: str,
    value: Any,
    store: Callable[[Any], None],
    options: Iterable[str],
    **arguments: Any,
) -> None:
    """A bound widget whose options are shown by their names `<name>_<option>`."""
    names = {option: name_of(name, option) for option in options}
    bound(widget, name, value, store, options=list(names), format_func=names.get, **arguments)


def refusal() -> SummarizerError | None:
    return st.session_state.pop("refusal", None)
