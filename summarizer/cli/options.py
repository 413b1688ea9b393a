"""A flag for every option of `summarize()`, made from its declaration."""

import argparse
from collections.abc import Collection
from typing import Any

from summarizer.methods import OPTIONS

_GROUPS = {
    "length": "length (give one; the default is 3 sentences)",
    "task": "what to pick",
    "preset": "overriding the preset",
}


def add_options(parser: argparse.ArgumentParser, without: Collection[str] = ()) -> None:
    """The library checks the values, so that its messages serve the command too."""
    groups = {name: parser.add_argument_group(title) for name, title in _GROUPS.items()}
    for name, option in OPTIONS.items():
        if name not in without:
            groups[option.group].add_argument(
                *dict.fromkeys([f"--{name.replace('_', '-')}", f"--{name}"]),
                action="extend" if option.many else "store",
                type=option.parse,
                metavar=option.metavar,
                help=f"{option.help}: {', '.join(option.choices)}"
                if option.choices
                else option.help,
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
