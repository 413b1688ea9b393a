"""From Pages of lines to a Source."""

import re
from collections.abc import Iterable

import numpy as np

from summarizer.messages import Message
from summarizer.reading.builder import Builder
from summarizer.reading.pdf import flow, margins, sections, slides, tables
from summarizer.reading.pdf.cells import insert, read_table
from summarizer.reading.pdf.declared import mark_declared, mark_listed
from summarizer.reading.pdf.floats import mark_scraps, set_apart
from summarizer.reading.pdf.front import mark_front
from summarizer.reading.pdf.furniture import remove_furniture
from summarizer.reading.pdf.gazette import FILED, mark_gazette
from summarizer.reading.pdf.headings import mark_headings
from summarizer.reading.pdf.levels import set_levels
from summarizer.reading.pdf.notices import unread
from summarizer.reading.pdf.order import in_reading_order
from summarizer.reading.pdf.page import Line, Page, body_size, join_level
from summarizer.reading.pdf.paragraph import NUMBER, Body, Paragraph, starts_item
from summarizer.reading.pdf.resuming import across_breaks
from summarizer.reading.pdf.run_ins import split_run_ins
from summarizer.reading.pdf.writing import write
from summarizer.reading.request import Request
from summarizer.source import Source
from summarizer.text.guess.roles import refine
from summarizer.text.guess.turns import with_turns

_MOSTLY = 0.45  # of the text: with so much prose in tables, they only lay the document out
_USUAL_MARGIN = 0.86  # of the page's width
_IN_BRACKETS = re.compile(r"[(（][^()（）]*[)）]")
_BIBLIOGRAPHY = 5  # entries
_MOST_DOTS = 100  # on a page
_BACK_MATTER = {"References", "REFERENCES", "参考文献", "脚注"}


def assemble(pages: list[Page], request: Request, notices: Iterable[Message] = ()) -> Source:
    """The pages are used up."""
    builder = Builder(request.limit)
    builder.notices += [*notices, *unread(pages)]
    for page in pages:
        for line in (*page.lines, *page.sideways):
            line.page = page.number
    remove_furniture(pages, body_size(line for page in pages for line in page.lines))
    deck = slides.is_deck(pages)
    pages = slides.without_build_ups(pages) if deck else pages
    by_page, body = _paragraphs(pages, deck)
    paragraphs = _as_deck(pages, by_page, body) if deck else _as_text(pages, by_page, body)
    write(paragraphs, pages, builder)
    source = builder.source("slides" if deck else "text")
    source.blocks[:] = refine(source.text, source.blocks)
    # Nobody speaks in a paper, nor do a gazette's AGENCY: and SUMMARY:.
    cites = sum(block.role == "reference" for block in source.blocks) >= _BIBLIOGRAPHY
    if deck or cites or FILED.search(source.text):
        return source
    return _with_stage_directions(with_turns(source))


def _with_stage_directions(source: Source) -> Source:
    """Among people's turns, （休憩） heads nothing."""
    for i, block in enumerate(source.blocks if source.form == "transcript" else ()):
        if block.role == "heading" and _IN_BRACKETS.fullmatch(source.text, block.start, block.end):
            source.blocks[i] = block._replace(role="notice", level=0)
    return source


def _paragraphs(pages: list[Page], deck: bool) -> tuple[list[list[Paragraph]], Body]:
    """Each page's paragraphs and table rows, in reading order."""
    everything = [line for page in pages for line in page.lines]
    found = [tables.take_tables(page) for page in pages]
    prose = sum(tables.prose_in(table) for page in found for table in page)
    lays_out = prose > _MOSTLY * sum([len(line.text) for line in everything])
    for page in pages:
        page.lines = in_reading_order(page.lines, drawn=not page.ocr)
        _mark_bullets(page)
    lines = [line for page in pages for line in page.lines]
    body = Body.of(everything if lays_out or not lines else _running_text(lines))
    pitch = margins.usual_pitch([page.lines for page in pages], body.size)
    body = body._replace(slides=deck, pitch=pitch)
    ends = [] if deck else margins.column_ends(lines)
    by_page = []
    for page, page_tables in zip(pages, found, strict=True):
        margins.set_margins(page.lines, ends, ends[-1] if ends else _USUAL_MARGIN * page.width)
        areas = np.array(list(map(tables.area, page_tables)), np.float32).reshape(-1, 4)
        margins.narrow_margins(page.lines, np.concatenate([page.pictures, page.rules, areas]))
        paragraphs = flow.paragraphs_of(page.lines, body, tables.lines_apart(page.lines))
        for table in page_tables:
            insert(read_table(table, lays_out, body), paragraphs)
        by_page.append(paragraphs)
    return by_page, body


