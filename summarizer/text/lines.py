"""The marks with which a line starts or ends."""

import re

Span = tuple[int, int]

STOPS = "。．｡！？.!?‼⁇⁈⁉"
CLOSERS = "」』）】〕〉》］｣〟)]”’\"'"

BULLET = re.compile(r"[・･•◦‣▪●○■□◆◇▼▶★☆※→⇒➢]|(?:[*+–—]|-{1,4})\s")
NUMBER = re.compile(
    r"[①-⑳]|[(（]?(?:\d{1,3}|[a-zA-Z]|[ivx]{1,4})[)）]|\d{1,2}(?:[.．]\d{1,2})*(?:[.．](?!\d)|\u3000)"
    r"|\d{1,2}(?:[.．]\d{1,2})+\s(?![a-z])"
)
TITLE = re.compile(
    r"#{1,6}\s|第[\d一二三四五六七八九十百]+[章節部編条回話](?:\s|$)|【[^】]{1,40}】$"
    r"|(?:Chapter|CHAPTER|Section|SECTION|SEC\.|Part|PART)\s[\dIVX]+[.:]?(?:\s(?![a-z])|$)"
)
# A speaker, or the name of a field: "Chair: ", "日時：".
FIELD = re.compile(r"[A-Z][\w.-]{0,15}(?: [A-Z\d][\w.-]{0,15}){0,3}:\s|[^\s\d：、。]{1,10}：")
# Only for a line's last few characters.
PREDICATE = re.compile(r"(?:[うくぐすつぬぶむるただい]|ません|[すただ][かねよ])$")

_FINAL_MARKS = (*STOPS, "…")


def ends_in_stop(line: str) -> bool:
    return line.rstrip(CLOSERS).endswith(_FINAL_MARKS)
