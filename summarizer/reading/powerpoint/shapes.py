"""What is on a slide: its shapes with their text and their places, in reading order."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple

from lxml.etree import _Element as Element

from summarizer.reading.office.drawing import Part, smart_art
from summarizer.reading.office.package import Package, attribute, integer, is_on, local
from summarizer.reading.office.paragraph import Paragraph
from summarizer.reading.office.tables import Table

Kind = Literal["title", "subtitle", "body", "box", "table", "diagram"]
_KINDS: dict[str, Kind] = {"title": "title", "ctrTitle": "title", "subTitle": "subtitle", "": "box"}
_FURNITURE = {"sldNum", "dt", "ftr", "hdr", "sldImg"}
_TITLES = {"title", "ctrTitle"}
_USUAL_SIZE = 9144000, 6858000


class Area(NamedTuple):
    """In fractions of the slide."""

    left: float
    top: float
    right: float
    bottom: float


class _Transform(NamedTuple):
    """From the coordinates in a group to fractions of the slide."""

    x: float
    y: float
    x_scale: float
    y_scale: float


@dataclass(eq=False)
class Shape:
    """The first three kinds are placeholders."""

    kind: Kind
    area: Area
    lines: list[Paragraph]
    table: Table | None = None


@dataclass
class Slide:
    number: int
    shapes: list[Shape]
    notes: list[Paragraph]
    layout: str  # such as "title" or "secHead"
    has_picture: bool


class Deck:
    """`unread` counts by the code of the notice to give."""

    def __init__(self, package: Package, main: str) -> None:
        self._package, self._main = package, main
        self._root = package.xml(main)
        self._template = cache(package.xml)
        size = self._root.find("{*}sldSz")
        wide, high = (integer(attribute(size, side)) for side in ("cx", "cy"))
        self._whole = _Transform(0, 0, 1 / (wide or _USUAL_SIZE[0]), 1 / (high or _USUAL_SIZE[1]))
        self.unread: Counter[str] = Counter()
        self.hidden: list[int] = []

    def slides(self) -> Iterator[Slide]:
        links = self._package.links(self._main)
        for number, entry in enumerate(self._root.iterfind("{*}sldIdLst/{*}sldId"), 1):
            part = Part(self._package, links[attribute(entry, "id")].part)
            if not is_on(part.root.get("show", "1")):
                self.hidden.append(number)
                continue
            templates = self._templates(part.name)
            tree = part.root.find("{*}cSld/{*}spTree")
            shapes = list(self._shapes(part, tree, templates, self._whole))
            layout = templates[0].get("type", "") if templates else ""
            has_picture = part.root.find(".//{*}blip") is not None
            yield Slide(number, shapes, self._notes(part.name), layout, has_picture)

    def _templates(self, part: str) -> list[Element]:
        """A slide's layout, and that layout's master."""
        layout = self._package.related(part, "slideLayout")
        master = layout and self._package.related(layout, "slideMaster")
        return [self._template(name) for name in (layout, master) if name]

    def _notes(self, slide: str) -> list[Paragraph]:
        if not (name := self._package.related(slide, "notesSlide")):
            return []
        part = Part(self._package, name)
        shapes = (s for s in part.root.iter("{*}sp") if _placeholder(s)[0] not in _FURNITURE)
        return [line for shape in shapes for line in part.paragraphs(shape.find("{*}txBody"))]

    def _shapes(
        self, part: Part, group: Element | None, templates: list[Element], transform: _Transform
    ) -> Iterator[Shape]:
        for element in () if group is None else group:
            name = local(element.tag)
            if is_on(attribute(element.find("*/{*}cNvPr"), "hidden", "0")):
                continue
            if name == "AlternateContent":
                yield from self._shapes(part, element.find("*"), templates, transform)
            elif name == "grpSp":
                yield from self._shapes(part, element, templates, _inside(element, transform))
            elif name in ("sp", "graphicFrame") and _placeholder(element)[0] not in _FURNITURE:
                ancestors = [found for t in templates if (found := _match(element, t)) is not None]
                area = _area([element, *ancestors], transform)
                if area.right < 0 or area.left > 1 or area.bottom < 0 or area.top > 1:
                    continue  # parked beside the slide
                if name == "sp":
                    shape = _text_shape(part, element, ancestors, templates, area)
                else:
                    shape = self._frame(part, element, area)
                if shape.lines or shape.table:
                    yield shape

    def _frame(self, part: Part, element: Element, area: Area) -> Shape:
        if (links := element.find(".//{*}relIds")) is not None:
            return Shape("diagram", area, smart_art(self._package, part.name, links))
        if (grid := element.find(".//{*}tbl")) is None:
            self.unread["office_unread_objects"] += 1
            return Shape("box", area, [])
        table = Table(has_header=is_on(attribute(grid.find("{*}tblPr"), "firstRow", "0")))
        for row in grid.iterfind("{*}tr"):
            table.add([_cell(part, cell) for cell in row.iterfind("{*}tc")])
        return Shape("table", area, [], table)


def _cell(part: Part, cell: Element) -> list[Paragraph]:
    merged_away = is_on(cell.get("hMerge")) or is_on(cell.get("vMerge"))
    return [] if merged_away else part.paragraphs(cell.find("{*}txBody"))


def _text_shape(
    part: Part, element: Element, ancestors: list[Element], templates: list[Element], area: Area
) -> Shape:
    kind = _KINDS.get(_placeholder(element)[0], "body")
    master = {"title": "titleStyle", "box": "otherStyle"}.get(kind, "bodyStyle")
    styles = [style for each in ancestors for style in each.iterfind("{*}txBody/{*}lstStyle")]
    styles += [style for each in templates for style in each.iterfind("{*}txStyles/{*}" + master)]
    return Shape(kind, area, part.paragraphs(element.find("{*}txBody"), styles))


def _placeholder(shape: Element) -> tuple[str, str]:
    """Its type, which is empty if the shape is none, and its index."""
    found = shape.find("*/{*}nvPr/{*}ph")
    return ("", "") if found is None else (found.get("type", "body"), found.get("idx", "0"))


def _match(shape: Element, template: Element) -> Element | None:
    """The placeholder that a shape inherits from: by index in a layout, by type in a master."""
    type, index = _placeholder(shape)
    if not type:
        return None
    in_layout = local(template.tag) == "sldLayout"
    for other in template.iter("{*}sp"):
        other_type, other_index = _placeholder(other)
        if type in _TITLES or other_type in _TITLES:
            if {type, other_type} <= _TITLES:
                return other
        elif other_index == index if in_layout else other_type == "body":
            return other
    return None


def _pair(frame: Element, name: str) -> tuple[int, int]:
    found = frame.find("{*}" + name)
    x, y = ("x", "y") if name.lower().endswith("off") else ("cx", "cy")
    return integer(attribute(found, x)), integer(attribute(found, y))


def _area(shapes: list[Element], transform: _Transform) -> Area:
    """Of the first of these that has a place of its own."""
    frames = (f for s in shapes for path in ("{*}xfrm", "*/{*}xfrm") for f in s.iterfind(path))
    if (frame := next(frames, None)) is None:
        return Area(0, 0, 1, 1)
    (x, y), (wide, high) = _pair(frame, "off"), _pair(frame, "ext")
    left, top = transform.x + x * transform.x_scale, transform.y + y * transform.y_scale
    return Area(left, top, left + wide * transform.x_scale, top + high * transform.y_scale)


def _inside(group: Element, outside: _Transform) -> _Transform:
    frame = group.find("{*}grpSpPr/{*}xfrm")
    if frame is None or not all(size := _pair(frame, "chExt")):
        return outside
    area, (x, y) = _area([group], outside), _pair(frame, "chOff")
    x_scale, y_scale = (area.right - area.left) / size[0], (area.bottom - area.top) / size[1]
    return _Transform(area.left - x * x_scale, area.top - y * y_scale, x_scale, y_scale)
