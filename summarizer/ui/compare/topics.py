"""Acting on what the reference box sends."""

from summarizer.limits import MAX_APP_CHARS
from summarizer.ui.bridge import inbox
from summarizer.ui.compare.data import ReferenceChange
from summarizer.ui.state.entry import Entry


@inbox.writing("refer")
def _reference(entry: Entry, change: ReferenceChange) -> None:
    """Typing keeps the old reference only when most of it goes; a button always does."""
    entry.reference.write(change.get("replaced", change["text"])[:MAX_APP_CHARS])
    if "replaced" in change:
        entry.reference.write(change["text"][:MAX_APP_CHARS], keep=True)
