"""The address bar carries the settings and the sample's name, and never a visitor's words."""

import json
from contextlib import suppress
from typing import Any

import streamlit as st

from summarizer.budget import MEASURES
from summarizer.errors import SummarizerError
from summarizer.methods import configure
from summarizer.samples import SAMPLES
from summarizer.ui.i18n import language
from summarizer.ui.state.options import from_options, to_options
from summarizer.ui.state.workspace import FIRST_COMPARED, MOST_COMPARED, Workspace

_PRIVATE = {"query", "model"}
_MARKS = ("pin", "exclude")


def read_link() -> Workspace:
    """The work that the address describes. A setting that makes no sense is left out."""
    given = st.query_params.to_dict()
    name = given.get("sample", "")
    work = Workspace.of_sample(name if name in SAMPLES else _first_sample())
    work.lesson = given.get("lesson")
    compared = [name for name in given.get("compare", "").split(",") if name]
    work.compared = list(dict.fromkeys(compared))[:MOST_COMPARED] or work.compared
    with suppress(SummarizerError):
        if "unit" in given:
            work.split_into(given["unit"])
    options: dict[str, Any] = {"sentences": work.settings.budget.amount}
    for setting in (to_options(work.settings).keys() | MEASURES) - _PRIVATE:
        if setting in given:
            others = {k: v for k, v in options.items() if not {k, setting} <= set(MEASURES)}
            wider = others | {setting: _parse(setting, given[setting])}
            with suppress(SummarizerError):
                settings = from_options(wider)
                if max(settings.pin + settings.exclude, default=0) < len(work.text.document):
                    work.settings, options = settings, wider
    return work


def write_link(work: Workspace) -> None:
    """Put in the address whatever differs from the method's preset."""
    preset = to_options(configure(work.settings.method)) | {"method": "auto", "sentences": None}
    own = not work.text.sample
    link = {"lang": language()} | ({} if own else {"sample": work.text.sample or ""})
    if work.text.document.unit != "sentence":
        link["unit"] = work.text.document.unit
    for setting, value in to_options(work.settings).items():
        hidden = setting in _PRIVATE or (own and setting in _MARKS)
        if value != preset.get(setting) and value is not None and not hidden:
            link[setting] = ",".join(map(str, value)) if isinstance(value, tuple) else str(value)
    if work.lesson:
        link["lesson"] = work.lesson
    if tuple(work.compared) != FIRST_COMPARED:
        link["compare"] = ",".join(work.compared)
    if link != st.query_params.to_dict():
        st.query_params.from_dict(link)


def _first_sample() -> str:
    return "report" if language() == "ja" else "article"


def _parse(setting: str, text: str) -> Any:
    try:
        return json.loads(f"[{text}]" if setting in _MARKS else text)
    except ValueError:
        return text
