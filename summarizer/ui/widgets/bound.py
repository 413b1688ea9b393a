"""Streamlit widgets that show a value kept elsewhere, so that it survives a change of page."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from secrets import randbelow
from typing import Any

import streamlit as st

from summarizer.errors import SummarizerError
from summarizer.ui.i18n import glossary, language, name_of, t


def _key_for(slot: str, value: Any) -> str:
    """The key of a widget that holds `value`.

    A value changed from elsewhere gets a new widget. The old one may still report its old value
    with the browser's next message, and that would be taken for the visitor's own change.
    """
    # The browser also repeats to a new session what it told the last one.
    editions = st.session_state.setdefault("editions", defaultdict(partial(randbelow, 10**9)))
    if not _same(st.session_state.get(f"{slot}-{editions[slot]}", value), value):
        editions[slot] += 1
    return f"{slot}-{editions[slot]}"


def _same(first: Any, second: Any) -> bool:
    return sorted(first) == sorted(second) if isinstance(first, list) else first == second


def _starting_at(widget: Callable[..., Any], value: Any, options: list[str]) -> dict[str, Any]:
    """The value as the widget's default, which the browser shows whenever it builds it anew."""
    if widget == st.selectbox:
        return {"index": options.index(value)}
    return {"default" if options else "value": value}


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
    key = _key_for(f"{name}-{variant}-{language()}", value)

    def changed() -> None:
        if _same(st.session_state.get(key, value), value):  # only a late report of the old value
            return
        try:
            store(st.session_state[key])
        except SummarizerError as error:
            st.session_state.refusal = error

    if widget == st.segmented_control:
        arguments["size"] = "large"  # as tall as its neighbours
    if "value" in arguments:  # a box can be emptied only if its default is None
        st.session_state[key] = value
    start = _starting_at(widget, value, arguments.get("options", []))
    widget(t(f"label_{name}"), key=key, on_change=changed, **(start | arguments))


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
