"""Choosing the text: a sample, an earlier text of the visitor's, or a new one."""

from collections import Counter
from functools import partial

import streamlit as st

from summarizer.limits import MAX_APP_CHARS, MAX_FILE_BYTES
from summarizer.reading import load_bytes
from summarizer.reading.request import Request
from summarizer.samples import SAMPLES
from summarizer.ui.bridge import inbox, views
from summarizer.ui.i18n import language, name_of, t
from summarizer.ui.shell.data import PickerData, ShelvedText, Uploading
from summarizer.ui.shell.uploads import MAX_WORK_BYTES
from summarizer.ui.state.entry import Entry
from summarizer.ui.state.text import Text
from summarizer.ui.state.workspace import Workspace
from summarizer.ui.widgets.bound import bound
from summarizer.ui.widgets.notices import progress

UPLOADING = Uploading(fileBytes=MAX_FILE_BYTES, workBytes=MAX_WORK_BYTES)


def source_picker(work: Workspace) -> None:
    shown = work.wanted or work.entry
    names = _names([e for e in work.entries if e.digest or e.worked or e is work.entry])
    # A sample's first entry stands in the sample's own place. Above are own texts, newest first.
    options: dict[str, Entry | None] = {}
    samples: dict[str, Entry | None] = dict.fromkeys(_samples())
    for entry in names:
        if entry.sample and entry.sample in samples and not samples[entry.sample]:
            samples[entry.sample] = entry
        else:
            options = {entry.key: entry} | options
    options |= samples
    labels = {key: names[e] if e else name_of("source", key) for key, e in options.items()}

    def switch(key: str) -> None:
        inbox.receive()  # what was typed a moment ago belongs to the text that is being left
        entry = options[key]
        with progress("working"), work.lock:
            work.said = []
            if entry:
                work.choose(entry)
            else:
                work.open(Text.of_sample(key))

    bound(
        st.selectbox,
        "source",
        next(key for key, entry in options.items() if entry is shown),
        switch,
        variant=str(hash(tuple(labels.items()))),
        options=list(labels),
        format_func=labels.get,
        label_visibility="collapsed",
        filter_mode=None,
        width=270,
    )
    names |= _names([work.shelf[key] for key in work.deleted & work.shelf.keys()])
    shelved = [ShelvedText(key=e.key, name=n) for e, n in names.items() if e.digest or e.worked]
    data = PickerData(
        **UPLOADING,
        language=language(),
        chars=MAX_APP_CHARS,
        canAdd=not work.text.sample,
        shelved=shelved[::-1],
        deleted=sorted(work.deleted),
    )
    context = {"strings": language(), "received": work.received}
    views.mount("shell/picker", "picker", context | data, width="content")


def _samples() -> list[str]:
    return sorted(SAMPLES, key=lambda name: SAMPLES[name].language != language())


def _names(entries: list[Entry]) -> dict[Entry, str]:
    """The oldest first. Of those with the same name, the later ones are numbered."""
    names, seen = {}, Counter[str]()
    for entry in sorted(entries, key=lambda entry: entry.made):
        name = name_of("source", entry.sample) if entry.sample else entry.name
        seen[name] += 1
        names[entry] = name if seen[name] == 1 else f"{name} ({seen[name]})"
    return names


def column_pickers(work: Workspace) -> None:
    """For each spreadsheet that has more than one column of prose."""
    sources = work.text.document.sources

    def reread(number: int, column: str) -> None:
        old = sources[number]
        with progress("working"), work.lock:
            new = load_bytes(old.data or b"", old.name, Request(MAX_APP_CHARS, column=column))
            work.open(Text([new if source is old else source for source in sources]))

    for number, source in enumerate(sources):
        if len(source.columns) > 1 and source.column in source.columns and source.data:
            with st.container(horizontal=True, vertical_alignment="center"):
                st.text(t("column_of", name=source.name))
                bound(
                    st.selectbox,
                    "column",
                    source.column,
                    partial(reread, number),
                    variant=f"{work.text.digest}-{number}",
                    options=list(source.columns),
                    label_visibility="collapsed",
                    filter_mode=None,
                    width=360,
                )
