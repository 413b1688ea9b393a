"""HTML: a page's article, as a browser shows it, with the structure that its elements give."""

import re

from summarizer.reading.html.article import article
from summarizer.reading.html.page import parse
from summarizer.reading.html.structure import to_source
from summarizer.reading.html.walk import walk
from summarizer.reading.plain import decode, noting_damage
from summarizer.reading.request import Request
from summarizer.source import Source

_DECLARED = re.compile(rb"<(?:meta|\?xml)[^<>]*?(?:charset|encoding)\s*=\s*[\"']?([\w-]+)", re.I)
_HEAD_BYTES = 100_000


def read(data: bytes, request: Request) -> Source:
    body = parse(_markup(data, request))
    page = walk(body)
    return noting_damage(to_source(page, article(page, body), request.limit))


def read_whole(data: bytes, request: Request) -> Source:
    """All of the text, for HTML that is part of a document and not a web page."""
    page = walk(parse(_markup(data, request)))
    return noting_damage(to_source(page, page.paragraphs, request.limit))


def _markup(data: bytes, request: Request) -> str:
    declared = _DECLARED.search(data, 0, _HEAD_BYTES)
    return decode(data, request.charset or (declared[1].decode() if declared else None))
