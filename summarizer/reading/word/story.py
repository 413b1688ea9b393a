"""One part of a Word file (its body, or its notes) as paragraphs and tables, in order."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from lxml.etree import _Element as Element

from summarizer.errors import SummarizerError
from summarizer.reading.office.drawing import smart_art
from summarizer.reading.office.package import RUN, Package, attribute, integer, is_on, local
from summarizer.reading.office.paragraph import Paragraph, lines
from summarizer.reading.office.tables import Cell, Table
from summarizer.reading.office.wording import number_shape
from summarizer.reading.word.inline import Inline, is_placeholder
from summarizer.reading.word.numbering import Numbering
from summarizer.reading.word.rows import plain_row
from summarizer.reading.word.styles import Settings, Styles, outline_level, paragraph_settings
from summarizer.source import Role

_GALLERIES: dict[str, Role] = {"Table of Contents": "contents", "Bibliographies": "reference"}
_UNITS = ("{*}p", "{*}tr", "{*}altChunk", RUN)
_MOST_COLUMNS = 63
_LONGEST_EQUATION_NUMBER = 10


@dataclass
class Chunk:
    """A whole file of another format, which Word shows in its place."""

    part: str


Item = Paragraph | Table | Chunk


@dataclass
class WordFile:
    """What the stories of a file share. `unread` counts by the code of the notice to give."""

    package: Package
    styles: Styles
    numbering: Numbering
    limit: int
    length: int = 0
    unread: Counter[str] = field(default_factory=Counter)

    def count(self, characters: int) -> None:
        """Stop as soon as the text read so far is over the limit."""
        self.length += characters
        if self.length > self.limit:
            raise SummarizerError("file_too_long", limit=self.limit)


class Story:
    def __init__(self, file: WordFile, part: str) -> None:
        self._file, self._part = file, part
        self._inline = Inline(file.styles, part)

    def read(self) -> list[Item]:
        return self._items(self._streamed())

    def _streamed(self) -> Iterator[Element]:
        runs = 0
        for unit in self._file.package.stream(self._part, *_UNITS):
            self._inline.numbers = {run: n for n, run in enumerate(unit.iter(RUN), runs)}
            runs += len(self._inline.numbers)
            yield unit

    def _items(self, units: Iterable[Element]) -> list[Item]:
        items: list[Item] = []
        parent = current = None
        shown, role, table = True, None, Table()
        for unit in units:
            if unit.getparent() is not parent:
                parent = unit.getparent()
                shown, role = _surroundings(unit)
            match local(unit.tag) if shown else None:
                case "p":
                    items += self._paragraph(unit, role)
                case "tr" if unit.find("{*}trPr/{*}del") is None:
                    if (owner := next(unit.iterancestors("{*}tbl"), None)) is not current:
                        current = owner
                        items.append(table := Table(has_header=_is_header(unit)))
                    if table.is_long and (values := plain_row(unit, self._inline)):
                        self._file.count(len(values.text))
                        table.rows.append(values)
                    else:
                        table.add(self._cells(unit))
                case "altChunk":
                    if link := self._file.package.links(self._part).get(attribute(unit, "id")):
                        items.append(Chunk(link.part))
        if self._inline.spans:  # the last paragraph's mark was deleted
            items += self._finish({}, None)
        return items

    def _cells(self, row: Element) -> list[Cell]:
        skipped = integer(attribute(row.find("{*}trPr/{*}gridBefore")))
        cells: list[Cell] = [[] for _ in range(min(skipped, _MOST_COLUMNS))]
        for cell in _outermost(row, ("tc",)):
            cells.append(self._nested(cell))
            for span in cell[0].iterchildren("{*}gridSpan") if len(cell) else ():
                cells += [[] for _ in range(min(integer(attribute(span)), _MOST_COLUMNS) - 1)]
        return cells

    def _nested(self, parent: Element) -> list[Paragraph]:
        """The content of a cell or a text box."""
        found: list[Paragraph] = []
        for item in self._items(_outermost(parent, ("p", "tr", "altChunk"))):
            if isinstance(item, Paragraph):
                found.append(item)
            elif isinstance(item, Table):
                found += item.as_layout() if item.is_layout() else item.as_data()
            else:
                self._file.unread["office_unread_objects"] += 1
        return found

    def _paragraph(self, element: Element, role: Role | None) -> list[Paragraph]:
        has_settings = len(element) and local(element[0].tag) == "pPr"
        own = paragraph_settings(element[0]) if has_settings else {}
        self._inline.style = own.get("pStyle", self._file.styles.usual)
        self._inline.read(element)
        # Where the paragraph's mark was deleted, its text runs on into the next.
        return [] if "deleted" in own else self._finish(own, role)

    def _finish(self, own: Settings, role: Role | None) -> list[Paragraph]:
        inline, file = self._inline, self._file
        style = file.styles.style(inline.style)
        settings = style.paragraph | own
        found, drawings = lines(inline.spans), inline.drawings
        length = sum([len(line.text) for line in found])
        file.count(length)
        level = outline_level(settings)
        styled = style.role if style.role not in (None, "heading") else "heading" if level else None
        is_formula = inline.formulas and length - inline.formulas <= _LONGEST_EQUATION_NUMBER
        if is_formula and not any(line.text.endswith("。") for line in found):
            role = role or "equation"
        by_field = None if styled == "heading" and inline.role == "caption" else inline.role
        role = (styled if role == "reference" else None) or role or by_field or styled
        for line in found:
            line.role, line.align = role, settings.get("jc", "")
            line.level = level if role == "heading" else 0
        if (label := file.numbering.next(settings, inline.style)) and found:
            found[0].number = label.number
            found[0].marker = number_shape(label.number) or f"bullet {label.level}"
            found[0].level = found[0].level or label.level
        elif found and any(name.startswith(("listbullet", "listnumber")) for name in style.names):
            found[0].marker = "bullet 1" * ("numId" not in settings)
        inline.clear()
        return found + [line for drawing in drawings for line in self._drawn(drawing)]

    def _drawn(self, drawing: Element) -> list[Paragraph]:
        """The text in a drawing. What holds text that cannot be read is counted."""
        found: list[Paragraph] = []
        for part in _outermost(drawing, ("txbxContent", "relIds", "chart", "OLEObject", "pic")):
            match local(part.tag):
                case "txbxContent":
                    around, self._inline.fields = self._inline.fields, []
                    found += self._nested(part)
                    self._inline.fields = around
                case "relIds":
                    found += smart_art(self._file.package, self._part, part)
                case "pic":
                    self._file.unread["office_only_pictures"] += 1
                case _:
                    is_equation = attribute(part, "ProgID").startswith("Equation")
                    kind = "equations" if is_equation else "objects"
                    self._file.unread[f"office_unread_{kind}"] += 1
        for line in found:
            line.boxed = True
        return found


def _outermost(parent: Element, names: tuple[str, ...]) -> Iterator[Element]:
    """A `Fallback` repeats what comes before it, for older programs."""
    for child in parent:
        if (name := local(child.tag)) in names:
            yield child
        elif name != "Fallback" and not name.endswith("Pr"):
            yield from _outermost(child, names)


def _is_header(row: Element) -> bool:
    return any(is_on(attribute(h, default="on")) for h in row.iterfind("{*}trPr/{*}tblHeader"))


def _surroundings(unit: Element) -> tuple[bool, Role | None]:
    """Whether the elements around a paragraph or a row show it, and the role that they give it."""
    role = None
    for outer in unit.iterancestors("{*}sdt", "{*}del", "{*}moveFrom", "{*}Fallback"):
        if local(outer.tag) != "sdt" or is_placeholder(outer):
            return False, None
        gallery = attribute(outer.find("{*}sdtPr/{*}docPartObj/{*}docPartGallery"))
        role = role or _GALLERIES.get(gallery)
    return True, role
