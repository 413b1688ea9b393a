"""A Word file: the summary, then the whole source with Word's own highlighting."""

import io
from collections.abc import Iterator
from html import escape

from summarizer.export.passages import Passage, Run, depths, grid, label, sections
from summarizer.export.picks import aside, parts
from summarizer.summary import Summary

HIGHLIGHT = '<w:highlight w:val="yellow"/>'
QUIET = '<w:color w:val="595959"/><w:sz w:val="18"/>'
_CODE = '<w:rFonts w:ascii="Consolas" w:hAnsi="Consolas"/><w:sz w:val="18"/>'
_MOST_COLUMNS = 63
_PAGE_WIDTH = 8640  # twentieths of a point, inside the margins


def render(summary: Summary, draft: str | None = None) -> bytes:
    import docx
    from docx.oxml import parse_xml
    from docx.oxml.ns import nsdecls, qn

    file = docx.Document()
    file.core_properties.author = file.core_properties.comments = ""
    file.core_properties.title = label(summary, "summary")
    for language in file.styles.element.iter(qn("w:lang")):
        language.set(qn("w:eastAsia"), "ja-JP")  # or kanji may be drawn in a Chinese font
    # Written as XML: python-docx takes quadratic time to add paragraphs and cells one by one.
    body = parse_xml(f"<w:body {nsdecls('w')}>{''.join(_body(summary, draft))}</w:body>")
    file.element.body[:0] = list(body)
    file.save(output := io.BytesIO())
    return output.getvalue()


def run(text: str, look: str = "") -> str:
    opening = '<w:t xml:space="preserve">'
    inside = escape(text, quote=False)
    for character, element in ("\t", "tab"), ("\n", "br"):
        inside = inside.replace(character, f"</w:t><w:{element}/>{opening}")
    settings = f"<w:rPr>{look}</w:rPr>" if look else ""
    return f"<w:r>{settings}{opening}{inside}</w:t></w:r>" if text else ""


def _paragraph(runs: str, style: str = "") -> str:
    settings = f'<w:pPr><w:pStyle w:val="{style}"/></w:pPr>' if style else ""
    return f"<w:p>{settings}{runs}</w:p>"


def _runs(runs: list[Run], look: str = "") -> str:
    return "".join(run(r.text, look + HIGHLIGHT * (r.pick is not None)) for r in runs)


def _body(summary: Summary, draft: str | None) -> Iterator[str]:
    for title, paragraphs, picks in parts(summary, draft):
        yield _paragraph(run(title), "Heading1")
        yield from (_paragraph(run(paragraph)) for paragraph in paragraphs)
        for pick in picks:
            yield _paragraph(run(pick.text) + run(aside(summary, pick), QUIET), "ListBullet")
    for title, groups in sections(summary):
        yield _paragraph(run(title), "Heading1")
        for group in groups:
            yield from _group(group)


def _group(group: list[Passage]) -> Iterator[str]:
    first = group[0]
    if first.role == "item":
        for depth, item in zip(depths(group), group, strict=True):
            style = "List" if item.is_numbered else "ListBullet"
            yield _paragraph(_runs(item.runs), style + str(min(depth + 1, 3)) * bool(depth))
    elif first.role == "table" and len((rows := grid(group))[0]) <= _MOST_COLUMNS:
        yield _table(rows)
    elif first.is_heading:
        yield _paragraph(_runs(first.runs), f"Heading{min(1 + max(first.level, 1), 9)}")
    else:
        look = _CODE if first.role == "code" else QUIET * first.is_aside
        speaker = run(f"{first.label} " if first.label else "", QUIET)
        yield from (_paragraph(speaker + _runs(passage.runs, look)) for passage in group)


def _table(rows: list[list[list[Run]]]) -> str:
    """An empty paragraph follows, or Word would join it to the next table."""
    columns = f'<w:gridCol w:w="{_PAGE_WIDTH // len(rows[0])}"/>' * len(rows[0])
    cells = ("".join(f"<w:tc>{_paragraph(_runs(cell))}</w:tc>" for cell in row) for row in rows)
    return (
        '<w:tbl><w:tblPr><w:tblStyle w:val="TableGrid"/><w:tblW w:w="0" w:type="auto"/></w:tblPr>'
        f"<w:tblGrid>{columns}</w:tblGrid>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}"
        "</w:tbl><w:p/>"
    )
