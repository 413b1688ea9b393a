"""An equation (OMML, ECMA-376 part 1, 22.1) on one line."""

import re
import unicodedata

from lxml.etree import _Element as Element

from summarizer.reading.office.package import attribute, is_on, local
from summarizer.reading.scripts import fraction, grouped, subscript, superscript

_OPERATOR = re.compile(r".[-+−/×·]")
_ROOTS = {"": "√", "2": "√", "3": "∛", "4": "∜"}
_ITALICS = {
    code: unicodedata.normalize("NFKC", chr(code)) for code in (0x210E, *range(0x1D400, 0x1D800))
}


def linear(element: Element | None, before: str = "") -> str:
    """`before` is the text that the equation follows."""
    if element is None:
        return ""
    name = local(element.tag)

    def part(child: str) -> str:
        return linear(element.find("{*}" + child))

    def parts(child: str = "e") -> list[str]:
        return [linear(each) for each in element.iterfind("{*}" + child)]

    def setting(child: str, default: str) -> str:
        found = element.find(f"{{*}}{name}Pr/{{*}}{child}")
        return default if found is None else attribute(found, default="on" if not default else "")

    def scripts() -> str:
        return subscript(part("sub")) + superscript(part("sup"))

    match name:
        case "t":
            return (element.text or "").translate(_ITALICS)
        case "f" if setting("type", "bar") == "noBar":
            return f"{part('num')}, {part('den')}"
        case "f":
            return fraction(part("num"), part("den"), before)
        case "sSup" | "sSub" | "sSubSup":
            base = part("e")
            return (
                grouped(base) if _OPERATOR.search(base) and base[0] not in "[{|" else base
            ) + scripts()
        case "sPre":
            return scripts() + part("e")
        case "rad":
            degree = part("deg")
            return _ROOTS.get(degree, superscript(degree) + "√") + grouped(part("e"))
        case "nary":
            return f"{setting('chr', '∫')}{scripts()} {part('e')}"
        case "d":
            inside = setting("sepChr", "|").join(parts())
            return setting("begChr", "(") + inside + setting("endChr", ")")
        case "func":
            argument = part("e")
            return part("fName") + " " * (not argument.startswith("(")) + argument
        case "limLow":
            return part("e") + subscript(part("lim"))
        case "limUpp":
            return part("e") + superscript(part("lim"))
        case "acc":
            return part("e") + setting("chr", "\u0302")
        case "bar":
            return grouped(part("e")) + "\u0305"
        case "m":
            return "; ".join(parts("mr"))
        case "mr":
            return ", ".join(parts())
        case "eqArr":
            return "; ".join(parts()).replace("&", "").replace("#", " ")
        case "oMathPara":
            return "; ".join(parts("oMath"))
        case "phant" if not is_on(setting("show", "on")):
            return ""
        case "del" | "moveFrom":
            return ""
    text = ""
    for child in element:
        written = linear(child, text[-1:] or before)
        # a/b·c must not read as a/(bc)
        after_fraction = text and local(child.getprevious().tag) == "f" and written[:1].isalnum()
        text += " " + written if after_fraction else written
    return text
