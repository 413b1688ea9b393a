"""Settings, and the methods: named presets of similarity, weight and selection."""

import os
from collections.abc import Collection
from dataclasses import dataclass, field, fields
from functools import partial
from typing import Any

from summarizer.budget import MEASURES, Budget, knapsack
from summarizer.errors import SummarizerError
from summarizer.option import (
    STAGES,
    Option,
    check_choice,
    number,
    parts_of_speech,
    sentence_indices,
    split_names,
)
from summarizer.own import Own
from summarizer.scope import page_ranges, scope, section_names
from summarizer.selection import SELECTIONS
from summarizer.selection.knapsack import Knapsack
from summarizer.selection.objectives import OBJECTIVES
from summarizer.similarity import SIMILARITIES
from summarizer.table import Entry
from summarizer.text.document import Document
from summarizer.text.language import LANGUAGES
from summarizer.text.units import UNITS
from summarizer.text.words import DEFAULT_POS, PARTS_OF_SPEECH
from summarizer.weight import WEIGHTS

# What each method changes from the defaults of Settings.
METHODS: dict[str, dict[str, Any]] = {
    "auto": {"weight": "learned"},
    "lead": {"weight": "lead", "selection": "top"},
    "lexrank": {"mmr_lambda": 0.6},
    "lexrank-threshold": {"links": "unweighted"},
    "textrank": {"similarity": "overlap"},
    "centroid": {"weight": "centroid", "mmr_lambda": 0.6},
    "submodular": {"weight": "learned", "selection": "greedy"},
    "coverage": {"weight": "learned", "selection": "greedy", "objective": "concepts"},
    "luhn": {"weight": "luhn", "selection": "top"},
    "lsa": {"weight": "lsa", "selection": "top"},
    "sumbasic": {"weight": "frequency", "mmr_lambda": 0.5},
}
_TABLES: dict[str, dict[str, Entry[Any]]] = {
    "similarity": SIMILARITIES,
    "weight": WEIGHTS,
    "selection": SELECTIONS,
    "objective": OBJECTIVES,
}


def _setting(default: Any, option: Option) -> Any:
    return field(default=default, metadata={"option": option})


