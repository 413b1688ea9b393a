"""The oracle: the extract with the highest ROUGE-N recall within the budget."""

from collections.abc import Sequence

import numpy as np

from summarizer.budget import Budget, knapsack
from summarizer.evaluation.rouge import flat, ngrams, sentence_tokens, tokens_by_sentence
from summarizer.methods import Settings
from summarizer.selection.exact import exact
from summarizer.selection.greedy import greedy
from summarizer.selection.submodular import Saturating
from summarizer.summary import Summary
from summarizer.text.document import Document, as_texts
from summarizer.text.terms import count_matrix


def recall_objective(document: Document, references: Sequence[str], n: int = 2) -> Saturating:
    """Pooled ROUGE-N recall is Σ min(count in the summary, count in a reference), over each
    reference's n-grams, so it is submodular (Lin & Bilmes 2011, section 3).

    Departure: n-grams that would straddle two picked sentences are not counted.
    """
    columns: dict[tuple[str, ...], list[int]] = {}
    caps: list[int] = []
    for reference in references:
        for gram, count in ngrams(flat(sentence_tokens(reference, document.language)), n).items():
            columns.setdefault(gram, []).append(len(caps))
            caps.append(count)
    cells = [
        (row, column)
        for row, tokens in enumerate(tokens_by_sentence(document.words, document.language))
        for gram in ngrams(tokens, n).elements()
        for column in columns.get(gram, ())
    ]
    rows, cols = np.array(cells, np.int64).reshape(-1, 2).T
    amounts = count_matrix(rows, cols, (len(document), len(caps)))
    return Saturating(amounts, np.array(caps, float), np.full(len(caps), 1 / max(sum(caps), 1)))


def oracle(
    document: Document,
    references: str | Sequence[str],
    budget: Budget,
    n: int = 2,
    selection: str = "greedy",
    pin: tuple[int, ...] = (),
    exclude: tuple[int, ...] = (),
) -> Summary:
    """The best extract that "greedy" or "exact" selection finds. Its `value` is the recall."""
    settings = Settings(budget=budget, pin=pin, exclude=exclude, selection=selection)
    objective = recall_objective(document, as_texts(references), n)
    problem = knapsack(document, budget, pin, exclude)
    if selection == "exact":
        chosen = exact(objective, problem, settings.time_limit)
    else:
        chosen = greedy(objective, problem)
    alone = objective.gains(objective.state(()), np.arange(len(document)))
    return Summary(document, settings, alone, chosen.steps, chosen.value, chosen.upper_bound)
