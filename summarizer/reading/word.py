"""Word (.docx): the body as it reads with every change accepted, then the notes.

The XML is read directly, because python-docx leaves out insertions, text boxes and ruby bases.
"""

import io
import posixpath
import re
import zipfile
import zlib

from lxml import etree
from lxml.etree import _Element as Element

from summarizer.errors import SummarizerError
from summarizer.limits import MAX_FILE_BYTES
from summarizer.reading.paragraphs import as_text, table_row
from summarizer.reading.request import Request
from summarizer.source import Source
from summarizer.text.guess import guess

# Real documents pack about 30 to 1, and a bomb 1,000 to 1.
_MAX_RATIO, _ALWAYS_SAFE = 100, 20_000_000
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Fallback repeats a text box for older programs.
_SKIPPED = {"del", "moveFrom", "rt", "Fallback", "pPr", "rPr", "sdtPr"}
_CONTENTS_STYLE = re.compile(r"(?:TOC|Contents)\d", re.I)
# Ruby as a field: EQ \* jc2 \o\ad(\s\up 9(かんじ),漢字)
_RUBY_FIELD = re.compile(r"\s*EQ .{0,200}?\\s\\up ?\d+\([^()]*\)[,;](.*)\)\s*")


def read(data: bytes, request: Request) -> Source:
    return guess(_extract(data, request.limit))


def _extract(data: bytes, limit: int) -> str:
    if data.startswith(b"\xd0\xcf\x11\xe0"):  # the container of old and of encrypted Office files
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise SummarizerError("file_locked")
        raise SummarizerError("file_unsupported", format="Office 97-2003")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            main = _related(archive, "", "officeDocument") or ["word/document.xml"]
            if main[0] not in archive.namelist() or not main[0].startswith("word/"):
                raise SummarizerError("file_unsupported", format="ZIP archive")
            notes = _related(archive, main[0], "footnotes", "endnotes")[:2]
            return as_text(p for part in main[:1] + notes for p in _blocks(_xml(archive, part)))
    except SummarizerError:
        raise
    except (
        *(zipfile.BadZipFile, zlib.error, etree.XMLSyntaxError),
        *(EOFError, KeyError, OSError, RuntimeError, ValueError),
    ):
        raise SummarizerError("file_corrupt", format="Word (.docx)") from None


def _xml(archive: zipfile.ZipFile, name: str) -> Element:
    part = archive.getinfo(name)
    if part.flag_bits & 1:
        raise SummarizerError("file_locked")
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile  # Word has no other, and zipfile cannot bound their output
    if part.file_size > min(MAX_FILE_BYTES, max(_ALWAYS_SAFE, _MAX_RATIO * part.compress_size)):
        raise SummarizerError("file_inflates")
    with archive.open(part) as file:
        content = file.read(part.file_size)  # no more than it declares
    parser = etree.XMLParser(resolve_entities=False, huge_tree=True)
    root = etree.fromstring(content, parser)
    if root.getroottree().docinfo.doctype:
        raise zipfile.BadZipFile  # the format forbids one, and with it, entities
    return root


def _related(archive: zipfile.ZipFile, part: str, *kinds: str) -> list[str]:
    """The parts of these kinds that a part links to."""
    folder, name = posixpath.split(part)
    links = posixpath.join(folder, "_rels", f"{name}.rels")
    if links not in archive.namelist():
        return []
    return [
        posixpath.join(folder, link.get("Target", "")).lstrip("/")
        for link in _xml(archive, links)
        if link.get("Type", "").rpartition("/")[2] in kinds
    ]


def _name(element: Element) -> str:
    """The tag without its namespace, which differs between Strict and Transitional files."""
    return str(element.tag).rpartition("}")[2]


def _value(element: Element | None) -> str | None:
    return None if element is None else next(iter(element.attrib.values()), "on")


def _blocks(parent: Element) -> list[str]:
    found: list[str] = []
    pieces: list[str] = []
    boxes: list[str] = []
    for child in parent.xpath("*[*]"):
        name = _name(child)
        if name == "p":
            if _CONTENTS_STYLE.match(_value(child.find("{*}pPr/{*}pStyle")) or ""):
                continue
            _inline(child, pieces, boxes, [])
            if child.find("{*}pPr/{*}rPr/{*}del") is not None:
                continue  # its paragraph mark was deleted, so it runs on into the next
        found += filter(None, ["".join(pieces).strip(), *boxes])
        pieces, boxes = [], []
        if name == "tr":
            found += table_row(_blocks(child))
        elif name != "p" and name not in _SKIPPED and not _is_contents(child):
            found += _blocks(child)
    return [*found, *filter(None, ["".join(pieces).strip(), *boxes])]


def _is_contents(element: Element) -> bool:
    gallery = "{*}sdtPr/{*}docPartObj/{*}docPartGallery"
    return _name(element) == "sdt" and _value(element.find(gallery)) == "Table of Contents"


def _inline(parent: Element, pieces: list[str], boxes: list[str], field: list[str]) -> None:
    """Add a paragraph's text to `pieces`, and the paragraphs of its text boxes to `boxes`."""
    for child in parent:
        name = _name(child)
        if name == "t":
            pieces.append(child.text or "")
        elif name == "rPr" and _value(child.find("{*}vanish")) in ("on", "1", "true"):
            return
        elif name in _CHARACTERS:
            pieces.append(_CHARACTERS[name])
        elif name == "txbxContent":
            boxes += _blocks(child)
        elif name == "instrText":
            field.append(child.text or "")
        elif name == "fldChar":
            if ruby := _RUBY_FIELD.fullmatch("".join(field)):
                pieces.append(ruby[1])
            field.clear()
        elif name not in _SKIPPED:
            _inline(child, pieces, boxes, field)
