"""What a sentence is: an aim, method, result, proposal, problem, decision or action."""

from typing import Literal, get_args

from summarizer.text.cues import heading_cues, sentence_cues
from summarizer.text.nature import Nature

Facet = Literal["aim", "method", "result", "proposal", "problem", "decision", "action"]
FACETS: tuple[Facet, ...] = get_args(Facet)


def facet_of(text: str, section: tuple[str, ...], nature: Nature) -> Facet | None:
    """The facet that the wording or the nearest heading shows, or None if neither is clear."""
    cues = sentence_cues().of(text)
    heading = heading_cues().of(section[-1]) if section else set()
    if "pointer" in cues and not nature.meeting:
        return None
    if nature.meeting:
        return _in_meeting(cues, heading)
    return _in_paper(cues, heading) if nature.scholarly else _in_report(cues, heading)


def _in_meeting(cues: set[str], heading: set[str]) -> Facet | None:
    """What is only suggested, asked or put off is never a decision."""
    if "action" in heading:
        return "action"
    if "decision" in heading or ("decision" in cues and "tentative" not in cues):
        return "decision"
    if "action" in cues and not cues & {"ceremony", "proposal"}:
        return "action"
    return _first(cues, "proposal", "problem")


def _in_paper(cues: set[str], heading: set[str]) -> Facet | None:
    if "related" in heading or ("citing" in cues and not cues & {"own_work", "we"}):
        return _first(cues, "problem")  # the aims and results of others are not this paper's
    if "result" in cues:
        return "result"
    if "purpose" in cues:
        return "aim"
    if "problem" in cues:
        return "problem"
    if "method" in cues and (cues & {"own_work", "we"} or heading & {"method", "abstract"}):
        return "method"
    return "proposal" if "proposal" in cues and heading & {"proposal", "conclusion"} else None


def _in_report(cues: set[str], heading: set[str]) -> Facet | None:
    if "purpose" in cues:
        return "aim"
    return _first(cues, "proposal", "result", "problem") or _first(heading, "aim")


def _first(found: set[str], *facets: Facet) -> Facet | None:
    return next((facet for facet in facets if facet in found), None)
