"""One visitor's work: texts, settings and draft. It follows them from page to page.

All that is computed from a text is cached here and nowhere else, so no visitor can be served
another's, and it is freed with their session.
"""

import threading
import uuid
from dataclasses import dataclass, field, replace
from typing import Any

import streamlit as st

from summarizer.budget import Budget
from summarizer.limits import MAX_APP_CHARS, check_length
from summarizer.memo import Memo
from summarizer.methods import Settings, configure
from summarizer.pipeline import Pipeline
from summarizer.samples import SAMPLES, sample
from summarizer.text.document import analyse

OWN = "own"
FIRST_COMPARED = ("auto", "lead", "lexrank", "submodular")
MOST_COMPARED = 6


@dataclass(frozen=True)
class Chosen:
    """A sample or the visitor's own text: one or several documents with their file names."""

    key: str
    texts: tuple[str, ...]
    names: tuple[str, ...] = ()

    @classmethod
    def of_sample(cls, name: str) -> "Chosen":
        return cls(name, sample(name))


class Text:
    """A source, split into units, with everything computed from it."""

    def __init__(self, source: Chosen, unit: str = "sentence") -> None:
        check_length(sum(map(len, source.texts)), MAX_APP_CHARS)
        self.id = uuid.uuid4().hex
        self.source = source
        self.document = analyse(source.texts, unit=unit)
        self.pipeline = Pipeline(self.document)
        self.memo = Memo()


@dataclass
class Workspace:
    text: Text
    settings: Settings
    own: Chosen | None = None
    draft: str | None = None  # None until the visitor types: the editor then shows the extract
    saved_draft: str | None = None
    drafted_on: Chosen | None = None
    compared: list[str] = field(default_factory=lambda: list(FIRST_COMPARED))
    custom: list[Settings] = field(default_factory=list)
    references: dict[str, str] = field(default_factory=dict)  # by the key of their source
    lesson: str | None = None
    material: str = "sample"  # or "chosen": the lessons use the current text
    received: int = 0  # the number of the browser's last message
    # A rerun that was interrupted may still be computing when the next one starts.
    lock: threading.RLock = field(default_factory=threading.RLock)
    _marks: dict[tuple[Chosen, str], tuple[tuple[int, ...], ...]] = field(default_factory=dict)

    @classmethod
    def of_sample(cls, name: str) -> "Workspace":
        return cls(Text(Chosen.of_sample(name)), configure(sentences=SAMPLES[name][1]))

    def change(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)

    def write(self, draft: str | None) -> None:
        self.draft, self.drafted_on = draft, self.text.source

    def choose_method(self, method: str) -> None:
        """Take a preset, keeping what belongs to the task and not to the method."""
        self.settings = self.for_this_task(configure(method))

    def for_this_task(self, settings: Settings) -> Settings:
        """Other settings, with the current length, query, marks and filter."""
        task = ("budget", "query", "pin", "exclude", "pos")
        return replace(settings, **{name: getattr(self.settings, name) for name in task})

    @property
    def uses_default_method(self) -> bool:
        return self.settings == self.for_this_task(configure())

    def open(self, source: Chosen, unit: str | None = None) -> None:
        """Switch texts. Pins are kept for when the visitor comes back to a text."""
        before = self.text
        self.text = Text(source, unit or "sentence")
        self.material = "chosen"
        if source.key == OWN and source != self.own:
            self.own = source
            self.references.pop(OWN, None)
        self._marks[before.source, before.document.unit] = self.settings.pin, self.settings.exclude
        self._marks = {k: v for k, v in self._marks.items() if k[0].key != OWN or k[0] == self.own}
        pin, exclude = self._marks.get((source, self.text.document.unit), ((), ()))
        self.change(pin=pin, exclude=exclude)
        if source.key != OWN and source != before.source and self._has_sample_length(before):
            self.change(budget=Budget("sentences", SAMPLES[source.key][1]))

    def _has_sample_length(self, text: Text) -> bool:
        key = text.source.key
        return key in SAMPLES and self.settings.budget == Budget("sentences", SAMPLES[key][1])


def workspace() -> Workspace:
    return st.session_state.workspace
