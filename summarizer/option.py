"""How a setting is declared. Its check, its flag, its control and its cache key all follow."""

import math
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from numbers import Integral, Real
from typing import Any, Literal

from summarizer.errors import SummarizerError
from summarizer.text.words import PARTS_OF_SPEECH

# In the order in which they run. A change of a setting reruns its stage and those after it.
STAGES = ("similarity", "graph", "weights", "objective", "selection")


@dataclass(frozen=True)
class Option:
    """`read` turns what a caller gave into the stored value, and `parse` a flag's text into that.

    A number has `bounds` and a `step`. A flag with `many` values may be repeated.
    """

    help: str
    stage: str = "selection"
    group: Literal["length", "task", "preset"] = "preset"
    choices: Collection[str] | None = None
    bounds: tuple[float, float] | None = None
    step: float = 0.05
    read: Callable[[Any], Any] = lambda given: given
    parse: Callable[[str], Any] = str
    many: bool = False
    metavar: str = "NAME"

    def check(self, name: str, value: object) -> None:
        if self.choices is not None and not self.many:
            check_choice(name, value, self.choices)
        if self.bounds and value is not None:
            low, high = self.bounds
            if not (
                isinstance(value, Real) and math.isfinite(value) and low <= float(value) <= high
            ):
                raise SummarizerError("out_of_range", setting=name, value=value, low=low, high=high)


def number(help: str, stage: str, low: float, high: float, step: float = 0.05) -> Option:
    return Option(help, stage, bounds=(low, high), step=step, parse=float, metavar="X")


def sentence_indices(name: str, help: str) -> Option:
    def read(given: Any) -> tuple[int, ...]:
        indices = list(given) if isinstance(given, Iterable) else [given]
        for index in indices:
            if not isinstance(index, Integral) or index < 0:
                raise SummarizerError("bad_index", setting=name, value=index)
        return tuple(sorted(set(map(int, indices))))

    def indices(text: str) -> list[int]:
        return [int(index) for index in text.replace(",", " ").split()]

    return Option(help, group="task", read=read, parse=indices, many=True, metavar="I,J")


def check_choice(setting: str, value: object, known: Collection[str]) -> None:
    if not isinstance(value, str) or value not in known:
        raise SummarizerError("unknown", setting=setting, value=value, known=", ".join(known))


def split_names(text: str) -> list[str]:
    return [name.strip() for name in text.replace("、", ",").replace("+", ",").split(",")]


def parts_of_speech(given: Any) -> tuple[str, ...]:
    """English or Japanese names, as a collection or separated by commas."""
    if isinstance(given, str) or not isinstance(given, Iterable):
        given = split_names(str(given))
    english = {japanese: name for name, japanese in PARTS_OF_SPEECH.items()}
    english["形状詞"] = "adjective"
    names = [english.get(name, name) for name in (str(name).strip() for name in given)]
    for name in names or [""]:
        check_choice("pos", name, PARTS_OF_SPEECH)
    return tuple(name for name in PARTS_OF_SPEECH if name in names)
