"""The Federal Register, whose PDF of one document is whole pages, with its neighbours on them."""

import re

from summarizer.reading.pdf.paragraph import RUN_IN, Paragraph

FILED = re.compile(r"\[FR Doc\. ?\S+ Filed")  # the last line of each document
_STARTS = re.compile(r"AGENC(?:Y|IES):")
_STAMP = re.compile(r"\[(?:FR Doc|Docket)|BILLING CODE|Issued (?:on|in) |Dated: ")
_WHERE_TO_WRITE = re.compile(r"ADDRESSES:|FOR FURTHER INFORMATION")


def mark_gazette(paragraphs: list[Paragraph]) -> None:
    """Set apart documents that are there only in part, the masthead, addresses and stamps."""
    ends = [i + 1 for i, p in enumerate(paragraphs) if FILED.match(p.first.text)]
    if not ends:
        return
    parts = [paragraphs[start:end] for start, end in zip([0, *ends], ends, strict=False)]
    whole = [part for part in parts if any(_STARTS.match(p.text) for p in part)]
    kept = {p for part in whole for p in _own_text(part)}
    for paragraph in paragraphs if whole else ():
        if paragraph.role in ("body", "heading") and paragraph not in kept:
            paragraph.role, paragraph.level = "notice", 0


def _own_text(document: list[Paragraph]) -> list[Paragraph]:
    own, in_text, in_addresses = [], False, False
    for paragraph in document:
        if paragraph.role == "heading":
            in_text |= paragraph.level == RUN_IN
            in_addresses = bool(_WHERE_TO_WRITE.match(paragraph.text))
            own.append(paragraph)
        elif in_text and not in_addresses and not _STAMP.match(paragraph.text):
            own.append(paragraph)
    return own
