"""The inside of one paragraph, as it reads with every tracked change accepted."""

import re
from dataclasses import dataclass, field

from lxml.etree import _Element as Element

from summarizer.places import Run
from summarizer.reading import scripts
from summarizer.reading.office import maths
from summarizer.reading.office.package import attribute, is_on, local
from summarizer.reading.office.paragraph import BREAK, Look, Span
from summarizer.reading.word.fields import Field
from summarizer.reading.word.styles import Format, Styles, run_settings
from summarizer.source import Role

_CHARACTERS = {"tab": "\t", "ptab": "\t", "noBreakHyphen": "-"}
_DRAWINGS = {"drawing", "pict", "object"}
_SKIPPED = {"del", "moveFrom", "rt", "pPr", "sdtPr", "sdtEndPr", "rubyPr"}
_UNREAD = "[…]"
_CODE = re.compile(r"[0-9A-Fa-f]{2,5}")
_LONGEST_CAPTION_LABEL = 12


def is_placeholder(control: Element) -> bool:
    """Whether a content control still shows its prompt, such as "Click here to enter text"."""
    flag = control.find("{*}sdtPr/{*}showingPlcHdr")
    return flag is not None and is_on(attribute(flag, default="on"))


@dataclass
class Inline:
    """Gathers a paragraph. `fields` are those still open, which may outlast it."""

    styles: Styles
    part: str
    numbers: dict[Element, int] = field(default_factory=dict)
    fields: list[Field] = field(default_factory=list)
    style: str = ""
    spans: list[Span] = field(default_factory=list)
    drawings: list[Element] = field(default_factory=list)
    formulas: int = 0  # characters
    role: Role | None = None

    def clear(self) -> None:
        self.spans, self.drawings, self.formulas, self.role = [], [], 0, None

    def read(self, parent: Element) -> None:
        for child in parent:
            match name := local(child.tag):
                case "r":
                    self._run(child)
                case "oMath" | "oMathPara":
                    formula = maths.linear(child, self._last())
                    self._add(formula, self.spans[-1].look if self.spans else Look())
                    self.formulas += len(formula)
                case "fldSimple":
                    self.fields.append(simple := Field(attribute(child, "instr"), len(child) > 0))
                    self._note_caption(simple)
                    self.read(child)
                    self._end_field(Look())
                case "AlternateContent" if len(child):
                    self.read(child[0])
                case "sdt" if is_placeholder(child):
                    pass
                case _ if name not in _SKIPPED:
                    self.read(child)

    def _run(self, run: Element) -> None:
        has_settings = len(run) and local(run[0].tag) == "rPr"
        own = tuple(run_settings(run[0]).items()) if has_settings else ()
        format = self.styles.format(self.style, own)
        at = 0
        for child in run[1:] if has_settings else run:
            size = len(child.text or "") if local(child.tag) == "t" else 1
            self._content(child, format, Run(self.part, self.numbers[run], at, at + size))
            at += size

    def _content(self, child: Element, format: Format, origin: Run) -> None:
        look = format.look
        match name := local(child.tag):
            case "fldChar":
                self._field_mark(attribute(child, "fldCharType"), format)
            case "instrText" if self.fields:
                self.fields[-1].instruct(child.text or "")
            case _ if format.hidden:
                pass
            case "t":
                text = (child.text or "").replace("\n", " ")
                if format.symbol_font:
                    text = scripts.symbols(text, format.symbol_font)
                elif not text.isprintable():
                    text = scripts.symbols(text, private_only=True)
                self._add(text, self._shifted(format) if format.shift else look, origin)
            case "br" | "cr":
                self.spans.append(BREAK)
            case "sym" | "symEx" if _CODE.fullmatch(code := attribute(child, "char")):
                if not 0xD800 <= int(code, 16) <= 0xDFFF:
                    text = scripts.symbols(chr(int(code, 16)), attribute(child, "font"))
                    self._add(text, look, origin)
            case "footnoteReference" | "endnoteReference" | "footnoteRef" | "endnoteRef":
                self._add("†", look._replace(script="note"))
            case "AlternateContent" if len(child):  # the later branches are for older programs
                for each in child[0]:
                    self._content(each, format, origin)
            case "ruby":
                self.read(child)
            case _ if name in _CHARACTERS:
                self._add(_CHARACTERS[name], look, origin)
            case _ if name in _DRAWINGS:
                self.drawings.append(child)
                program = attribute(child.find("{*}OLEObject"), "ProgID")
                if program.startswith("Equation"):
                    self._add(_UNREAD, look)
                    self.formulas += len(_UNREAD)

    def _shifted(self, format: Format) -> Look:
        """Text that was moved off the line is a script if it was also made smaller."""
        if not self.spans or format.look.size >= self.spans[-1].look.size:
            return format.look
        return format.look._replace(script="raised" if format.shift > 0 else "lowered")

    def _add(self, text: str, look: Look, origin: Run | None = None) -> None:
        for each in self.fields:
            if not each.has_result:
                return  # it is part of an instruction
            self.role = self.role or each.role
        if text:
            self.spans.append(Span(text, look, origin))

    def _field_mark(self, kind: str, format: Format) -> None:
        if kind == "begin":
            self.fields.append(Field())
        elif kind == "separate" and self.fields:
            self.fields[-1].has_result = True
            self._note_caption(self.fields[-1])
        elif kind == "end":
            self._end_field(None if format.hidden else format.look)

    def _end_field(self, look: Look | None) -> None:
        ended = self.fields.pop() if self.fields else None
        if ended and look and not ended.has_result:
            self._add(ended.drawn(self._last()), look)

    def _note_caption(self, begun: Field) -> None:
        label = "".join(span.text for span in self.spans[:_LONGEST_CAPTION_LABEL]).strip()
        if begun.is_counter and label[:1].isalpha() and len(label) <= _LONGEST_CAPTION_LABEL:
            self.role = "caption"

    def _last(self) -> str:
        return self.spans[-1].text if self.spans else ""