@dataclass(frozen=True)
class Settings:
    """Every choice that is made after the text is split. `configure` starts from a preset.

    This is the one place where a setting is declared. An Entry that `uses` it gets its value.
    """

    method: str = _setting(
        "auto", Option("a preset (default: auto)", group="task", choices=METHODS)
    )
    budget: Budget = field(default_factory=Budget)
    query: str | None = _setting(
        None,
        Option(
            "favour sentences about this",
            "objective",
            "task",
            read=lambda given: str(given).strip() or None,
            metavar="QUERY",
        ),
    )
    pin: tuple[int, ...] = _setting(
        (), sentence_indices("pin", "sentences to keep, counted from 0, such as 0,4")
    )
    exclude: tuple[int, ...] = _setting((), sentence_indices("exclude", "sentences to leave out"))
    pages: str | None = _setting(
        None,
        Option(
            "pick only from these pages or slides, such as 1-5,8",
            group="task",
            read=page_ranges,
            metavar="PAGES",
        ),
    )
    skip_sections: tuple[str | int, ...] = _setting(
        (),
        Option(
            "leave out the section with this heading; may be repeated",
            group="task",
            read=section_names,
            parse=lambda text: [text],
            many=True,
            metavar="HEADING",
        ),
    )
    pos: tuple[str, ...] = _setting(
        DEFAULT_POS,
        Option(
            f"parts of speech that count (default: {','.join(DEFAULT_POS)})",
            "similarity",
            choices=PARTS_OF_SPEECH,
            read=parts_of_speech,
            parse=split_names,
            many=True,
            metavar="A,B",
        ),
    )
    similarity: str = _setting(
        "tfidf",
        Option(
            "how sentences relate",
            "similarity",
            choices=SIMILARITIES,
            read=partial(Own.of, "similarity"),
        ),
    )
    model: str | None = _setting(
        None,
        Option(
            "the model for a similarity that needs one",
            "similarity",
            read=lambda given: os.fspath(given) if isinstance(given, os.PathLike) else given,
            metavar="MODEL",
        ),
    )
    links: str = _setting(
        "weighted",
        Option(
            "whether links above the threshold keep their strength",
            "graph",
            choices=("weighted", "unweighted"),
        ),
    )
    # TextRank's overlap can exceed 1.
    threshold: float | None = _setting(None, number("drop links weaker than this", "graph", 0, 100))
    weight: str = _setting(
        "pagerank",
        Option(
            "how much each sentence matters",
            "weights",
            choices=WEIGHTS,
            read=partial(Own.of, "weight"),
        ),
    )
    selection: str = _setting("mmr", Option("how the picks are made", choices=SELECTIONS))
    mmr_lambda: float = _setting(
        0.7, number("MMR's λ: 1 is weight alone, 0 is novelty alone", "selection", 0, 1)
    )
    objective: str = _setting(
        "diversity", Option("what greedy and exact maximise", "objective", choices=OBJECTIVES)
    )
    alpha: float | None = _setting(
        None, number("α, the share at which coverage saturates", "objective", 0, 1)
    )
    gamma: float = _setting(
        3.0, number("γ, the reward for diversity", "objective", 0, 1000, step=1)
    )
    time_limit: float = _setting(
        10.0, number("seconds that the exact selection may take", "selection", 0, 86_400, step=1)
    )

    def __post_init__(self) -> None:
        for name, option in SETTINGS.items():
            if not isinstance(value := getattr(self, name), Own):
                option.check(name, value)
        if both := set(self.pin) & set(self.exclude):
            raise SummarizerError("pinned_and_excluded", index=min(both))

    def entry(self, setting: str) -> Entry[Any]:
        """The similarity, weight, selection or objective that is chosen."""
        name = getattr(self, setting)
        return name.entry if isinstance(name, Own) else _TABLES[setting][name]

    @property
    def entries(self) -> dict[str, Entry[Any]]:
        """The entries in use, by the setting that chooses each."""
        entries = {name: self.entry(name) for name in ("similarity", "weight", "selection")}
        if "objective" in entries["selection"].uses:
            entries["objective"] = self.entry("objective")
        return entries

    def uses(self, setting: str) -> bool:
        """Whether a setting has any effect under these choices."""
        return any(setting in entry.uses for entry in self.entries.values())

    def used_by(self, setting: str) -> dict[str, Any]:
        """The values of the settings that one entry uses."""
        return {name: getattr(self, name) for name in self.entry(setting).uses}

    @property
    def thresholded(self) -> bool:
        return self.uses("threshold") and (self.links == "unweighted" or bool(self.threshold))

    def key(self, stage: str) -> tuple[Any, ...]:
        """The values on which a stage depends: its own settings, and those of earlier stages."""
        stages = STAGES[: STAGES.index(stage) + 1]
        return tuple(getattr(self, name) for name, o in SETTINGS.items() if o.stage in stages)

    def knapsack(self, document: Document) -> Knapsack:
        """What the length, the marks, the pages and the sections leave to choose."""
        within = scope(document, self.pages, self.skip_sections)
        return knapsack(document, self.budget, self.pin, self.exclude, within)

    def check_model(self) -> None:
        """With a query, it may name the model that matches by meaning."""
        if self.model and not (self.uses("model") or self.query):
            raise SummarizerError("model_unused", similarity=self.similarity)


SETTINGS: dict[str, Option] = {f.name: f.metadata["option"] for f in fields(Settings) if f.metadata}
# What belongs to the task, and so stays when the method changes.
TASK = ("budget", "pos", *(n for n, o in SETTINGS.items() if o.group == "task" and n != "method"))
CHOICES: dict[str, Collection[str]] = {
    name: option.choices for name, option in SETTINGS.items() if option.choices and not option.many
}
# Every option of `summarize`.
OPTIONS: dict[str, Option] = {
    "sentences": Option("at most N sentences", group="length", parse=int, metavar="N"),
    "chars": Option("at most N characters", group="length", parse=int, metavar="N"),
    "words": Option(
        "at most N words (in Japanese, morphemes)", group="length", parse=int, metavar="N"
    ),
    "ratio": Option(
        "this share of the sentences: 0.2 is a fifth", group="length", parse=float, metavar="X"
    ),
    **SETTINGS,
    "language": Option("detected unless given", group="task", choices=LANGUAGES),
    "unit": Option("what is picked (default: sentence)", group="task", choices=UNITS),
}


def configure(method: str = "auto", **options: Any) -> Settings:
    """A preset, with the options of `summarize` that are not None laid over it."""
    check_choice("method", method, METHODS)
    budget = Budget.of(**{measure: options.pop(measure, None) for measure in MEASURES})
    if unknown := options.keys() - SETTINGS.keys():
        raise TypeError(f"unexpected option {min(unknown)!r}; choose from {', '.join(OPTIONS)}")
    given = {name: SETTINGS[name].read(v) for name, v in options.items() if v is not None}
    if "mmr_lambda" in given and METHODS[method].get("selection") == "top":
        given.setdefault("selection", "mmr")  # whoever sets λ wants it to count
    return Settings(**{"method": method, "budget": budget, **METHODS[method], **given})
