"""What a visitor may ask for, and what belongs to one text."""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from summarizer.errors import SummarizerError
from summarizer.methods import TASK, Settings
from summarizer.work import checking, from_options

MAX_TIME_LIMIT = 30
# The settings that mean nothing for another text.
OF_THE_TEXT = tuple(name for name in TASK if name not in ("budget", "pos"))


def offered_models(similarity: str) -> list[str]:
    """The models named when the app was started. A visitor can use no other path or name."""
    offered: dict[str, list[str]] = json.loads(os.environ.get("YOUYAKU_MODELS", "{}"))
    return offered.get(similarity, [])


def permitted(settings: Settings) -> Settings:
    model = settings.model if settings.model in offered_models(settings.similarity) else None
    return replace(settings, model=model, time_limit=min(settings.time_limit, MAX_TIME_LIMIT))


def sensible(options: Mapping[str, Any]) -> Settings:
    """Settings from values that came from outside. Those that make no sense are left out."""
    taken: dict[str, Any] = {}
    for name in sorted(options, key=lambda name: name != "method"):
        with suppress(SummarizerError), checking():
            from_options(taken | {name: options[name]})
            taken[name] = options[name]
    return permitted(from_options(taken))


def for_another_text(settings: Settings) -> Settings:
    return replace(settings, **{n: getattr(Settings, n) for n in OF_THE_TEXT})
