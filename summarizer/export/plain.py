"""Plain text: the summary as running text, or as an outline."""

from summarizer.explain.where import where
from summarizer.export.passages import encode
from summarizer.summary import Summary
from summarizer.text.normalize import unwrap


def text(summary: Summary, draft: str | None = None) -> bytes:
    return encode(((draft or "").strip() or summary.text) + "\n")


def outline(summary: Summary, draft: str | None = None) -> bytes:
    document = summary.document
    lines = (
        f"- {unwrap(s.text)} ({where(document, s, document.language)})\n" for s in summary.sentences
    )
    return encode("".join(lines))
