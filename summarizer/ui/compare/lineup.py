"""Choosing the methods and custom settings that the Compare page lines up."""

from dataclasses import replace
from typing import Any, NamedTuple

import streamlit as st

from summarizer.evaluation.contenders import opening
from summarizer.methods import CHOICES, METHODS, Settings, configure
from summarizer.ui.compare import entries
from summarizer.ui.i18n import glossary, name_of, t
from summarizer.ui.state.workspace import MOST_COMPARED, workspace
from summarizer.ui.widgets.bound import bound, choice
from summarizer.ui.widgets.controls import pos_pills, stage_controls


class Entrant(NamedTuple):
    """`settings` has the visitor's length, question and marks."""

    key: str
    letter: str
    name: str
    settings: Settings

    @property
    def title(self) -> str:
        return f"{self.letter} {self.name}"


def lineup() -> list[Entrant]:
    """Show the chooser. A custom entry that is taken out stays in its menu for a while."""
    work = workspace()
    presets = {method: configure(method) for method in METHODS} | {entries.CURRENT: work.settings}
    remembered = work.views.get("custom")
    keys = [*work.compared, *(remembered if isinstance(remembered, list) else [])]
    found = {key: entries.settings_of(key) for key in map(str, keys)}
    canonical = {key: entries.key_of(settings) for key, settings in found.items() if settings}
    custom = {canonical[key]: settings for key, settings in found.items() if settings}
    known = presets | dict(sorted(custom.items()))
    chosen = dict.fromkeys(canonical.get(key, key) for key in work.compared)
    work.compared = [key for key in chosen if key in known]
    work.views["custom"] = list(custom)[: 2 * MOST_COMPARED]
    names = {key: _name(key, settings) for key, settings in known.items()}
    bound(
        st.multiselect,
        "lineup",
        work.compared,
        lambda chosen: setattr(work, "compared", chosen),
        variant=str(hash(tuple(known))),
        options=list(known),
        format_func=names.get,
        max_selections=MOST_COMPARED,
        placeholder=t("lineup_placeholder"),
        help=glossary("method", METHODS),
        wrap=True,
    )
    return [
        Entrant(key, letter, names[key], _for_this_task(key, known[key]))
        for letter, key in zip("ABCDEF", work.compared, strict=False)
    ]


def _name(key: str, settings: Settings) -> str:
    if key == entries.CURRENT:
        return t("current_settings")
    return name_of("method", key) if key in METHODS else entries.describe(settings)


def _for_this_task(key: str, settings: Settings) -> Settings:
    """The word filter is part of a method here, so that no other page changes a score unseen."""
    task = workspace().for_this_task(settings)
    return opening(task) if key == "lead" else replace(task, pos=settings.pos)


def custom_builder() -> None:
    work = workspace()
    building: Settings = st.session_state.setdefault("building", entries.START)

    def change(**changes: Any) -> None:
        st.session_state.building = replace(st.session_state.building, **changes)

    def add() -> None:
        work.compared = [*work.compared, entries.key_of(st.session_state.building)]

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
                lambda value: change(mmr_lambda=round(value, 2)),
                min_value=0.0,
                max_value=1.0,
            )
        stage_controls(building, change, variant="custom")
        if building.uses("pos") and work.text.document.rules.tagged:
            pos_pills(building.pos, lambda pos: change(pos=pos))
        if entries.key_of(building) in work.compared:
            refusal = t("custom_added")
        else:
            refusal = t("lineup_full") if len(work.compared) >= MOST_COMPARED else ""
        label = refusal or t("custom_add")
        st.button(label, on_click=add, disabled=bool(refusal), type="primary", key="custom-add")
