"""What the browser needs to show a text: its sentences, and what the weights say of each."""

from dataclasses import replace

import numpy as np

from summarizer.arrays import Floats, scaled
from summarizer.budget import Budget
from summarizer.summary import Summary
from summarizer.ui.bridge import views
from summarizer.ui.i18n import language, t
from summarizer.ui.reader import structure
from summarizer.ui.reader.data import ReaderRanking, ReaderText
from summarizer.ui.state.summaries import keywords
from summarizer.ui.state.text import Text

HEAT_LEVELS = 8


def share_text(text: Text) -> str:
    """Send the text to the browser, once, and return the name by which views find it."""
    name = f"{text.id}-{language()}"
    views.share("text", name, text.memo.get("text", name, lambda: views.encode(_describe(text))))
    return name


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


def _describe(text: Text) -> ReaderText:
    document = text.document
    sentences = document.sentences
    apart = [s for s in sentences if not document.pickable[s.index]]
    places: dict[str, int] = {}
    place_of = [places.setdefault(p, len(places)) for p in structure.places(document, language())]
    return {
        "id": text.id,
        "language": document.language,
        "unit": document.unit,
        "names": [s.name or t("document_number", n=n) for n, s in enumerate(document.sources, 1)],
        "texts": [structure.shown(document, sentence) for sentence in sentences],
        "gaps": structure.gaps(document),
        "documents": document.source_of.tolist(),
        "kinds": {s.index: s.kind for s in apart},
        "roles": {s.index: s.role for s in apart},
        "facets": {s.index: facet for s in sentences if (facet := s.facet)},
        "ocr": [s.index for s in sentences if s.ocr],
        "places": list(places),
        "placeOf": place_of,
        "blocks": structure.blocks(document, language()),
        "keywords": [{"text": k.text, "sentences": list(k.sentences)} for k in keywords(text)],
    }


def _ranking(text: Text, summary: Summary, explain: bool) -> ReaderRanking:
    weights = scaled(summary.weights)
    pickable = text.document.pickable
    low, high = np.quantile(weights[pickable], [0.05, 0.99])
    heat = np.clip((weights - low) / max(high - low, 1e-9), 0, 1) * pickable
    ranking: ReaderRanking = {
        "weights": rounded(weights),
        "heat": np.round(heat * HEAT_LEVELS).astype(int).tolist(),
        "ranks": summary.ranks.tolist(),
        "ranked": int(pickable.sum()),
        "reasons": text.pipeline.lifts(summary.settings),
    }
    if explain:
        pos = summary.settings.pos
        ranking["terms"] = text.memo.get("main terms", pos, text.pipeline.terms(pos).main)
    return ranking
