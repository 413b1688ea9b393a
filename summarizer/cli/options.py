"""A flag for every option of `summarize()`, made from its signature and the tables."""

import argparse
import inspect
from collections.abc import Callable, Collection
from typing import Any

from summarizer.methods import CHOICES, RANGES, split_names
from summarizer.pipeline import summarize
from summarizer.text.language import LANGUAGES
from summarizer.text.units import UNITS
from summarizer.text.words import DEFAULT_POS, PARTS_OF_SPEECH

OPTIONS = tuple(inspect.signature(summarize).parameters)[1:]

_CHOICES = {**CHOICES, "language": LANGUAGES, "unit": UNITS, "pos": PARTS_OF_SPEECH}
_GROUPS = {
    "length (give one; the default is 3 sentences)": {
        "sentences": "at most N sentences",
        "chars": "at most N characters",
        "words": "at most N words (in Japanese, morphemes)",
        "ratio": "this share of the sentences: 0.2 is a fifth",
    },
    "what to pick": {
        "method": "a preset (default: auto)",
        "query": "favour sentences about this",
        "pin": "sentences to keep, counted from 0, such as 0,4",
        "exclude": "sentences to leave out",
        "language": "detected unless given",
        "unit": "what is picked (default: sentence)",
    },
    "overriding the preset": {
        "pos": f"parts of speech that count (default: {','.join(DEFAULT_POS)})",
        "similarity": "how sentences relate",
        "model": "the model for a similarity that needs one",
        "links": "whether links above the threshold keep their strength",
        "threshold": "drop links weaker than this",
        "weight": "how central each sentence is",
        "selection": "how the picks are made",
        "mmr_lambda": "MMR's λ: 1 is weight alone, 0 is novelty alone",
        "objective": "what greedy and exact maximise",
        "alpha": "α, the share at which coverage saturates",
        "gamma": "γ, the reward for diversity",
        "time_limit": "seconds that the exact selection may take",
    },
}


def indices(text: str) -> list[int]:
    return [int(index) for index in text.replace(",", " ").split()]


_TYPES: dict[str, tuple[Callable[[str], Any], str]] = {
    **dict.fromkeys(("sentences", "chars", "words"), (int, "N")),
    **dict.fromkeys(("ratio", *RANGES), (float, "X")),
    **dict.fromkeys(("pin", "exclude"), (indices, "I,J")),
    **dict.fromkeys(_CHOICES, (str, "NAME")),
    "pos": (split_names, "A,B"),
}


def add_options(parser: argparse.ArgumentParser, without: Collection[str] = ()) -> None:
    """The library checks the values, so that its messages serve the command too."""
    places: dict[str, tuple[Any, str]] = {}
    for title, descriptions in _GROUPS.items():
        group = parser.add_argument_group(title)
        places |= {name: (group, description) for name, description in descriptions.items()}
    for name in (name for name in OPTIONS if name not in without):
        group, description = places.get(name, (group, ""))
        convert, metavar = _TYPES.get(name, (str, name.upper()))
        group.add_argument(
            *dict.fromkeys([f"--{name.replace('_', '-')}", f"--{name}"]),
            action="extend" if name in ("pin", "exclude", "pos") else "store",
            type=convert,
            metavar=metavar,
            help=f"{description}: {', '.join(_CHOICES[name])}" if name in _CHOICES else description,
        )


def add_jobs(parser: argparse.ArgumentParser, what: str) -> None:
    parser.add_argument(
        "--jobs", type=int, default=1, metavar="N", help=f"processes that share the {what}"
    )
    parser.add_argument(
        "--progress",
        action=argparse.BooleanOptionalAction,
        help=f"a progress bar over the {what} (default: on a terminal)",
    )


def given_options(args: argparse.Namespace) -> dict[str, Any]:
    return {name: value for name in OPTIONS if (value := getattr(args, name, None)) is not None}
