"""Which of a page's paragraphs are the article."""

import re

from selectolax.lexbor import LexborNode as Node

from summarizer.reading.html.walk import HEADINGS, Page, Paragraph


def article(page: Page, body: Node) -> list[Paragraph]:
    import trafilatura

    found = _letters(trafilatura.extract(f"<html>{body.html}</html>", include_comments=False) or "")
    return [p for p in page.paragraphs if p.box.tag in HEADINGS or _letters(p.text)[:20] in found]


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text)
