"""Settings, and the methods: named presets of similarity, weight and selection."""

import math
import os
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from numbers import Integral, Real
from typing import Any

from summarizer.budget import MEASURES, Budget
from summarizer.errors import SummarizerError
from summarizer.selection import SELECTIONS
from summarizer.selection.objectives import OBJECTIVES
from summarizer.similarity import SIMILARITIES
from summarizer.table import Entry
from summarizer.text.words import DEFAULT_POS, PARTS_OF_SPEECH
from summarizer.weight import WEIGHTS

# What each method changes from the defaults of Settings.
METHODS: dict[str, dict[str, Any]] = {
    "auto": {"weight": "learned", "mmr_lambda": 0.6},
    "lead": {"weight": "lead", "selection": "top"},
    "lexrank": {"mmr_lambda": 0.6},
    "lexrank-threshold": {"links": "unweighted"},
    "textrank": {"similarity": "overlap"},
    "centroid": {"weight": "centroid", "mmr_lambda": 0.6},
    "submodular": {"weight": "learned", "selection": "greedy"},
    "coverage": {"weight": "learned", "selection": "greedy", "objective": "concepts"},
}
CHOICES: dict[str, Collection[str]] = {
    "method": METHODS,
    "similarity": SIMILARITIES,
    "weight": WEIGHTS,
    "selection": SELECTIONS,
    "objective": OBJECTIVES,
    "links": ("weighted", "unweighted"),
}
RANGES = {
    "mmr_lambda": (0, 1),
    "threshold": (0, 100),  # TextRank's overlap can exceed 1
    "alpha": (0, 1),
    "gamma": (0, 1000),
    "time_limit": (0, 86_400),
}


@dataclass(frozen=True)
class Settings:
    """Every choice that is made after the text is split. `configure` starts from a preset."""

    method: str = "auto"
    budget: Budget = field(default_factory=Budget)
    query: str | None = None
    pin: tuple[int, ...] = ()
    exclude: tuple[int, ...] = ()
    pos: tuple[str, ...] = DEFAULT_POS
    similarity: str = "tfidf"
    model: str | None = None
    links: str = "weighted"
    threshold: float | None = None
    weight: str = "pagerank"
    selection: str = "mmr"
    mmr_lambda: float = 0.7
    objective: str = "diversity"
    alpha: float | None = None
    gamma: float = 3.0
    time_limit: float = 10.0

    def __post_init__(self) -> None:
        for name, known in CHOICES.items():
            _check_choice(name, getattr(self, name), known)
        for name, (low, high) in RANGES.items():
            value = getattr(self, name)
            number = isinstance(value, Real) and math.isfinite(value)
            if value is not None and not (number and low <= value <= high):
                raise SummarizerError("out_of_range", setting=name, value=value, low=low, high=high)
        if both := set(self.pin) & set(self.exclude):
            raise SummarizerError("pinned_and_excluded", index=min(both))

    @property
    def entries(self) -> dict[str, Entry[Any]]:
        """The table entries in use, by name."""
        entries: dict[str, Entry[Any]] = {
            self.similarity: SIMILARITIES[self.similarity],
            self.weight: WEIGHTS[self.weight],
            self.selection: SELECTIONS[self.selection],
        }
        if "objective" in entries[self.selection].uses:
            entries[self.objective] = OBJECTIVES[self.objective]
        return entries

    def uses(self, setting: str) -> bool:
        """Whether a setting has any effect under these choices."""
        return any(setting in entry.uses for entry in self.entries.values())

    @property
    def thresholded(self) -> bool:
        return self.uses("threshold") and (self.links == "unweighted" or bool(self.threshold))


def configure(method: str = "auto", **options: Any) -> Settings:
    """A preset, with the options of `summarize` that are not None laid over it."""
    _check_choice("method", method, METHODS)
    budget = Budget.of(**{measure: options.pop(measure, None) for measure in MEASURES})
    given = {name: value for name, value in options.items() if value is not None}
    for name in given.keys() & {"pin", "exclude"}:
        given[name] = _indices(name, given[name])
    if "pos" in given:
        given["pos"] = _parts_of_speech(given["pos"])
    if "query" in given:
        given["query"] = str(given["query"]).strip() or None
    if isinstance(given.get("model"), os.PathLike):
        given["model"] = os.fspath(given["model"])
    if "mmr_lambda" in given and METHODS[method].get("selection") == "top":
        given.setdefault("selection", "mmr")  # whoever sets λ wants it to count
    return Settings(**{"method": method, "budget": budget, **METHODS[method], **given})


def split_names(text: str) -> list[str]:
    return [name.strip() for name in text.replace("、", ",").replace("+", ",").split(",")]


def _check_choice(setting: str, value: object, known: Collection[str]) -> None:
    if not isinstance(value, str) or value not in known:
        raise SummarizerError("unknown", setting=setting, value=value, known=", ".join(known))


def _indices(setting: str, given: Any) -> tuple[int, ...]:
    indices = list(given) if isinstance(given, Iterable) else [given]
    for index in indices:
        if not isinstance(index, Integral) or index < 0:
            raise SummarizerError("bad_index", setting=setting, value=index)
    return tuple(sorted(set(map(int, indices))))


def _parts_of_speech(given: Any) -> tuple[str, ...]:
    """English or Japanese names, as a collection or separated by commas."""
    if isinstance(given, str) or not isinstance(given, Iterable):
        given = split_names(str(given))
    english = {japanese: name for name, japanese in PARTS_OF_SPEECH.items()} | {
        "形状詞": "adjective"
    }
    names = [english.get(name, name) for name in (str(name).strip() for name in given)]
    for name in names or [""]:
        _check_choice("pos", name, PARTS_OF_SPEECH)
    return tuple(name for name in PARTS_OF_SPEECH if name in names)
