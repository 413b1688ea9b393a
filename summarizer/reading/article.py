"""Which part of a web page is the article.

Only what the page itself marks as furniture is removed, and not a wrapper around the article that
is named like furniture. Extractors that keep the best-scoring block lose parts of short pages.
"""

import re

from lxml import etree
from lxml.etree import _Element as Element

from summarizer.text.lines import ends_in_stop

_TAGS = {"nav", "aside", "footer", "button"}
_ROLES = {"navigation", "banner", "contentinfo", "complementary", "search", "dialog", "menu"}
# A whole class or id, such as "g-nav" or "share-buttons", but not "has-sidebar" or "share-price".
_NAME = re.compile(
    r"(?:site|page|global|main|top|sub|left|right|post|entry|article|social|sns|skip|mw|js|[glcp])?"
    r"(?:navi?|navigation|menu|side|footer|breadcrumb|pankuzu|topicpath|pagination|pager|toc|share"
    r"|social|sns|related|recommend|recommended|ranking|comment|cookie|consent|newsletter|subscribe"
    r"|ad|advert|advertisement|promo|banner|copyright|editsection|catlink|headerlink|skiplink"
    r"|sronly|screenreadertext|bibliographicalinformation|notationnote)s?"
    r"(?:area|bar|banner|block|box|button|btn|container|consent|form|link|list|menu|nav|notice"
    r"|post|article|entries|stories|section|signup|slot|widget|wrap|wrapper|\d+)?s?"
)
_HEADER = re.compile("(?:site|page|global|[gl])?header|masthead")
_CAN_BE_LONG = ("comment", "sidebar", "related", "footer")
_INLINE = {"a", "b", "button", "code", "em", "i", "span", "strong"}
_ENOUGH = 200  # characters of prose that can be an article


def find_article(root: Element) -> Element:
    prose = _prose(root)
    marked = root.xpath("//main | //*[@role='main'] | //*[@itemprop='articleBody']")
    marked = marked or root.xpath("//article[.//h1]")
    core = max(marked, key=prose.__getitem__, default=None)
    holders = {core, *core.iterancestors()} if core is not None and prose[core] else set()
    titles = len(root.findall(".//h1"))

    def is_furniture(element: Element) -> bool:
        if element in holders or element.tag == "body":
            return False
        if element.tag in _INLINE and (element.tail or "").strip():
            return False  # part of a sentence
        names = _names(element)
        if element.tag == "header" or (element.tag == "div" and any(map(_HEADER.fullmatch, names))):
            return _is_site_header(element, titles) and 2 * prose[element] < prose[root]
        named = [name for name in names if _NAME.fullmatch(name)]
        if not (named or element.tag in _TAGS or element.get("role") in _ROLES):
            return False
        if element.tag == "button":  # accordions put their headings in one
            return not element.getparent().tag.startswith("h")
        rest = prose[root] - prose[element]
        if holders or rest > prose[element]:
            return True
        # It outweighs the rest. Comments and side bars can; otherwise it is a misnamed wrapper.
        if not rest or element.find(".//h1") is not None:
            return False
        if element.tag == "nav":
            return prose[element] < _ENOUGH
        return element.tag in _TAGS or any(name.startswith(_CAN_BE_LONG) for name in named)

    remove(root, list(filter(is_furniture, root.iterdescendants())))
    return _narrow(root)


def _narrow(root: Element) -> Element:
    """Step into <main>, then into the <article> with the title, where each holds most prose."""
    prose = _prose(root)
    for path, share in ((".//main | .//*[@role='main']", 0.5), (".//article[.//h1]", 0.8)):
        best = max(root.xpath(path), key=prose.__getitem__, default=None)
        if best is not None and prose[best] > share * prose[root]:
            root = best
    if root.find(".//h1") is None:
        for title in root.xpath("preceding::h1[1]"):
            title.tail, root.text = root.text, None
            root.insert(0, title)
    root.tail = None
    return root


def _is_site_header(header: Element, titles: int) -> bool:
    """Not the header that holds the article's own title and lead."""
    if next(header.iterancestors("article", "main", "section"), None) is not None:
        return False
    if titles and header.xpath("preceding::h1[1]"):
        return False
    own_titles = len(header.findall(".//h1"))
    return not own_titles or own_titles < titles or header.find(".//h1//a") is not None


def _names(element: Element) -> list[str]:
    names = element.get("class", "").split()
    # The id of a heading or a section is often made from its words.
    if (name := element.get("id")) and (
        name == "comments" or element.tag not in ("section", "span", "h1", "h2", "h3", "h4")
    ):
        names.append(name)
    return [name.lower().replace("-", "").replace("_", "") for name in names]


def _prose(root: Element) -> dict[Element, int]:
    """The characters under each element, not counting links."""
    sizes: dict[Element, int] = {}
    for element in reversed(list(root.iter())):
        size = len((element.text or "").strip())
        size += sum(sizes[child] + len((child.tail or "").strip()) for child in element)
        sizes[element] = 0 if element.tag == "a" and "href" in element.attrib else size
    return sizes


def is_link_list(text: str, linked: int) -> bool:
    """Whether a block with `linked` characters in links is a menu entry, not a sentence."""
    return 0.9 * sum(map(str.isalnum, text)) < linked and not ends_in_stop(text)


def remove(root: Element, elements: list[Element]) -> None:
    """Remove elements, but not the text that follows them."""
    for element in elements:
        element.tag = "removed"
    etree.strip_elements(root, "removed", with_tail=False)
