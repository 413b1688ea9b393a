"""The address bar carries the settings and the sample's name, and never a visitor's words."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from summarizer.budget import MEASURES
from summarizer.errors import SummarizerError
from summarizer.messages import Message
from summarizer.methods import OPTIONS, SETTINGS, Settings, configure
from summarizer.samples import SAMPLES
from summarizer.text.units import UNITS
from summarizer.ui.state.entry import Entry
from summarizer.ui.state.options import OF_THE_TEXT, offered_models, sensible
from summarizer.ui.state.text import Text
from summarizer.ui.state.workspace import FIRST_COMPARED, MOST_COMPARED, Workspace, first_sample
from summarizer.work import to_options

_UNSET = "none"


def link_of(work: Workspace) -> dict[str, str]:
    """Whatever differs from the method's preset, and under `omits` what cannot be carried."""
    settings, sample = work.settings, work.text.sample
    link = {"lang": work.language} | ({"sample": sample} if sample else {})
    if work.text.document.unit != "sentence":
        link["unit"] = work.text.document.unit
    hidden = ("query",) if sample else OF_THE_TEXT
    link |= {n: _spell(n, value) for n, value in _differences(settings).items() if n not in hidden}
    if work.lesson:
        link["lesson"] = work.lesson
    if tuple(work.compared) != FIRST_COMPARED:
        link["compare"] = ",".join(work.compared)
    omitted = ["text"] * (not sample) + ["query"] * bool(settings.query)
    return link | ({"omits": "-".join(omitted)} if omitted else {})


def _differences(settings: Settings) -> dict[str, Any]:
    preset = to_options(configure(settings.method)) | {"method": "auto", "sentences": None}
    if settings.mmr_lambda != preset["mmr_lambda"]:  # which changes what some presets select by
        preset["selection"] = configure(settings.method, mmr_lambda=settings.mmr_lambda).selection
    return {n: value for n, value in to_options(settings).items() if value != preset.get(n)}


def _spell(name: str, value: Any) -> str:
    if value is None:
        return _UNSET
    if name == "skip_sections":  # a heading's words may hold commas, or be a number
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    if name == "model":
        return PurePath(value).name
    return ",".join(map(str, value)) if isinstance(value, tuple) else str(value)


def _parse(name: str, text: str) -> Any:
    if text == _UNSET:
        return None
    if name == "skip_sections" and text.startswith("["):
        return json.loads(text)
    return OPTIONS[name].parse(text)


def follow(work: Workspace, link: Mapping[str, str]) -> None:
    """Show what a link describes. A part that it does not speak of stays as it is."""
    options = {}
    for name in link.keys() & {*SETTINGS, *MEASURES} - {"query", "model"}:
        with suppress(ValueError, RecursionError):
            options[name] = _parse(name, link[name])
    options = dict(sorted(options.items(), reverse=True))  # of two that clash, the same one wins
    sample = link.get("sample") if link.get("sample") in SAMPLES else None
    if not sample and options.keys() & OF_THE_TEXT:
        sample = first_sample(work.language)
    material = work.material
    if not _split_as_linked(work, sample, link.get("unit")):
        options = {name: value for name, value in options.items() if name not in OF_THE_TEXT}
    if sample or options:
        _take_settings(work, options, link.get("model"), whole=bool(sample))
    work.material = material
    work.lesson = link.get("lesson", work.lesson)
    if "compare" in link:
        names = dict.fromkeys(filter(None, link["compare"].split(",")))
        work.compared = list(names)[:MOST_COMPARED]
    elif sample:
        work.compared = list(FIRST_COMPARED)
    if (omitted := link.get("omits")) in ("text", "query", "text-query"):
        work.said.append(Message(f"link_omitted_{omitted}"))


def _split_as_linked(work: Workspace, sample: str | None, unit: str | None) -> bool:
    """Open the link's text. False if its units cannot be had, so that its marks mean nothing."""
    if sample:
        work.open(Text.of_sample(sample))
    if unit is None or unit == work.text.document.unit:
        return True
    try:
        work.split_into(unit)
    except SummarizerError as error:
        work.said += [error] if unit in UNITS else []
        return False
    return True


def _take_settings(
    work: Workspace, options: dict[str, Any], model: str | None, whole: bool
) -> None:
    """A `whole` link also says what the marks and the question are, even if there are none."""
    settings, sample = sensible(options), work.text.sample
    if not any(measure in options for measure in MEASURES):
        usual = configure(sentences=SAMPLES[sample].sentences) if sample else work.settings
        settings = replace(settings, budget=usual.budget)
    models = {PurePath(path).name: path for path in offered_models(settings.similarity)}
    settings = replace(settings, model=models.get(model or ""))
    if max(settings.pin + settings.exclude, default=0) >= len(work.text.document):
        settings = replace(settings, pin=(), exclude=())
    own = {name: getattr(work.settings, name) for name in OF_THE_TEXT}
    if not whole:
        settings = replace(settings, **own)
    elif work.entry.steered and replace(settings, **own) != settings:
        beside = Entry.of(work.text)  # the visitor's own marks stay on the shelf
        beside.take_words(work.entry)
        work.switch(beside, work.text)
    work.settings = settings
