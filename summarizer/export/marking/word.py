"""A Word file with its picks highlighted in place, and the summary at the top."""

from copy import deepcopy

from lxml import etree
from lxml.etree import _Element as Element

from summarizer.export.marking.marks import Marks
from summarizer.export.marking.runs import highlighted, repacked
from summarizer.export.word import QUIET, run
from summarizer.reading.office.package import attribute, local, opened
from summarizer.reading.word import FORMAT, USUAL_PART

# Formatted directly, so that the document's styles and its table of contents stay as they are.
_SIDES = "".join(
    f'<w:{side} w:val="single" w:sz="6" w:space="6" w:color="E0C252"/>'
    for side in ("top", "left", "bottom", "right")
)
_BOXED = (
    f'<w:pPr><w:pBdr>{_SIDES}</w:pBdr><w:shd w:val="clear" w:color="auto" w:fill="FFFBE6"/>'
    '<w:spacing w:before="0" w:after="80"/><w:ind w:firstLine="0"/></w:pPr>'
)
_INK = '<w:color w:val="1A1A1A"/>'
_PAGE_BREAK = '<w:r><w:br w:type="page"/></w:r>'
_LONGEST_COVER = 800  # characters


def mark(data: bytes, marks: Marks) -> bytes:
    with opened(data, FORMAT) as package:
        parts, main = highlighted(package, marks), package.main(USUAL_PART)
        if main not in parts:
            parts[main] = package.xml(main)
        body = parts[main].find("{*}body")
        body[:0] = _summary(marks, body)
        return repacked(package, parts)


def _summary(marks: Marks, body: Element) -> list[Element]:
    lines = [run(marks.title, f'<w:b/>{_INK}<w:sz w:val="26"/>')]
    lines += [run(text, _INK) + run(place, QUIET) for text, place in marks.lines]
    xml = "".join(f"<w:p>{_BOXED}{line}</w:p>" for line in lines)
    section = body.find(".//{*}sectPr")
    on_own_page = _has_cover(body)
    # A section of its own leaves the first page's header and footer to the cover.
    in_own_section = on_own_page and section is not None and _has_title_page(section)
    xml += f"<w:p><w:pPr/>{_PAGE_BREAK * (on_own_page and not in_own_section)}</w:p>"
    paragraphs = list(
        etree.fromstring(f'<w:body xmlns:w="{etree.QName(body).namespace}">{xml}</w:body>')
    )
    if in_own_section:
        paragraphs[-1][0].append(deepcopy(section))
    return paragraphs


def _has_title_page(section: Element) -> bool:
    starts_page = attribute(section.find("{*}type")) != "continuous"
    return starts_page and section.find("{*}titlePg") is not None


def _has_cover(body: Element) -> bool:
    """Whether the first page is ended by a break after little text. It must not be pushed apart."""
    length = 0
    for element in body.iter("{*}t", "{*}br", "{*}pageBreakBefore", "{*}sectPr"):
        length += len(element.text or "")
        if length > _LONGEST_COVER or element.getparent() is body:
            return False
        name = local(element.tag)
        if length and name != "t" and (name != "br" or attribute(element, "type") == "page"):
            return True
    return False
