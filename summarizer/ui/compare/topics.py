"""Acting on what the reference box sends."""

from summarizer.limits import MAX_APP_CHARS
from summarizer.ui.bridge import inbox
from summarizer.ui.compare.data import ReferenceChange
from summarizer.ui.state.workspace import Workspace


@inbox.topic("refer")
def _reference(work: Workspace, change: ReferenceChange) -> None:
    """Typing keeps the old reference only when most of it goes; a button always does."""
    work.entry.reference.write(change.get("replaced", change["text"])[:MAX_APP_CHARS])
    if "replaced" in change:
        work.refer(change["text"][:MAX_APP_CHARS])
