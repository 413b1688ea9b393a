"""Small choices on the Compare and Learn pages, which are kept with the visitor's work."""

from collections.abc import Callable, Mapping
from typing import Any

from summarizer.ui.state.workspace import workspace
from summarizer.ui.widgets.bound import bound


def remembered(name: str, options: Mapping[str, str], default: str | None = None) -> str:
    """What was chosen last, if it is still an option; else the default, or the first."""
    kept = workspace().views.get(name)
    return kept if isinstance(kept, str) and kept in options else default or next(iter(options))


def remembered_choice(
    widget: Callable[..., Any],
    name: str,
    options: Mapping[str, str],
    default: str | None = None,
    **arguments: Any,
) -> str:
    """Show a widget labelled `label_<name>`, whose options are shown by their values."""
    views, value = workspace().views, remembered(name, options, default)
    bound(
        widget,
        name,
        value,
        lambda chosen: views.update({name: chosen}),
        variant=str(hash(tuple(options.items()))),
        options=list(options),
        format_func=options.get,
        **arguments,
    )
    return value
