"""Plain text: the summary as running text, or as an outline."""

from summarizer.export.passages import encode, label, printable, source_title
from summarizer.export.picks import picks, placed
from summarizer.summary import Summary

_INDENT = "  "
_NAMED_FACETS = ("decision", "action")


def text(summary: Summary, draft: str | None = None) -> bytes:
    return _after_draft(summary, draft, summary.text)


def outline(summary: Summary, draft: str | None = None) -> bytes:
    """The picks under their files and headings, each with its page or time."""
    several = len(summary.document.sources) > 1
    lines: list[str] = []
    above: tuple[str, ...] = ()
    for pick in sorted(picks(summary, section=False), key=lambda pick: pick.sentence.index):
        sentence, file = pick.sentence, source_title(summary, pick.sentence.document)
        headings = (file,) * several + sentence.section
        for depth, heading in enumerate(headings):
            if headings[: depth + 1] != above[: depth + 1]:
                lines += [""] * (depth == 0 and bool(lines))
                lines.append(_INDENT * depth + printable(heading))
        if several:
            pick = pick._replace(place=pick.place.removeprefix(file).removeprefix(" · "))
        facet = sentence.facet
        named = f"[{label(summary, f'facet_{facet}')}] " if facet in _NAMED_FACETS else ""
        lines.append(f"{_INDENT * len(headings)}- {named}{placed(summary, pick)}")
        above = headings
    return _after_draft(summary, draft, "\n".join(lines))


def _after_draft(summary: Summary, draft: str | None, extract: str) -> bytes:
    if draft and draft.strip():
        return encode(f"{draft.rstrip()}\n\n{label(summary, 'highlights')}\n{extract}\n")
    return encode(extract + "\n")
