"""The controls for the settings. Each appears only where it has an effect."""

from collections.abc import Callable
from pathlib import PurePath
from typing import Any

import streamlit as st

from summarizer.budget import Budget
from summarizer.methods import CHOICES, METHODS, SETTINGS, Settings
from summarizer.text.units import UNITS
from summarizer.text.words import PARTS_OF_SPEECH
from summarizer.ui.i18n import name_of, t
from summarizer.ui.state.options import MAX_TIME_LIMIT, offered_models
from summarizer.ui.state.workspace import workspace
from summarizer.ui.widgets.bound import bound, choice
from summarizer.ui.widgets.notices import progress

# The amount that each measure starts from, and its step.
_LENGTHS = {"chars": (400, 50), "sentences": (5, 1), "words": (100, 10), "ratio": (0.2, 5)}
_LONGEST = 10_000_000


def _setter(name: str) -> Callable[[Any], None]:
    return lambda value: workspace().change(**{name: value})


def method_control() -> None:
    work = workspace()
    choice(
        st.selectbox,
        "method",
        work.settings.method,
        work.choose_method,
        METHODS,
        filter_mode=None,
        width=175,
    )


def automatic_button() -> None:
    work = workspace()
    if not work.uses_default_method:
        st.button(t("back_to_auto"), on_click=work.choose_method, args=("auto",))


def selection_control() -> None:
    value, options = workspace().settings.selection, CHOICES["selection"]
    choice(st.segmented_control, "selection", value, _setter("selection"), options, required=True)


def length_control() -> None:
    with st.container(horizontal=True, vertical_alignment="bottom", width="content", key="length"):
        _amount_and_measure()


def _amount_and_measure() -> None:
    work = workspace()
    measure, amount = work.settings.budget.measure, work.settings.budget.amount
    percent = measure == "ratio"
    bound(
        st.number_input,
        "length",
        max(1, round(100 * amount)) if percent else min(amount, _LONGEST),
        lambda value: work.change(budget=Budget(measure, value / 100 if percent else value)),
        variant=measure,
        min_value=1,
        max_value=100 if percent else _LONGEST,
        step=_LENGTHS[measure][1],
        width=125,
    )
    names = {name: name_of("measure", name) for name in _LENGTHS}
    if (unit := work.text.document.unit) != "sentence":
        names["sentences"] = name_of("unit", unit)
    bound(
        st.segmented_control,
        "measure",
        measure,
        lambda chosen: work.change(budget=Budget(chosen, _LENGTHS[chosen][0])),
        variant=unit,
        options=list(names),
        format_func=names.get,
        required=True,
        label_visibility="collapsed",
    )


def query_control() -> None:
    bound(
        st.text_input,
        "query",
        workspace().settings.query or "",
        lambda text: workspace().change(query=text.strip() or None),
        placeholder=t("query_placeholder"),
        icon=":material/search:",
    )


def pos_pills(value: tuple[str, ...], store: Callable[[tuple[str, ...]], None]) -> None:
    """The part-of-speech filter. The last class cannot be switched off."""

    def changed(chosen: list[str]) -> None:
        store(tuple(name for name in PARTS_OF_SPEECH if name in chosen) or value)

    choice(st.pills, "pos", list(value), changed, PARTS_OF_SPEECH, selection_mode="multi")


def pos_control() -> None:
    work = workspace()
    if work.text.document.rules.tagged and work.settings.uses("pos"):
        names = [name_of("pos", name) for name in work.settings.pos]
        label = " + ".join(names[:2]) + (" …" if len(names) > 2 else "")
        with st.popover(label, icon=":material/filter_alt:", key="pos-filter"):
            pos_pills(work.settings.pos, _setter("pos"))
            st.caption(t("pos_help"))


def details_control() -> None:
    work = workspace()

    def reopen(unit: str) -> None:
        with progress("loading_model"):
            work.split_into(unit)

    with st.popover(t("details"), icon=":material/tune:", key="details"):
        if work.text.document.rules.parsed:
            unit = work.text.document.unit
            choice(st.segmented_control, "unit", unit, reopen, UNITS, required=True)
        stage_controls(work.settings, work.change)


def stage_controls(settings: Settings, change: Callable[..., None], variant: str = "") -> None:
    """Similarity and weight, and whichever finer settings these choices use."""

    def store(name: str) -> Callable[[Any], None]:
        return lambda value: change(**{name: value})

    def pick(name: str, setter: Callable[[Any], None] | None = None) -> None:
        value, options = getattr(settings, name), CHOICES[name]
        arguments: dict[str, Any] = {"variant": variant, "filter_mode": None}
        choice(st.selectbox, name, value, setter or store(name), options, **arguments)

    def number(name: str, low: float, high: float) -> None:
        """An automatic setting is an empty box; any other keeps its value when emptied."""
        value, automatic = getattr(settings, name), getattr(Settings, name) is None
        if settings.uses(name):
            bound(
                st.number_input,
                name,
                None if value is None else float(min(value, high)),
                lambda new: change(**{name: value if new is None and not automatic else new}),
                variant,
                min_value=float(low),
                max_value=float(high),
                step=float(SETTINGS[name].step),
                placeholder=t("automatic"),
                help=t(f"help_{name}"),
                **({"value": None} if automatic else {}),
            )

    pick("similarity", lambda name: change(similarity=name, model=None))
    if models := offered_models(settings.similarity):
        names = {"": t("model_default")} | {model: PurePath(model).name for model in models}
        bound(
            st.selectbox,
            "model",
            settings.model or "",
            lambda model: change(model=model or None),
            variant + settings.similarity,
            options=list(names),
            format_func=names.get,
        )
    pick("weight")
    for name, option in SETTINGS.items():
        if option.bounds and name != "mmr_lambda":  # which has a slider
            low, high = option.bounds
            number(name, low, MAX_TIME_LIMIT if name == "time_limit" else high)
        elif name in CHOICES and settings.uses(name):
            pick(name)
