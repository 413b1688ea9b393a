"""Word's styles. An id is local to the file ("11"), so a style is known by name and ancestry."""

import re
from functools import cache
from typing import NamedTuple

from lxml.etree import _Element as Element

from summarizer.reading.office.package import attribute, integer, is_on, local
from summarizer.reading.office.paragraph import Look, is_monospaced
from summarizer.reading.scripts import symbol_font
from summarizer.source import Role

Settings = dict[str, str]

# Matched against a name in lower case, without spaces. Built-in styles have English names in
# every Word; the others are those of templates, and of other programs.
_ROLES: dict[Role, re.Pattern[str]] = {
    "contents": re.compile(
        r"(?:toc|contents|index|目次)(?:\d|heading|の見出し)|tableof\w+|図表目次"
    ),
    "heading": re.compile(r"(?:heading|見出し)(\d)"),
    "title": re.compile(r"(?:sub|paper|document|doc|cover)?title|表題|副題|(?:論文)?タイトル|題目"),
    "caption": re.compile(
        r".*(?:caption|図表番号|キャプション).*|(?:figure|table|図|表)(?:title|numbered.*|題|.?タイトル)"
    ),
    "footnote": re.compile(r"(?:foot|end)note(?:text)?|脚注(?:文字列)?"),
    "reference": re.compile(r".*bibliography|references?(?:item|list|text)?|(?:参考|引用)文献.*"),
    "author": re.compile(
        r"authors?(?:names?)?|affiliations?|date|signature|著者名?|所属|日付|署名"
    ),
    "code": re.compile(
        r"(?:source)?code(?:block|listing)?|.*preformatted.*|verbatim|(?:ソース)?コード"
    ),
    "equation": re.compile(r".*equation|formula|数式"),
    "notice": re.compile(r"closing|結語"),
}
_NOTE_MARK = re.compile(r"(?:foot|end)note(?:reference|anchor)|脚注参照")
_RUN_SETTINGS = {"b", "u", "sz", "vanish", "strike", "dstrike", "vertAlign", "position", "rStyle"}
_BODY_LEVEL = 9
_USUAL_SIZE = 20  # half points
_CLEARLY_SHIFTED = 5


class Style(NamedTuple):
    """With all that it inherits. `names` are its own and its ancestors'."""

    names: tuple[str, ...]
    paragraph: Settings
    run: Settings
    role: Role | None


class Format(NamedTuple):
    """How a run is shown. `shift` is up or down from the line, without a change of script."""

    look: Look
    hidden: bool
    symbol_font: str | None
    shift: int


def paragraph_settings(properties: Element | None) -> Settings:
    settings: Settings = {}
    for child in () if properties is None else properties:
        match name := local(child.tag):
            case "pStyle" | "outlineLvl" | "jc":
                settings[name] = attribute(child)
            case "numPr":
                settings |= {local(each.tag): attribute(each) for each in child}
            case "rPr" if any(local(each.tag) in ("del", "moveFrom") for each in child):
                settings["deleted"] = "on"
    return settings


def run_settings(properties: Element | None) -> Settings:
    settings = {}
    for child in () if properties is None else properties:
        if (name := local(child.tag)) in _RUN_SETTINGS:
            settings[name] = attribute(child, default="on")
        elif name == "rFonts" and (font := attribute(child, "ascii") or attribute(child, "hAnsi")):
            settings["font"] = font
    return settings


def outline_level(settings: Settings) -> int:
    """From 1, or 0 for body text."""
    level = integer(settings.get("outlineLvl"), _BODY_LEVEL)
    return level + 1 if 0 <= level < _BODY_LEVEL else 0


class Styles:
    def __init__(self, root: Element | None) -> None:
        styles = [] if root is None else root.findall("{*}style")
        self._elements = {attribute(style, "styleId"): style for style in styles}
        usual = (s for s in styles if is_on(attribute(s, "default", "0")))
        self.usual = next(
            (attribute(s, "styleId") for s in usual if attribute(s, "type") == "paragraph"), ""
        )
        defaults = None if root is None else root.find("{*}docDefaults/{*}rPrDefault/{*}rPr")
        self._defaults = run_settings(defaults)
        self.style = cache(self._style)
        self.format = cache(self._format)

    def _style(self, id: str) -> Style:
        ancestry: dict[str, Element | None] = {}
        while id and id not in ancestry:
            element = ancestry[id] = self._elements.get(id)
            id = "" if element is None else attribute(element.find("{*}basedOn"))
        style = Style((), {}, {}, None)
        for id, element in reversed(ancestry.items()):
            style = _derived(style, id, element)
        return style

    def _format(self, paragraph_style: str, own: tuple[tuple[str, str], ...]) -> Format:
        character = self.style(dict(own).get("rStyle", ""))
        given = self._defaults | self.style(paragraph_style).run | character.run | dict(own)
        font, script = given.get("font", ""), given.get("vertAlign")
        look = Look(
            integer(given.get("sz"), _USUAL_SIZE) / 2,
            is_on(given.get("b")),
            is_on(given.get("u")),
            is_monospaced(font),
            "raised" if script == "superscript" else "lowered" if script == "subscript" else "",
        )
        if look.script and any(map(_NOTE_MARK.fullmatch, character.names)):
            look = look._replace(script="note")
        hidden = any(is_on(given.get(key)) for key in ("vanish", "strike", "dstrike"))
        shift = integer(given.get("position"))
        return Format(look, hidden, symbol_font(font), shift * (abs(shift) >= _CLEARLY_SHIFTED))


def _derived(parent: Style, id: str, element: Element | None) -> Style:
    def child(tag: str) -> Element | None:
        return None if element is None else element.find("{*}" + tag)

    name = re.sub(r"[\s_-]", "", attribute(child("name"), default=id)).lower()
    own = paragraph_settings(child("pPr"))
    role = next((role for role, names in _ROLES.items() if names.fullmatch(name)), None)
    if role == "heading":
        own["outlineLvl"] = str(int(name[-1]) - 1)
    elif not role and "outlineLvl" in own:
        role = "heading" if outline_level(own) else None
    else:
        role = role or parent.role
    run = parent.run | run_settings(child("rPr"))
    return Style((*parent.names, name), parent.paragraph | own, run, role)
