"""One visitor's work: their texts, and what they did with each. It follows them page to page."""

import secrets
import threading
from dataclasses import dataclass, field, replace
from typing import Any
from weakref import WeakValueDictionary

import streamlit as st

from summarizer.budget import Budget
from summarizer.methods import Settings, configure
from summarizer.samples import SAMPLES
from summarizer.ui.state.text import Text
from summarizer.ui.state.versions import Versions

FIRST_COMPARED = ("auto", "lead", "lexrank", "submodular")
MOST_COMPARED = 6


@dataclass
class Entry:
    """A text, and what belongs to it."""

    draft: Versions = field(default_factory=Versions)
    reference: Versions = field(default_factory=Versions)
    query: str | None = None
    marks: dict[str, tuple[tuple[int, ...], ...]] = field(default_factory=dict)  # by unit


@dataclass(eq=False)
class Workspace:
    """`views` is for the pages: any JSON values, which are kept with the rest of the work."""

    text: Text
    settings: Settings
    own: Text | None = None
    compared: list[str] = field(default_factory=lambda: list(FIRST_COMPARED))
    custom: list[Settings] = field(default_factory=list)
    views: dict[str, Any] = field(default_factory=dict)
    lesson: str | None = None
    material: str = "sample"  # or "chosen": the lessons use the current text
    received: int = 0  # the number of the browser's last message
    token: str = field(default_factory=secrets.token_urlsafe)
    # A rerun that was interrupted may still be computing when the next one starts.
    lock: threading.RLock = field(default_factory=threading.RLock)
    shelf: dict[str, Entry] = field(default_factory=dict)

    def __post_init__(self) -> None:
        BY_TOKEN[self.token] = self

    @classmethod
    def of_sample(cls, name: str) -> "Workspace":
        return cls(Text.of_sample(name), configure(sentences=SAMPLES[name][1]))

    @property
    def entry(self) -> Entry:
        return self.shelf.setdefault(self.text.digest, Entry())

    @property
    def draft(self) -> str | None:
        """None until the visitor types: the editor then shows the extract."""
        return self.entry.draft.now

    @property
    def earlier_drafts(self) -> list[str]:
        return self.entry.draft.earlier

    def write(self, draft: str | None, keep: bool = False) -> None:
        """With `keep`, or when most of it is gone, the old draft joins the earlier ones."""
        self.entry.draft.write(draft, keep)

    @property
    def reference(self) -> str:
        return self.entry.reference.now or ""

    @property
    def earlier_references(self) -> list[str]:
        return self.entry.reference.earlier

    def refer(self, reference: str) -> None:
        """The old reference joins the earlier ones."""
        self.entry.reference.write(reference, keep=True)

    def change(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)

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

    def split_into(self, unit: str) -> None:
        self.open(Text(self.text.document.sources, unit, self.text.sample))

    def open(self, text: Text) -> None:
        """Switch texts. What belongs to the old one is kept for when the visitor comes back."""
        before = self.text
        self.entry.query = self.settings.query
        self.entry.marks[before.document.unit] = self.settings.pin, self.settings.exclude
        self.text = text
        self.material = "chosen"
        if not text.sample:
            self.own = text
        pin, exclude = self.entry.marks.get(text.document.unit, ((), ()))
        self.change(pin=pin, exclude=exclude, query=self.entry.query)
        if text.sample and self._has_sample_length(before):
            self.change(budget=Budget("sentences", SAMPLES[text.sample][1]))

    def _has_sample_length(self, text: Text) -> bool:
        name = text.sample
        return name is not None and self.settings.budget == Budget("sentences", SAMPLES[name][1])


BY_TOKEN: WeakValueDictionary[str, Workspace] = WeakValueDictionary()


def workspace() -> Workspace:
    work: Workspace = st.session_state.workspace
    return work
