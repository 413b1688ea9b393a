"""Word's fields. Each has an instruction, then usually the text that it last gave."""

import re
from dataclasses import dataclass

from summarizer.reading import scripts
from summarizer.source import Role

_LISTS: dict[Role, re.Pattern[str]] = {
    "contents": re.compile(r"\s*(?:TOC|INDEX|TOA)\b", re.I),
    "reference": re.compile(r"\s*(?:BIBLIOGRAPHY|ADDIN .{0,30}(?:BIBL|REFLIST))", re.I),
}
_RUBY = re.compile(r"\s*EQ .{0,200}?\\s\\up ?\d+\([^()]*\)[,;](.*)\)\s*", re.I)
_ENCLOSED = re.compile(r"\s*EQ \\o\\ac\(.[,;](.*)\)\s*", re.I)
_FRACTION = re.compile(r"\s*EQ \\f ?\(([^,;]*)[,;](.*)\)\s*", re.I)
_SYMBOL = re.compile(r'\s*SYMBOL (\d{2,3}) .*?\\f "?([\w ]+)', re.I)
_LONGEST_INSTRUCTION = 1000


@dataclass
class Field:
    instruction: str = ""
    has_result: bool = False

    def instruct(self, text: str) -> None:
        self.instruction = (self.instruction + text)[:_LONGEST_INSTRUCTION]

    @property
    def role(self) -> Role | None:
        """Of the paragraphs that it makes."""
        return next((role for role, code in _LISTS.items() if code.match(self.instruction)), None)

    @property
    def is_counter(self) -> bool:
        """Whether it numbers figures or tables."""
        return self.instruction.split()[:1] == ["SEQ"]

    def drawn(self, before: str) -> str:
        """The text of a field that has no result, because Word draws it from the instruction."""
        if match := _RUBY.fullmatch(self.instruction):
            return match[1]
        if match := _ENCLOSED.fullmatch(self.instruction):
            return f"({match[1]})"
        if match := _FRACTION.fullmatch(self.instruction):
            return scripts.fraction(match[1], match[2], before)
        if match := _SYMBOL.match(self.instruction):
            return scripts.symbols(chr(int(match[1])), match[2].strip())
        return ""
