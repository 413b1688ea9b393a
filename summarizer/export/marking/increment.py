"""An incremental update (ISO 32000-1, 7.5.6): objects appended to a PDF whose bytes all stay.

pypdf writes the objects. Its own incremental writer refuses encrypted files, which many published
reports are, and first copies every object of the file.
"""

import io
import re
import struct

from pypdf import PdfReader
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    FloatObject,
    IndirectObject,
    NameObject,
    NumberObject,
    PdfObject,
    StreamObject,
)

_KEPT = ("/Root", "/Info", "/ID", "/Encrypt")


def value(given: object) -> PdfObject:
    """A Python value as a PDF object. A plain string is a name."""
    match given:
        case PdfObject():
            return given
        case dict():
            return DictionaryObject({NameObject(key): value(each) for key, each in given.items()})
        case list() | tuple():
            return ArrayObject(map(value, given))
        case int():
            return NumberObject(given)
        case float():
            return FloatObject(round(given, 3))
    return NameObject(given)


def stream(content: bytes, entries: dict[str, object]) -> StreamObject:
    made = StreamObject()
    made.update({NameObject(key): value(each) for key, each in entries.items()})
    made.set_data(content)
    return made


class Increment:
    def __init__(self, data: bytes, reader: PdfReader) -> None:
        self._data, self._reader = data, reader
        self._objects: dict[tuple[int, int], PdfObject] = {}
        used = [*reader.xref_objStm, *(n for numbers in reader.xref.values() for n in numbers)]
        self._size: int = max(reader.trailer.get("/Size", 0), max(used) + 1)

    def add(self, new: PdfObject) -> IndirectObject:
        self._objects[self._size, 0] = new
        self._size += 1
        return IndirectObject(self._size - 1, 0, self._reader)

    def replace(self, old: IndirectObject, new: PdfObject) -> None:
        self._objects[old.idnum, old.generation] = new

    def written(self) -> bytes:
        """The whole file. Its offsets count from the header, whatever comes before that."""
        file = io.BytesIO()
        file.write(self._data[max(self._data.find(b"%PDF-", 0, 1024), 0) :] + b"\n")
        previous = int(re.findall(rb"startxref\s+(\d+)", self._data)[-1])
        follows_stream = re.match(
            rb"\s*\d+\s+\d+\s+obj", file.getbuffer()[previous:][:40].tobytes()
        )
        entries = []
        for (number, generation), each in sorted(self._objects.items()):
            if encryption := self._reader._encryption:
                each = encryption.encrypt_object(each, number, generation)
            entries.append((number, file.tell(), generation))
            _write(file, number, generation, each)
        start, old = file.tell(), self._reader.trailer
        trailer: dict[str, object] = {key: old.raw_get(key) for key in _KEPT if key in old}
        trailer |= {"/Size": self._size + bool(follows_stream), "/Prev": previous}
        if follows_stream:  # some viewers take no table after a cross-reference stream
            entries.append((self._size, start, 0))
            rows = b"".join(struct.pack(">BIH", 1, *entry[1:]) for entry in entries)
            index = [part for entry in entries for part in (entry[0], 1)]
            trailer |= {"/Type": "/XRef", "/W": [1, 4, 2], "/Index": index}
            _write(file, self._size, 0, stream(rows, trailer))
        else:
            file.write(b"xref\n0 1\n0000000000 65535 f \n")
            file.write(
                b"".join(b"%d 1\n%010d %05d n \n" % entry for entry in entries) + b"trailer\n"
            )
            value(trailer).write_to_stream(file)
        file.write(b"\nstartxref\n%d\n%%%%EOF\n" % start)
        return file.getvalue()


def _write(file: io.BytesIO, number: int, generation: int, content: PdfObject) -> None:
    file.write(b"%d %d obj\n" % (number, generation))
    content.write_to_stream(file)
    file.write(b"\nendobj\n")
