"""What the learned weight sees of each sentence. Nothing here depends on the subject."""

import numpy as np
from scipy.sparse import csc_array

from summarizer.arrays import Floats, Mask
from summarizer.similarity.matrix import Similarity
from summarizer.text.document import Document
from summarizer.text.terms import Terms, sentence_frequency
from summarizer.weight.cues import cues
from summarizer.weight.genre import genre
from summarizer.weight.spectral import degree

_PARTS = 10
_LEAD_INS = (":", "：", "--", "—")
_PADDING = 8  # words added to a length before dividing by it, or tiny sentences would win


def features(terms: Terms, graph: Similarity) -> dict[str, Floats]:
    """Named columns with a number for each sentence. learned.toml says what each means."""
    document = terms.document
    cue = cues(document.words)
    kind = genre(document, cue)
    lengths = document.words.lengths
    earlier, later = document.positions, _later(document)
    reach = 1 + (earlier + later + 1) / 20
    opening, closing = np.exp(-earlier / reach), np.exp(-later / reach)

    pairs, has_term = terms.bigrams
    digit = np.array([word.surface[0].isdigit() for word in document.words.vocabulary], bool)
    amounts = {
        "recurring": pairs @ (_other_parts(pairs) * has_term),
        "key_terms": terms.counts.sign() @ np.log(sentence_frequency(terms.counts)),
        "echoes_opening": _echo(pairs, opening),
        "echoes_closing": _echo(pairs, closing),
        "echoes_aim": _echo(pairs, cue["aim"] / 2),
        "digits": document.words.count(digit),
    }
    measures = {name: amount / (lengths + _PADDING) for name, amount in amounts.items()}
    measures["central"] = degree(graph)
    like_first = graph.dot((earlier == 0) * 1.0)
    like_first[earlier == 0] = like_first.max()
    # Among several news reports, what they share says more than where it stands.
    alone = len(document.sources) == 1
    lead = kind.news if alone else kind.news / 2
    return {
        **{name: _standard(measure, document.pickable) for name, measure in measures.items()},
        **{name: cue[name] for name in ("aim", "finding", "we", "detail", "caption")},
        "long": np.clip(np.log((lengths + 1) / 40), 0, 2),
        "short": np.clip((8 - lengths) / 4, 0, 1),
        "leaning": cue["leaning"] * (earlier > 0) * (1 - cue["aim"] / 2) * (1 - lead / 2),
        "lead_in": np.array([s.text.endswith(_LEAD_INS) for s in document.sentences], float),
        "isolated": (measures["central"] == 0) * (1 - lead),
        "first": (earlier == 0) * (kind.exposition + kind.news / 2) * alone,
        "opening": opening * kind.exposition,
        "closing": closing * kind.exposition,
        "news_lead": -np.log1p(earlier / 8) * lead,
        "news_topic": _standard(like_first, document.pickable) * kind.news * alone,
        "speech_end": (closing + earlier / (earlier + later + 1)) * kind.speech,
        "appeal": cue["appeal"] * (kind.speech + kind.exposition / 2),
    }


def _later(document: Document) -> Floats:
    """How many pickable sentences come later in the same source."""
    sizes = np.bincount(document.source_of, document.pickable)[document.source_of]
    return np.maximum(sizes - 1 - document.positions, 0)


def _other_parts(pairs: csc_array) -> Floats:
    """For each pair of words: in how many tenths of the text it occurs, less one."""
    part = pairs.indices * _PARTS // pairs.shape[0]
    moves_on = np.append(0, np.cumsum(part[1:] != part[:-1]))
    return (moves_on[pairs.indptr[1:] - 1] - moves_on[pairs.indptr[:-1]]).astype(float)


def _echo(pairs: csc_array, passage: Floats) -> Floats:
    """How many of each sentence's pairs other sentences of the passage have too.

    `passage` says how far each sentence belongs to it, from 0 to 1.
    """
    elsewhere = np.repeat(passage @ pairs, np.diff(pairs.indptr)) - passage[pairs.indices]
    return np.bincount(pairs.indices, np.minimum(elsewhere, 1), len(passage)).astype(float)


def _standard(values: Floats, among: Mask) -> Floats:
    """Standard scores within this text, cut off at ±3."""
    spread = values[among].std()
    if spread < 1e-9:
        return np.zeros(len(values))
    return np.clip((values - values[among].mean()) / spread, -3, 3)
