"""The Guide for a document: what the default's picks must do besides weighing much."""

import numpy as np

from summarizer.arrays import Floats, Ints, Mask
from summarizer.selection.guide import Groups, Guide
from summarizer.text.context import NOTHING
from summarizer.text.document import Document
from summarizer.text.facets import FACETS, Facet
from summarizer.text.language import LANGUAGES
from summarizer.weight.features import Features

_FILE_BOOST, _PART_BOOST, _FACET_BOOST = 10, 1.5, 1.5
_PARTS_AFTER = {"paper": 8, "exposition": 4, "report": 2, "slides": 2, "meeting": 3}  # picks
_WANTED: dict[str, tuple[Facet, ...]] = {
    "paper": ("aim", "result"),
    "exposition": (),
    "report": ("aim", "proposal"),
    "slides": ("aim", "proposal", "result"),
    "meeting": ("decision", "action"),
}
_CONTENDERS = 50  # the heaviest sentences, whose facets are looked at
_FILLER = 0.5


def guide(features: Features, weights: Floats, asked: bool = False) -> Guide:
    """With a question `asked`, only the answer matters, wherever it stands."""
    document = features.document
    shares = {genre: features.share(genre)[document.pickable].mean() for genre in _WANTED}
    genre = max(shares, key=shares.__getitem__)
    structured = sum(shares.values()) > 0.5
    groups = []
    if len(document.spans) > 1:
        groups.append(Groups("file", document.file_of, _FILE_BOOST, after=1))
    if structured:
        groups.append(Groups("part", features.parts.part, _PART_BOOST, _PARTS_AFTER[genre]))
        groups.append(Groups("facet", _facets(document, weights, _WANTED[genre]), _FACET_BOOST, 1))
    # News and speeches have their own fixed rules for such openings; talk and reviews open so
    # out of habit.
    written = sum(map(features.share, ("paper", "exposition", "report", "slides"))) > 0.5
    return Guide(
        np.where(written, document.leans_on, NOTHING),
        _adds_to(document, features.parts.in_section),
        _foreign(document) | (written & document.cues["pointer"]),
        () if asked else tuple(groups),
        _FILLER if structured else 0,
    )


def _facets(document: Document, weights: Floats, wanted: tuple[Facet, ...]) -> Ints:
    member = np.full(len(document), -1)
    for index in np.argsort(-weights, kind="stable")[:_CONTENDERS].tolist():
        if (facet := document.sentences[index].facet) in wanted:
            member[index] = FACETS.index(facet)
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
