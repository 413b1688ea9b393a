"""The Guide for a document: what the default's picks must do besides weighing much."""

import numpy as np

from summarizer.arrays import Floats, Ints, Mask
from summarizer.selection.guide import Groups, Guide
from summarizer.text.context import NOTHING
from summarizer.text.document import Document
from summarizer.text.facets import FACETS, Facet
from summarizer.text.language import LANGUAGES
from summarizer.text.terms import Terms
from summarizer.weight.features import Features

_FILE_BOOST, _PART_BOOST, _FACET_BOOST = 2, 1.5, 1.5
_PARTS_AFTER = {
    "paper": 8,
    "exposition": 4,
    "report": 2,
    "slides": 2,
    "meeting": 3,
    "minutes": 3,
}  # picks
_WANTED: dict[str, tuple[Facet, ...]] = {
    "paper": ("aim", "result"),
    "exposition": (),
    "report": ("aim", "proposal"),
    "slides": ("aim", "proposal", "result"),
    "meeting": ("decision", "action"),
    "minutes": ("decision", "action"),
}
_CONTENDERS = 50  # the heaviest sentences, whose facets are looked at
_FILLER = {
    "paper": 0.5,
    "exposition": 0.5,
    "report": 0.65,
    "slides": 0.6,
    "meeting": 0.6,
    "minutes": 0.4,
}
_REPEAT = 0.55
_THEME_BOOST, _MOST_THEMES = 3, 12
_LEAST_THEME, _NEARLY_ALL = 0.03, 0.8  # of the answers
_MOST_ITEMS, _MOST_LIST_WORDS = 5, 55


def guide(features: Features, weights: Floats, asked: bool = False) -> Guide:
    """With a question `asked`, only the answer matters, wherever it stands."""
    document = features.document
    shares = {genre: features.share(genre)[document.pickable].mean() for genre in _WANTED}
    genre = max(shares, key=shares.__getitem__)
    structured = sum(shares.values()) > 0.5
    groups = []
    if len(document.spans) > 1:
        groups.append(
            Groups("file", document.file_of, _FILE_BOOST if structured else 1, assured=True)
        )
    if structured:
        groups.append(Groups("part", features.parts.part, _PART_BOOST, _PARTS_AFTER[genre]))
        groups.append(Groups("facet", _facets(features, weights, genre), _FACET_BOOST, after=1))
    if all(nature.source.form == "answers" for nature in document.natures):
        groups.append(Groups("theme", _themes(features.terms), _THEME_BOOST, after=1))
    # News and speeches have their own fixed rules for leaning; talk and reviews lean out of habit.
    written = sum(map(features.share, ("paper", "exposition", "report", "slides"))) > 0.5
    minutes = features.share("minutes") > 0
    lead_in = features.lead_in & (written | minutes)
    pointer = written & document.cues["pointer"]
    ceremony = (minutes | (features.share("meeting") > 0)) & document.cues["ceremony"]
    ceremony &= ~(
        document.has_facet("decision") | document.has_facet("action") | document.cues["next_time"]
    )
    return Guide(
        np.where(written | minutes | document.cues["carried"], document.leans_on, NOTHING),
        _adds_to(document, features.parts.in_section),
        _foreign(document) | pointer | lead_in | ceremony,
        lead_in | ceremony,
        {lead: items for lead, items in document.lists.items() if _is_short(document, items)},
        () if asked else tuple(groups),
        _REPEAT if structured and not asked else 1,
        _FILLER[genre] if structured else 0,
        asked,
        keeps_whole=not ceremony.any(),
    )


def _is_short(document: Document, items: range) -> bool:
    lengths = document.words.lengths[items.start : items.stop]
    nested = any(item in document.lists for item in items[:_MOST_ITEMS])
    return len(items) <= _MOST_ITEMS and lengths.sum() <= _MOST_LIST_WORDS and not nested


def _facets(features: Features, weights: Floats, genre: str) -> Ints:
    """Only in an abstract is a method likely to be told in one sentence."""
    member = np.full(len(weights), -1)
    for index in np.argsort(-weights, kind="stable")[:_CONTENDERS].tolist():
        facet = features.document.sentences[index].facet
        if facet in _WANTED[genre] or (
            facet == "method" and features.parts.under["abstract"][index]
        ):
            member[index] = FACETS.index(facet)
    return member


def _themes(terms: Terms) -> Ints:
    """Answers that have the commonest term are one theme; so on among the rest.

    A term that nearly all have is the question's own, and tells none apart.
    """
    holds, member = terms.counts.sign(), np.full(len(terms.document), -1)
    size = terms.document.pickable.sum()
    telling = holds.sum(axis=0) < _NEARLY_ALL * size
    for _ in range(_MOST_THEMES if telling.any() else 0):
        counts = ((member < 0) @ holds) * telling
        if counts.max() < max(2, _LEAST_THEME * size):
            break
        term = int(counts.argmax())
        member[(member < 0) & (holds[:, [term]].toarray()[:, 0] > 0)] = term
    return member


def _adds_to(document: Document, in_section: Ints) -> Ints:
    """ "Moreover" may follow any pick of its section."""
    own = np.arange(len(document))
    start = own - np.where(in_section < 0, document.positions, in_section)
    return np.where(document.cues["adding"] & ~document.leaning, start, own)


def _foreign(document: Document) -> Mask:
    """The sentences that are in another language than most of their source."""
    scripts = np.array([document.cues[f"script_{code}"] for code in LANGUAGES])
    votes = [np.bincount(document.file_of, script & document.pickable) for script in scripts]
    main = np.argmax(votes, axis=0)[document.file_of]
    return np.asarray(scripts.any(axis=0) & ~scripts[main, np.arange(len(document))])
