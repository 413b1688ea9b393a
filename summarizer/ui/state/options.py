"""Settings as plain values, for links and saved files, and what a visitor may ask for."""

import json
import os
from dataclasses import asdict
from typing import Any

from summarizer.errors import SummarizerError
from summarizer.methods import Settings, configure

MAX_TIME_LIMIT = 30


def offered_models(similarity: str) -> list[str]:
    """The models named when the app was started. A visitor can use no other path or name."""
    return json.loads(os.environ.get("YOUYAKU_MODELS", "{}")).get(similarity, [])


def to_options(settings: Settings) -> dict[str, Any]:
    """The arguments of `summarize` that give these settings."""
    options = asdict(settings)
    del options["budget"]
    return options | {settings.budget.measure: settings.budget.amount}


def from_options(options: dict[str, Any]) -> Settings:
    """Settings from values that came from outside, and so may be anything."""
    try:
        settings = configure(**options)
    except TypeError:
        raise SummarizerError("bad_settings") from None
    if settings.time_limit > MAX_TIME_LIMIT:
        return from_options(options | {"time_limit": MAX_TIME_LIMIT})
    if settings.model not in (None, *offered_models(settings.similarity)):
        return from_options(options | {"model": None})
    return settings
