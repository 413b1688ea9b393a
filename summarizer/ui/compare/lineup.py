"""Which methods and custom settings the Compare page lines up."""

from dataclasses import replace
from typing import Any

import streamlit as st

from summarizer.methods import CHOICES, METHODS, Settings, configure
from summarizer.ui.i18n import glossary, name_of, t
from summarizer.ui.state.workspace import MOST_COMPARED, workspace
from summarizer.ui.widgets.bound import bound, choice
from summarizer.ui.widgets.controls import stage_controls

_CURRENT = "current"


def lineup() -> dict[str, Settings]:
    """Show the chooser. Return the chosen settings by name, each starting with its letter."""
    work = workspace()
    known = {method: (name_of("method", method), configure(method)) for method in METHODS}
    known[_CURRENT] = t("current_settings"), work.settings
    known |= {f"custom-{n}": (_describe(s), s) for n, s in enumerate(work.custom)}
    work.compared = [key for key in work.compared if key in known]
    names = {key: name for key, (name, _) in known.items()}
    bound(
        st.multiselect,
        "lineup",
        work.compared,
        lambda chosen: setattr(work, "compared", chosen),
        variant=str(len(known)),
        options=list(known),
        format_func=names.get,
        max_selections=MOST_COMPARED,
        placeholder=t("lineup_placeholder"),
        help=glossary("method", METHODS),
        wrap=True,
    )
    return {
        f"{letter} {names[key]}": work.for_this_task(known[key][1])
        for letter, key in zip("ABCDEF", work.compared, strict=False)
    }


def custom_builder() -> None:
    work = workspace()
    building: Settings = st.session_state.setdefault("building", configure("lexrank"))

    def change(**changes: Any) -> None:
        st.session_state.building = replace(st.session_state.building, **changes)

    def add() -> None:
        if st.session_state.building not in work.custom:
            work.custom.append(st.session_state.building)
        key = f"custom-{work.custom.index(st.session_state.building)}"
        work.compared = list(dict.fromkeys([*work.compared, key]))

    with st.popover(t("custom"), icon=":material/add:", key="custom"):
        choice(
            st.segmented_control,
            "selection",
            building.selection,
            lambda name: change(selection=name),
            CHOICES["selection"],
            variant="custom",
            required=True,
        )
        if building.uses("mmr_lambda"):
            bound(
                st.slider,
                "mmr_lambda",
                building.mmr_lambda,
                lambda value: change(mmr_lambda=value),
                min_value=0.0,
                max_value=1.0,
            )
        stage_controls(building, change, variant="custom")
        full = len(work.compared) >= MOST_COMPARED
        st.button(
            t("lineup_full" if full else "custom_add"), on_click=add, disabled=full, type="primary"
        )


def _describe(settings: Settings) -> str:
    parts = [
        name_of(stage, getattr(settings, stage)) for stage in ("similarity", "weight", "selection")
    ]
    parts += [name_of("objective", settings.objective)] if settings.uses("objective") else []
    parts += [name_of("links", settings.links)] if settings.thresholded else []
    for symbol, name in (("λ", "mmr_lambda"), ("t", "threshold"), ("α", "alpha"), ("γ", "gamma")):
        if settings.uses(name) and getattr(settings, name) is not None:
            parts.append(f"{symbol}={getattr(settings, name):g}")
    return " / ".join(parts)
