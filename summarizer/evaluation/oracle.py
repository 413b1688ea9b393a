"""The oracle: the extract with the highest ROUGE-N recall within the budget."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from summarizer.arrays import Ints, ranges
from summarizer.evaluation.rouge import flat, ngrams, sentence_tokens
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
    texts = [flat(sentence_tokens(reference, document.language)) for reference in references]
    numbers = {token: number for number, token in enumerate(dict.fromkeys(flat(texts)), 1)}
    counted = [(gram, count) for text in texts for gram, count in ngrams(text, n).items()]
    # An n-gram is one integer, with its tokens' numbers as digits. Any other token is 0.
    places = (len(numbers) + 1) ** np.arange(n)
    digits = np.array([[numbers[token] for token in gram] for gram, _ in counted], np.int64)
    wanted, gram_of_column = np.unique(digits.reshape(-1, n) @ places, return_inverse=True)
    tokens, owners = _numbered(document, numbers)
    starts = np.arange(max(len(tokens) - n + 1, 0))
    grams = tokens[starts[:, None] + np.arange(n)] @ places
    found = np.isin(grams, wanted) & (owners[starts] == owners[starts + n - 1])
    shape = len(document), len(wanted)
    amounts = count_matrix(owners[starts[found]], np.searchsorted(wanted, grams[found]), shape)
    caps = np.array([count for _, count in counted], float)
    return Saturating(amounts[:, gram_of_column], caps, np.full(len(caps), 1 / max(caps.sum(), 1)))


def _numbered(document: Document, numbers: dict[str, int]) -> tuple[Ints, Ints]:
    """The number of each of the document's ROUGE tokens, and the sentence that it is in."""
    words = document.words
    tokens_of = document.rules.rouge_tokens(words)
    sizes = np.array(list(map(len, tokens_of)), np.int64)
    every = np.array([numbers.get(token, 0) for token in flat(tokens_of)], np.int64)
    tokens = every[ranges((sizes.cumsum() - sizes)[words.ids], sizes[words.ids])]
    return tokens, np.repeat(words.owners, sizes[words.ids])


def oracle(
    document: Document,
    references: str | Sequence[str],
    task: Settings,
    n: int = 2,
    selection: str = "greedy",
) -> Summary:
    """The best extract that "greedy" or "exact" selection finds. Its `value` is the recall.

    It keeps to the length, the marks, the pages and the sections of `task`.
    """
    settings = replace(task, selection=selection)
    objective = recall_objective(document, as_texts(references), n)
    problem = settings.knapsack(document)
    if selection == "exact":
        chosen = exact(objective, problem, settings.time_limit)
    else:
        chosen = greedy(objective, problem)
    alone = objective.gains(objective.state(()), np.arange(len(document)))
    return Summary(document, settings, alone, chosen.steps, chosen.value, chosen.upper_bound)
