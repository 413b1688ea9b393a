"""What the shell's scripts send. "wake" has no handler: it only asks for a rerun."""

from summarizer.ui.bridge.inbox import topic
from summarizer.ui.state.kept import give_up
from summarizer.ui.state.workspace import Workspace


@topic("deleted")
def _deleted(work: Workspace, keys: list[str]) -> None:
    work.delete(set(keys))


@topic("sent-back")
def _sent_back(work: Workspace, digest: str) -> None:
    """The browser has sent the wanted sources, if it had them."""
    if work.wanted and work.wanted.digest == digest:
        work.choose(work.wanted)
        give_up(work)


@topic("query")
def _query(work: Workspace, query: str) -> None:
    work.change(query=query.strip() or None)
