"""HTML: the text as a browser lays it out, without scripts, code blocks or ruby readings."""

import re

from lxml import etree

from summarizer.errors import SummarizerError
from summarizer.limits import MAX_TAGS
from summarizer.reading import aozora
from summarizer.reading.article import find_article, is_link_list, remove
from summarizer.reading.paragraphs import as_text, table_row
from summarizer.reading.plain import decode
from summarizer.reading.request import Request
from summarizer.source import Source
from summarizer.text.guess import guess
from summarizer.text.normalize import unwrap

_BLOCKS = {
    *("address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details"),
    *("div", "dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "header", "hgroup"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "hr", "legend", "li", "main", "nav", "ol", "p", "pre"),
    *("section", "summary", "table", "td", "th", "tr", "ul"),
}
_NOT_TEXT = (
    *("title", "script", "style", "noscript", "template", "svg", "canvas", "iframe", "object"),
    *("audio", "video", "select", "textarea", "dialog", "rt", "rp", "rtc", "annotation", "del"),
)
_HIDDEN = re.compile(r"display\s*:\s*none", re.I)
# The parser would drop whatever follows these; browsers do not.
_EARLY_END = re.compile(r"</(?:body|html)\s*>", re.I)
_SPACES = re.compile(r"[ \t\f]+")


def read(data: bytes, request: Request) -> Source:
    return guess(_extract(data, request.limit))


def _extract(data: bytes, limit: int) -> str:
    return as_text(paragraphs(find_article(parse(decode(data))), skip_links=True))


def parse(markup: str) -> etree._Element:
    """The tree, with only the parts that a reader sees as prose."""
    if markup.count("<") > MAX_TAGS:
        raise SummarizerError("too_much_markup", limit=MAX_TAGS)
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True
    )
    root = etree.fromstring(_EARLY_END.sub("", markup).replace("\0", "").encode(), parser)
    if any(error.type_name == "ERR_RESOURCE_LIMIT" for error in parser.error_log):
        raise SummarizerError("file_too_deep")
    if root is None:
        return etree.Element("html")
    etree.strip_elements(root, *_NOT_TEXT, with_tail=False)
    remove(root, [element for element in root.iterdescendants() if _is_not_prose(element)])
    return root


def _is_not_prose(element: etree._Element) -> bool:
    tag = element.tag
    if tag == "pre":  # older pages set prose in a bare <pre>
        marked = element.get("class") or "highlight" in element.getparent().get("class", "")
        return bool(marked) or element.find("code") is not None
    if tag == "sup":  # a footnote's mark
        return element.find("a") is not None or element.getparent().tag == "a"
    if tag == "body":  # some pages hide it until a script has run
        return False
    if tag == "span" and element.get("class") == "notes":  # Aozora Bunko
        return (element.text or "").startswith("［＃")
    hidden = element.get("hidden") not in (None, "until-found")
    return hidden or _HIDDEN.search(element.get("style", "")) is not None


def paragraphs(root: etree._Element, skip_links: bool = False) -> list[str]:
    """The text of each block. `skip_links` leaves out those that are nothing but links."""
    found: list[str] = []
    lines: list[list[str]] = [[]]
    linked = 0
    rows: list[int] = []
    depth = {"a": 0, "pre": 0}
    headings = ("h1", "h2", "h3", "h4", "h5", "h6")
    for event, element in etree.iterwalk(root, events=("start", "end")):
        tag, starts = element.tag, event == "start"
        if tag in _BLOCKS or element is root:
            typed = map("".join, lines)
            text = "\n".join(typed if depth["pre"] else map(_collapse, typed)).strip()
            heading = tag in headings and not starts
            menu = skip_links and linked and not heading and is_link_list(text, linked)
            if text and not menu:
                found.append(text)
            lines, linked = [[]], 0
        if tag in depth and (tag != "a" or "href" in element.attrib):
            depth[tag] += 1 if starts else -1
        elif tag == "tr" and starts:
            rows.append(len(found))
        elif tag == "tr":
            first = rows.pop()
            found[first:] = table_row(found[first:])
        elif tag == "br" and starts:
            lines.append([])
        elif tag == "img" and starts and element.get("class") == "gaiji":
            lines[-1].append(aozora.character(element.get("alt", "")))
        if piece := element.text if starts else element.tail:
            lines[-1].append(piece)
            linked += len(piece.strip()) if depth["a"] else 0
    return found


def _collapse(text: str) -> str:
    return _SPACES.sub(" ", unwrap(text)).strip(" ")
