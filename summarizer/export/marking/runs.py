"""Highlighting in Word and PowerPoint files: runs are cut at the picks' ends, and nothing else."""

import io
import zipfile
from collections import defaultdict
from copy import copy, deepcopy
from itertools import pairwise

from lxml import etree
from lxml.etree import _Element as Element

from summarizer.export.marking.marks import Marks
from summarizer.reading.office.package import RUN, Package, attribute, local

Spans = list[tuple[int, int]]
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
# What the schemas put before a run's highlight.
# fmt: off
_BEFORE_IN_WORD = {
    "rStyle", "rFonts", "b", "bCs", "i", "iCs", "caps", "smallCaps", "strike", "dstrike", "outline",
    "shadow", "emboss", "imprint", "noProof", "snapToGrid", "vanish", "webHidden", "color",
    "spacing", "w", "kern", "position", "sz", "szCs",
}
_FILLS = {"noFill", "solidFill", "gradFill", "blipFill", "pattFill", "grpFill"}
# fmt: on
_BEFORE_IN_DRAWING = {"ln", *_FILLS, "effectLst", "effectDag"}
_YELLOW, _INK = "FFFF00", "1A1A1A"


def highlighted(package: Package, marks: Marks) -> dict[str, Element]:
    """The parts that hold picks, with those highlighted."""
    spans: dict[str, dict[int, Spans]] = defaultdict(lambda: defaultdict(list))
    for part, number, start, end in (run for each in marks.highlights for run in each.runs):
        spans[part][number].append((start, end))
    parts = {part: package.xml(part) for part in spans}
    for part, root in parts.items():
        chosen = [(r, spans[part][n]) for n, r in enumerate(root.iter(RUN)) if n in spans[part]]
        for run, own in chosen:
            _split(run, own)
    return parts


def repacked(package: Package, changed: dict[str, Element]) -> bytes:
    """The file with some parts replaced, and every other as it was."""
    parts = {name.lower(): root for name, root in changed.items()}
    with zipfile.ZipFile(output := io.BytesIO(), "w") as archive:
        for member in package.archive.infolist():
            if (root := parts.get(member.filename.lower())) is None:
                content = package.content(member.filename)
            else:
                content = etree.tostring(
                    root, encoding="UTF-8", xml_declaration=True, standalone=True
                )
            archive.writestr(copy(member), content, compresslevel=3)
    return output.getvalue()


def _split(run: Element, spans: Spans) -> None:
    """Offsets count a run's characters, and 1 for anything else in it, such as a tab."""
    in_word = "wordprocessingml" in str(run.tag)
    settings = run.find("{*}rPr")

    def is_picked(place: int) -> bool:
        return any(start <= place < end for start, end in spans)

    # No cut where two picks touch: a slide's run may hold only one text.
    edges = sorted({at for span in spans for at in span if is_picked(at - 1) != is_picked(at)})
    pieces: list[tuple[bool, Element]] = []
    at = 0
    for child in [child for child in run if child is not settings]:
        is_text = local(child.tag) == "t"
        text = child.text or ""
        end = at + (len(text) if is_text else 1)
        for first, last in pairwise([at, *(edge for edge in edges if at < edge < end), end]):
            part = copy(child) if is_text else child
            if is_text:
                part.text = text[first - at : last - at]
                part.attrib.update({_SPACE: "preserve"} if in_word else {})
            picked = is_picked(first)
            if not pieces or pieces[-1][0] != picked:
                run.addprevious(new := run.makeelement(run.tag, dict(run.attrib)))
                new.extend([] if settings is None else [deepcopy(settings)])
                pieces.append((picked, new))
            pieces[-1][1].append(part)
        at = end
    for picked, new in pieces:
        if picked:
            if settings is None:
                new.insert(0, new.makeelement(_beside(run, "rPr")))
            (_highlight_in_word if in_word else _highlight_in_drawing)(new[0])
    run.getparent().remove(run)


def _highlight_in_word(settings: Element) -> None:
    value = _beside(settings, "val")
    if (colour := settings.find("{*}color")) is not None and _is_pale(attribute(colour)):
        colour.attrib.clear()
        colour.set(value, _INK)
    _put(settings, "highlight", _BEFORE_IN_WORD).set(value, "yellow")


def _highlight_in_drawing(settings: Element) -> None:
    """A slide's theme may make its text white, so only a dark colour of the run's own is kept."""
    colour = attribute(settings.find("{*}solidFill/{*}srgbClr"))
    if not colour or _is_pale(colour):
        for fill in [child for child in settings if local(child.tag) in _FILLS]:
            settings.remove(fill)
        etree.SubElement(
            _put(settings, "solidFill", {"ln"}), _beside(settings, "srgbClr"), val=_INK
        )
    highlight = _put(settings, "highlight", _BEFORE_IN_DRAWING)
    etree.SubElement(highlight, _beside(settings, "srgbClr"), val=_YELLOW)


def _put(settings: Element, name: str, before: set[str]) -> Element:
    """A new child in place of any of that name, after those that must come `before` it."""
    for old in settings.findall(_beside(settings, name)):
        settings.remove(old)
    earlier = {_beside(settings, each) for each in before}
    at = max((at for at, child in enumerate(settings, 1) if child.tag in earlier), default=0)
    settings.insert(at, new := settings.makeelement(_beside(settings, name)))
    return new


def _beside(element: Element, name: str) -> str:
    """A name in an element's namespace."""
    return f"{{{etree.QName(element).namespace}}}{name}"


def _is_pale(colour: str) -> bool:
    try:
        red, green, blue = bytes.fromhex(colour)
    except ValueError:  # such as "auto"
        return False
    return 0.3 * red + 0.6 * green + 0.1 * blue > 140
