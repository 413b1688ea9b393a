"""What the visitor's browser keeps, and how a new session is made from it.

The browser keeps an entry for each text, the sources of own texts (packs.py), and for each tab
the rest: which text is open, the method, and the state of the pages.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from summarizer.errors import SummarizerError
from summarizer.messages import Message
from summarizer.samples import SAMPLES
from summarizer.ui.state.entry import Entry
from summarizer.ui.state.link import follow, link_of
from summarizer.ui.state.options import OF_THE_TEXT, sensible
from summarizer.ui.state.text import Text
from summarizer.ui.state.workspace import MOST_COMPARED, CorpusFile, Workspace
from summarizer.work import checking, optional, to_options, typed


def tab_of(work: Workspace) -> dict[str, Any]:
    options = to_options(work.settings)
    return {
        "key": work.entry.key,
        "sample": work.text.sample,
        "options": {name: value for name, value in options.items() if name not in OF_THE_TEXT},
        "compared": work.compared,
        "corpus": work.corpus and work.corpus.digest,
        "views": work.views,
        "lesson": work.lesson,
        "material": work.material,
        "language": work.language,
    }


def restore(work: Workspace, entries: list[Any], tab: Any) -> None:
    """Whatever is damaged, or from a release that differs too much, is passed over."""
    kept = {}
    for each in entries:
        with suppress(SummarizerError), checking():
            entry = Entry.read(each)
            kept[entry.key] = entry
    work.shelf |= kept
    with suppress(SummarizerError), checking():
        _restore_tab(work, tab)
    # The entry that the session began with gives way to the visitor's own for that sample.
    twins = [entry for entry in kept.values() if entry.holds(work.text)]
    if work.entry.key not in kept and twins:
        work.choose(min(twins, key=lambda entry: entry.made))


def _restore_tab(work: Workspace, tab: Mapping[str, Any]) -> None:
    if corpus := work.packs.get(tab.get("corpus")):
        work.corpus = CorpusFile(tab["corpus"], corpus[0])
    entry = work.shelf.get(tab["key"])
    if entry:
        work.choose(entry)
    elif tab["sample"] in SAMPLES:
        work.open(Text.of_sample(tab["sample"]))
    if work.wanted:
        give_up(work)
    own = {name: getattr(work.settings, name) for name in OF_THE_TEXT}
    work.settings = sensible(tab["options"] | own)
    work.compared = [typed(name, str) for name in tab["compared"][:MOST_COMPARED]]
    work.views = typed(tab["views"], dict)
    work.lesson = optional(tab["lesson"], str)
    work.material = "chosen" if tab["material"] == "chosen" else "sample"


def give_up(work: Workspace) -> None:
    """The browser no longer has the sources of the wanted text."""
    if work.wanted:
        work.said.append(Message("text_not_kept", name=work.wanted.name))
    work.wanted = None


def arrive(work: Workspace, hello: Mapping[str, Any]) -> None:
    """Follow the address, unless it is only the one that this work itself wrote there.

    A tab that `returned` by Back or Forward may show an address that the work has since left
    behind. The work then wins, as long as both are of the same text.
    """
    link = {name: str(value) for name, value in hello.get("link", {}).items()}
    just_deleted = hello.get("tab", {}).get("key") in work.deleted
    same_text = link.get("sample") == work.text.sample or just_deleted
    written = (hello.get("wrote"), link_of(work))
    if not (hello.get("tab") and same_text and (link in written or hello.get("returned"))):
        follow(work, link)
