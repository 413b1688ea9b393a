"""JSON: the picks, every sentence's offsets, weight and rank, and the settings used."""

import json
from dataclasses import asdict, fields
from typing import Any

from summarizer.explain.answers import stands_for
from summarizer.summary import Summary


def as_dict(summary: Summary, draft: str | None = None) -> dict[str, Any]:
    picked = {step.index for step in summary.steps}
    names, rows = [source.name for source in summary.document.sources], stands_for(summary)
    weights, ranks = summary.weights.tolist(), summary.ranks.tolist()
    sentences = [
        {
            "index": sentence.index,
            "document": sentence.document,
            "file": names[sentence.document] or None,
            "start": sentence.start,
            "end": sentence.end,
            "text": sentence.text,
            "kind": sentence.kind,
            "role": sentence.role,
            "section": sentence.section,
            "page": sentence.page,
            "time": sentence.time,
            "speaker": sentence.speaker,
            "row": sentence.row,
            "ocr": sentence.ocr,
            "facet": sentence.facet,
            "stands_for": rows.get(sentence.index),
            "weight": weight,
            "rank": rank,
            "picked": sentence.index in picked,
        }
        for sentence, weight, rank in zip(summary.document.sentences, weights, ranks, strict=True)
    ]
    return {
        "text": summary.text,
        "draft": draft if draft and draft.strip() else None,
        "sentences": [sentence for sentence in sentences if sentence["picked"]],
        "steps": [asdict(step) | {"why": step.why} for step in summary.steps],
        "value": summary.value,
        "upper_bound": summary.upper_bound,
        "settings": _options(summary),
        "notices": [
            {"document": number, "code": notice.code, "text": notice.text()}
            for number, source in enumerate(summary.document.sources)
            for notice in source.notices
        ],
        "source_sentences": sentences,
    }


def _options(summary: Summary) -> dict[str, Any]:
    """The settings, named so that `summarize(text, **options)` gives the same summary."""
    settings = summary.settings  # not `asdict`, which would copy a caller's own model or matrix
    options = {field.name: getattr(settings, field.name) for field in fields(settings)}
    budget = asdict(options.pop("budget"))
    given = {"language": summary.document.language, "unit": summary.document.unit}
    return options | {budget["measure"]: budget["amount"]} | given


def dumps(value: object, indent: int | None = None) -> bytes:
    """UTF-8 JSON and a line end. Lone surrogates are escaped, so that offsets still hold."""
    text = json.dumps(value, ensure_ascii=False, indent=indent, default=lambda x: x.item())
    for separator in "\x85\u2028\u2029":  # some readers of JSON Lines split at these
        text = text.replace(separator, f"\\u{ord(separator):04x}")
    return text.encode("utf-8", "backslashreplace") + b"\n"


def render(summary: Summary, draft: str | None = None) -> bytes:
    return dumps(as_dict(summary, draft), indent=2)
