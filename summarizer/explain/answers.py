"""Which of a table's answers each pick stands for."""

import numpy as np

from summarizer.pipeline import Pipeline
from summarizer.summary import Summary

_ALIKE = 0.1  # an answer that is less like every pick is stood for by none


def stands_for(summary: Summary, pipeline: Pipeline | None = None) -> dict[int, list[int]]:
    """For the index of each pick that is an answer, rows of its own file, in order.

    A pick stands for its own row. Any other answer goes to the pick that is most like one of its
    sentences, by the summary's similarity. The document's `pipeline` saves measuring that again.
    """
    picks = [sentence for sentence in summary.sentences if sentence.row]
    if not picks:
        return {}
    document = summary.document
    similarity_to = (pipeline or Pipeline(document)).similarity_to(summary.settings)
    likeness, nearest = np.zeros(len(document)), np.zeros(len(document), int)
    for pick in picks:
        row = similarity_to(pick.index) * (document.source_of == pick.document)
        nearest[row > likeness] = pick.index
        likeness = np.maximum(likeness, row)
    found = {pick.index: [pick.row or 0] for pick in picks}
    placed = {(pick.document, pick.row) for pick in picks}
    alike = np.flatnonzero((likeness >= _ALIKE) & document.pickable)
    for index in alike[np.argsort(-likeness[alike], kind="stable")].tolist():
        sentence = document.sentences[index]
        if sentence.row and (sentence.document, sentence.row) not in placed:
            placed.add((sentence.document, sentence.row))
            found[int(nearest[index])].append(sentence.row)
    return {index: sorted(rows) for index, rows in found.items()}
