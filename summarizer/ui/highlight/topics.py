"""What only the Highlight page sends."""

from summarizer.ui.bridge.inbox import topic
from summarizer.ui.state.workspace import Workspace


@topic("skipped")
def _skipped(work: Workspace, starts: list[int]) -> None:
    known = {section.start for section in work.text.document.outline}
    work.change(skip_sections=tuple(sorted(known.intersection(starts))))
