"""Markup as a browser would build it, with only the parts that a reader sees."""

from lxml import etree
from selectolax.lexbor import LexborHTMLParser
from selectolax.lexbor import LexborNode as Node

from summarizer.errors import SummarizerError
from summarizer.limits import MAX_TAGS
from summarizer.reading.html.styles import Styles

_DEEPEST = 2048  # libxml2's limit
_NOT_TEXT = (
    "title, script:not([type^='math/tex']), style, noscript, noframes, noembed, template, svg,"
    "canvas, iframe, object, embed, audio, video, source, wbr, select, datalist, textarea,"
    "dialog:not([open]), rt, rp, rtc, del, s, strike,"
    # A formula's picture, or its drawing in spans, stands beside its MathML.
    ".katex-html, .MathJax_Preview, mjx-math,"
    # What is written for screen readers alone, and the links that sites add to headings.
    ".sr-only, .visually-hidden, .visuallyhidden, .screen-reader-text, .mw-editsection,"
    ".mw-cite-backlink, .headerlink, .footnote-backref, [role=doc-backlink]"
)
_TITLED = "main, article, h1"


def parse(markup: str) -> Node:
    """The page's body, without what is hidden, struck out or not text."""
    _check_size(markup)
    page = LexborHTMLParser(markup)
    _finish_streaming(page)
    page.strip_tags(["noscript"])
    body = page.body or page.create_node("body")  # a frameset has none
    styles = Styles(page)
    styles.inline_shifts()
    hidden = [n for n in styles.hidden() if n.tag not in ("html", "body") and not _is_formula(n)]
    for node in body.css(_NOT_TEXT):
        node.decompose(recursive=False)
    _remove_hidden(body, hidden)
    return body


def _check_size(markup: str) -> None:
    """HTML5's tree building is quadratic in depth, so libxml2, which stops early, tries first."""
    tags = markup.count("<")
    if tags > MAX_TAGS:
        raise SummarizerError("too_much_markup", limit=MAX_TAGS)
    if tags > _DEEPEST:
        parser = etree.HTMLParser(encoding="utf-8", huge_tree=True)
        etree.fromstring(markup.encode(errors="replace"), parser)
        if any(error.type_name == "ERR_RESOURCE_LIMIT" for error in parser.error_log):
            raise SummarizerError("file_too_deep")


def _finish_streaming(page: LexborHTMLParser) -> None:
    """Do what React's script does: put each late part, S:n, where B:n or P:n holds its place."""
    places = {(slot.id or "")[2:]: slot for slot in page.css("[id^='B:'], [id^='P:']")}
    for part in page.css("div[hidden][id^='S:']"):
        del part.attrs["hidden"]
        slot = places.get((part.id or "")[2:])
        if slot is None or slot.tag != "template" or _is_inside(slot, part):
            continue
        if (slot.id or "").startswith("B:"):  # "Loading…" follows, up to a closing comment
            while (waiting := slot.next) is not None and waiting.comment_content != "/$":
                waiting.decompose(recursive=False)
        slot.insert_before(part, move=True)


def _is_inside(node: Node | None, outer: Node) -> bool:
    while node is not None and node.mem_id != outer.mem_id:
        node = node.parent
    return node is not None


def _is_formula(node: Node) -> bool:
    """Wikis hide MathML behind a picture of it."""
    return node.tag == "math" or any(child.tag == "math" for child in node.iter())


def _remove_hidden(body: Node, hidden: list[Node]) -> None:
    """A hidden part that is the page itself stays: it only waits for a script to show it."""
    ids = {node.mem_id for node in hidden}
    outermost: list[Node] = []
    unseen = [body] * bool(hidden)
    while unseen:
        for child in unseen.pop().iter():
            (outermost if child.mem_id in ids else unseen).append(child)
    if not outermost:
        return
    sizes = {node: _size(node) for node in outermost}
    largest = max(sizes, key=sizes.__getitem__)
    visible = _size(body) - sum(sizes.values())
    titled = largest.css_first(_TITLED) is not None
    is_the_page = sizes[largest] > 2 * visible and (titled or not visible)
    for node in hidden:
        if not (is_the_page and node.mem_id == largest.mem_id):
            node.decompose(recursive=False)


def _size(node: Node) -> int:
    return len(node.text(strip=True))
