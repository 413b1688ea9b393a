"""Write the TypedDicts of summarizer/ui/*/data.py as TypeScript types, for tsc."""

import json
from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

UI = Path(__file__).parent.parent / "summarizer" / "ui"
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
_PLAIN |= {Any: "any", object: "unknown"}
_LIBRARIES = "declare var Plotly: any;\ndeclare var vis: any;\n"


def typescript(hint: Any, declared: dict[str, str]) -> str:
    """A Python type as it is after JSON. TypedDicts are added to `declared`."""
    origin, arguments = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        if hint.__name__ not in declared:
            declared[hint.__name__] = ""  # it may hold itself
            declared[hint.__name__] = "".join(
                f"  {name}{'?' * (name in hint.__optional_keys__)}: {typescript(of, declared)};\n"
                for name, of in get_type_hints(hint).items()
            )
        return hint.__name__
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    if hasattr(hint, "_fields"):  # a NamedTuple
        origin, arguments = tuple, tuple(get_type_hints(hint).values())
    inner = [typescript(argument, declared) for argument in arguments if argument is not ...]
    if origin in (Union, UnionType):
        return " | ".join(inner)
    if origin in (list, Sequence) or ... in arguments:
        return f"({inner[0]})[]"
    if origin is tuple:
        return f"[{', '.join(inner)}]"
    if origin in (dict, Mapping):
        return f"Record<{inner[0]}, {inner[1]}>"
    return _PLAIN[hint]


def main() -> None:
    declared: dict[str, str] = {}
    for file in sorted(UI.glob("*/data.py")):
        for value in vars(import_module(f"summarizer.ui.{file.parent.name}.data")).values():
            if is_typeddict(value):
                typescript(value, declared)
    types = "".join(f"interface {name} {{\n{body}}}\n" for name, body in declared.items())
    (UI / "bridge" / "data.d.ts").write_text(_LIBRARIES + types, encoding="utf-8")


if __name__ == "__main__":
    main()
