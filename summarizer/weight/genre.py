"""What kind of text each source is, judged from its own words: that decides where its point lies."""

from typing import NamedTuple

import numpy as np

from summarizer.arrays import Floats, Mask
from summarizer.text.document import Document


class Genre(NamedTuple):
    """Shares that sum to 1.

    A `speech` builds up to its point, and `news` opens with it. `personal` text, such as reviews,
    essays and a survey's answers, keeps it in no set place, and nor does a `meeting`. A `paper`
    has an introduction and a conclusion. The rest is `exposition`: reports, articles, decks, laws.
    """

    paper: float = 0
    exposition: float = 0
    personal: float = 0
    meeting: float = 0
    news: float = 0
    speech: float = 0


def genres(document: Document) -> list[Genre]:
    """One for each of `document.spans`. Sources that show no form are judged together."""
    natures = [document.sentences[start].nature for start, _ in document.spans]
    plain = np.array([n.source.form == "text" and not n.meeting for n in natures])
    among = document.pickable & plain[document.file_of]
    prose = _by_wording(document, among, plain.sum()) if among.any() else Genre(exposition=1)
    found = []
    for nature in natures:
        if nature.meeting:
            genre = Genre(meeting=1)
        elif nature.source.form == "answers":
            genre = Genre(personal=1)
        elif nature.source.form == "slides":
            genre = Genre(exposition=1)
        elif nature.scholarly and prose.speech < 0.5:
            genre = Genre(paper=1) if _has_chapters(document) else _as_paper(prose)
        else:
            genre = prose
        found.append(genre)
    return found


def _has_chapters(document: Document) -> bool:
    return len(document.outline) >= 4 * len(document.spans)


def _as_paper(genre: Genre) -> Genre:
    return genre._replace(paper=genre.exposition, exposition=0)


def _by_wording(document: Document, among: Mask, sources: int) -> Genre:
    """Each kind takes its part of what those before it leave."""

    def ramp(value: float, low: float, high: float) -> float:
        return min(max((value - low) / (high - low), 0), 1)

    def rate(cue: Mask | Floats) -> float:
        return float(np.mean(cue[among]))

    cues = document.cues
    speech = ramp(rate(cues["addressing"] & ~cues["quoting"]), 0.06, 0.2)
    short = 1 - ramp(float(among.sum() / sources), 80, 200)
    news = (1 - speech) * ramp(rate(cues["reporting"]), 0.04, 0.12) * short
    personal = (1 - speech - news) * ramp(rate(cues["personal"]), 0.1, 0.25)
    return Genre(0, 1 - speech - news - personal, personal, 0, news, speech)
