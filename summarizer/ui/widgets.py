"""Streamlit widgets that show a value kept elsewhere, so that it survives a change of page."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import streamlit as st

from summarizer.errors import SummarizerError
from summarizer.ui.i18n import glossary, language, name_of, t


@contextmanager
def on_page(name: str) -> Iterator[None]:
    """Run a page. On arrival the browser builds its widgets anew, and must be told every value."""
    state = st.session_state
    state.arriving = state.get("arriving") or state.get("page") != name
    state.page = name
    yield
    state.arriving = False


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
    state = st.session_state
    if state.arriving or key not in state or state[key] != value:
        state[key] = value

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
    """A bound widget whose options are shown by their names `<name>_<option>`.

    Those that have an `about_<name>_<option>` are explained in its tooltip.
    """
    names = {option: name_of(name, option) for option in options}
    arguments.setdefault("help", glossary(name, names))
    bound(widget, name, value, store, options=list(names), format_func=names.get, **arguments)


def refusal() -> SummarizerError | None:
    return st.session_state.pop("refusal", None)
