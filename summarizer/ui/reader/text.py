"""What the browser needs to show a text: its sentences, and what the weights say of each."""

from dataclasses import replace
from typing import Any

import numpy as np

from summarizer.arrays import Floats, scaled
from summarizer.budget import Budget
from summarizer.methods import Settings
from summarizer.summary import Summary
from summarizer.text.document import Document
from summarizer.text.normalize import unwrap
from summarizer.ui.bridge import views
from summarizer.ui.state.summaries import keywords
from summarizer.ui.state.workspace import Text
from summarizer.weight.learned import reasons

HEAT_LEVELS = 8
_RELEVANT = 0.5  # the best match to the query being 1


def share_text(text: Text) -> str:
    """Send the text to the browser, once, and return the name by which views find it."""
    views.share("text", text.id, text.memo.get("text", None, lambda: views.encode(_describe(text))))
    return text.id


def share_ranking(text: Text, summary: Summary, explain: bool = False) -> str:
    """Likewise for the weights; with `explain`, also each sentence's main terms."""
    unaffected = {"budget": Budget(), "pin": (), "exclude": (), "mmr_lambda": 1}
    key = replace(summary.settings, selection="top", **unaffected), explain  # type: ignore[arg-type]
    name = f"{text.id}-{hash(key)}"
    encoded = text.memo.get("ranking", key, lambda: views.encode(_ranking(text, summary, explain)))
    views.share("ranking", name, encoded)
    return name


def rounded(values: Floats, digits: int = 3) -> list[float]:
    return np.round(values, digits).tolist()


def _describe(text: Text) -> dict[str, Any]:
    document = text.document
    return {
        "language": document.language,
        "unit": document.unit,
        "names": [source.name for source in document.sources if source.name],
        "texts": [unwrap(sentence.text) for sentence in document.sentences],
        "documents": document.source_of.tolist(),
        "kinds": {s.index: s.kind for s in document.sentences if not document.pickable[s.index]},
        "gaps": _gaps(document),
        "keywords": [{"text": k.text, "sentences": k.sentences} for k in keywords(text)],
    }


def _gaps(document: Document) -> list[str]:
    """What comes before each sentence: its spaces, or one or two line breaks."""
    gaps = ["\n\n"]
    for before, sentence in zip(document.sentences, document.sentences[1:], strict=False):
        gap = document.sources[sentence.document].text[before.end : sentence.start]
        breaks = len((gap + ".").splitlines()) - 1 if before.document == sentence.document else 2
        gaps.append("\n" * min(breaks, 2) or gap)
    return gaps


def _ranking(text: Text, summary: Summary, explain: bool) -> dict[str, Any]:
    weights = scaled(summary.weights)
    pickable = text.document.pickable
    low, high = np.quantile(weights[pickable], [0.05, 0.99])
    heat = np.clip((weights - low) / max(high - low, 1e-9), 0, 1) * pickable
    ranking: dict[str, Any] = {
        "weights": rounded(weights),
        "heat": np.round(heat * HEAT_LEVELS).astype(int).tolist(),
        "ranks": summary.ranks.tolist(),
        "reasons": _reasons(text, summary.settings),
    }
    if explain:
        pos = summary.settings.pos
        ranking["terms"] = text.memo.get("main terms", pos, text.pipeline.terms(pos).main)
    return ranking


def _reasons(text: Text, settings: Settings) -> list[list[str]]:
    """What lifts each sentence, by the names that reasons.toml puts into words."""
    found: list[list[str]] = [[]] * len(text.document)
    if settings.weight == "learned":
        evidence = text.pipeline.evidence(settings)
        key = settings.pos, settings.similarity, settings.model
        found = text.memo.get("reasons", key, lambda: reasons(evidence.terms, evidence.graph))
    if not settings.query:
        return found
    matches = text.pipeline.relevance(settings.query) >= _RELEVANT
    return [["query", *own] if match else own for own, match in zip(found, matches, strict=True)]
