"""MathML and TeX on one line, as a person would type them: 10⁶, 2/3, √(x+1)."""

import re

from selectolax.lexbor import LexborHTMLParser
from selectolax.lexbor import LexborNode as Node

from summarizer.reading.scripts import fraction, grouped, subscript, superscript

_TOKENS = {"mi", "mn", "mo", "mtext", "ms"}
_UNSEEN = {"annotation", "annotation-xml", "mphantom"}
_INVISIBLE = re.compile("[\u2061-\u2064\u200b]")  # "function application", "times" and the like
_ACCENTS = {"^": "\u0302", "ˆ": "\u0302", "~": "\u0303", "˜": "\u0303", "→": "\u20d7"}
_ACCENTS |= {"¯": "\u0304", "‾": "\u0304", "―": "\u0304", "˙": "\u0307", "¨": "\u0308"}
_DEEPEST = 60
_LONGEST_TEX = 1000


def mathml(node: Node) -> str:
    return " ".join(_INVISIBLE.sub("", _written(node, 0)).split())


def tex(formula: str) -> str:
    """What cannot be converted stays as it was typed."""
    from latex2mathml.converter import convert

    if len(formula) > _LONGEST_TEX or "newcommand" in formula or "\\def" in formula:
        return formula
    try:
        math = LexborHTMLParser(convert(formula)).css_first("math")
    except Exception:  # its errors have no common class
        return formula
    return mathml(math) if math else formula


def _written(node: Node, depth: int) -> str:
    if node.tag in _UNSEEN:
        return ""
    if node.tag == "mspace":
        return " "
    children = [child for child in node.iter() if child.is_element_node]
    if node.tag in _TOKENS or not children or depth > _DEEPEST:
        text = node.text().strip(" \t\n")
        is_name = node.tag in ("mi", "mo") and len(text) > 1 and text.isalpha()  # sin, log
        return f" {text} " if is_name else text
    parts: list[str] = []
    for child in children:
        part = _written(child, depth + 1)
        in_a_row = node.tag in ("math", "mrow", "mstyle", "mtd", "msqrt")
        parts.append(_beside(parts[-1], part, child) if parts and in_a_row else part)
    return _combined(node, parts)


def _beside(before: str, part: str, node: Node) -> str:
    """Keep a fraction apart from its neighbours: 3½ is not 31/2, and ½x is not 1/2x."""
    is_fraction = "/" in part and node.tag != "mo" and before[-1:].isalnum()
    follows_fraction = "/" in before[:-1] and part[:1].isalnum()
    return " " * (is_fraction or follows_fraction) + part


def _combined(node: Node, parts: list[str]) -> str:
    match node.tag, parts:
        case "mfrac", [above, below] if node.attrs.sget("linethickness") not in ("0", "0em"):
            return fraction(above, below)
        case "mover", [base, accent] if accent in _ACCENTS:
            return base + _ACCENTS[accent]
        case (("msup" | "mover"), [base, above]):
            return _base(base) + superscript(above)
        case (("msub" | "munder"), [base, below]):
            return _base(base) + subscript(below)
        case (("msubsup" | "munderover"), [base, below, above]):
            return _base(base) + subscript(below) + superscript(above)
        case "msqrt", _:
            return "√" + grouped("".join(parts))
        case "mroot", [base, degree]:
            return f" {superscript(degree)}√{grouped(base)}"
        case "mfenced", _:
            return node.attrs.sget("open", "(") + ", ".join(parts) + node.attrs.sget("close", ")")
        case "mtable", _:
            return "; ".join(parts)
        case (("mtr" | "mfrac" | "mmultiscripts"), _):
            return " ".join(parts)
    return "".join(parts)


def _base(formula: str) -> str:
    """A power of a sum or a fraction needs brackets."""
    formula = formula.rstrip()
    return grouped(formula) if re.search(r".[-+−/]", formula) else formula