def _running_text(lines: list[Line]) -> list[Line]:
    """Less the references and what follows, where a short paper's small type would outweigh it."""
    ends = [i for i, line in enumerate(lines) if line.text in _BACK_MATTER]
    return lines[: ends[-1]] if ends and 4 * ends[-1] > len(lines) else lines


def _mark_bullets(page: Page) -> None:
    """A small square or round shape just before a line is its bullet."""
    width, height = (page.pictures[:, 2:] - page.pictures[:, :2]).T
    dots = page.pictures[(width < 14) & (width > 1.5) & (np.abs(width - height) < 0.35 * width)]
    if not (len(dots) and page.lines):
        return
    places = np.array([(line.left, line.y, line.size) for line in page.lines])
    (start, y, size), (left, top, right, bottom) = places.T[:, :, None], dots[:_MOST_DOTS].T
    before = (right < start + 1) & (right > start - 1.6 * size) & (right - left < size)
    level = np.abs((top + bottom) / 2 - y) < 0.35 * size
    for i in np.flatnonzero((before & level).any(axis=1)):
        page.lines[i].bulleted = True


def _sideways(page: Page, body: Body) -> list[Paragraph]:
    lines = join_level(page.sideways)
    margins.set_margins(lines, [], 0)
    found = flow.paragraphs_of(lines, body, {})
    for paragraph in found:
        large = paragraph.first.size > 0.85 * body.size
        readable = large and paragraph.is_prose and len(paragraph.lines) > 1
        paragraph.role = "body" if readable else "figure"
    return found


def _as_deck(pages: list[Page], by_page: list[list[Paragraph]], body: Body) -> list[Paragraph]:
    return [
        paragraph
        for page, found in zip(pages, by_page, strict=True)
        for paragraph in (
            *slides.mark_slide(found, page, body, page.number == 1 and len(pages) > 1),
            *_sideways(page, body),
        )
    ]


def _as_text(pages: list[Page], by_page: list[list[Paragraph]], body: Body) -> list[Paragraph]:
    paragraphs: list[Paragraph] = []
    for page, found in zip(pages, by_page, strict=True):
        mark_declared(found, page)
        set_apart(found, page, body)
        paragraphs += [*split_run_ins(found, body), *_sideways(page, body)]
    mark_headings(paragraphs, body)
    if paragraphs:
        mark_front(paragraphs, next(p for p in pages if p.number == paragraphs[0].first.page), body)
    sections.mark_contents(paragraphs)
    mark_listed(paragraphs)
    sections.mark_sections(paragraphs, body)
    paragraphs = _with_whole_titles(across_breaks(paragraphs, body))
    mark_gazette(paragraphs)
    _mark_items(paragraphs)
    mark_scraps(paragraphs)
    set_levels(paragraphs)
    return paragraphs


def _with_whole_titles(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Join a title's lines, and a label such as "Chapter 2" to the heading under it."""
    whole = paragraphs[:1]
    for paragraph in paragraphs[1:]:
        last = whole[-1]
        only_number = last.role == "heading" and NUMBER.fullmatch(last.text)
        label = only_number and not NUMBER.match(paragraph.text)
        if paragraph.role == last.role and (label or last.role == "title"):
            last.extend(paragraph)
            last.level = last.level or paragraph.level
        else:
            whole.append(paragraph)
    return whole


def _mark_items(paragraphs: list[Paragraph]) -> None:
    """An item is one level below the nearest one before it that is less indented."""
    indents: list[float] = []
    for paragraph in paragraphs:
        first = paragraph.first
        if paragraph.role == "body" and starts_item(first):
            indents = [left for left in indents if 0.5 < (first.left - left) / first.size < 8]
            indents.append(first.left)
            paragraph.role, paragraph.level = "item", len(indents)
        elif paragraph.role in ("body", "heading"):
            indents = []
