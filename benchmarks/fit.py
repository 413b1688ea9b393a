"""Fit the learned weight, and score it on documents that the fit has not seen.

python -m benchmarks.fit DATA [--write]
"""

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Callable
from pathlib import Path

import numpy as np
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.corpora import MEETINGS
from benchmarks.examples import Example, examples
from summarizer.arrays import Floats
from summarizer.evaluation.tables import markdown
from summarizer.weight.learned import FITTED, MODEL, Model, Table, completed, fitted
from summarizer.weight.phrases import LEXICON, Lexicon

FITTED_GENRES = len(FITTED)
FOLDS = 4
RIDGE, PAIR_RIDGE, LEXICON_RIDGE = 0.003, 1e-5, 1e-5
MEETING_RIDGE = 0.002
MEETING_SCALE = 2  # for log-odds to weigh against redundancy as the other scores do
OWN = 0.7  # how freely a genre departs from the coefficients that all share
LEAST_DOCUMENTS = 8  # whose references use a word or a pair, for it to be in the lexicon
LEAST_WORTH = 0.1
UNUSED_SAMPLE = 8  # of the pairs that no reference uses, one in so many stands for all


def says(sample: list[Example]) -> Floats:
    """How much each example counts: every corpus the same."""
    sizes = Counter(example.corpus for example in sample)
    return np.array([1 / sizes[example.corpus] for example in sample]) / len(sizes)


def genre_of(example: Example) -> Floats:
    return np.asarray(example.features.genre[:FITTED_GENRES, 0])


def by_genre(flat: Floats) -> Floats:
    """Features × genres, from a row that all share and a row of departures for each genre."""
    rows = flat.reshape(FITTED_GENRES + 1, -1)
    return (rows[0] + OWN * rows[1:]).T


def flat_gradient(gradient: Floats) -> Floats:
    return np.concatenate([gradient.sum(axis=1), OWN * gradient.T.ravel()])


def least(loss_and_gradient: Callable[[Floats], tuple[float, Floats]], size: int) -> Floats:
    options = {"maxiter": 150}
    return np.asarray(
        minimize(loss_and_gradient, np.zeros(size), jac=True, method="L-BFGS-B", options=options).x
    )


def as_table(names: list[str], coefficients: Floats) -> Table:
    return dict(zip(names, coefficients.round(2) + 0.0, strict=True))


def entries(example: Example, chosen: Floats) -> list[list[tuple[str, str]]]:
    """The three entries of the lexicon that each of the chosen pairs could have."""
    pairs, lemmas = example.features.terms.pairs, list(example.document.words.lemma_numbers)
    both = zip(pairs.left[chosen].tolist(), pairs.right[chosen].tolist(), strict=True)
    return [[(lemmas[a], ""), ("", lemmas[b]), (lemmas[a], lemmas[b])] for a, b in both]


def fit_pairs(sample: list[Example]) -> tuple[Table, Lexicon]:
    """Logistic regression on whether a reference uses a pair of words."""
    names = list(fitted("pairs"))
    users: dict[tuple[str, str], set[tuple[str, int]]] = defaultdict(set)
    rows, genres, targets, counts, listed = [], [], [], [], []
    for example, say in zip(sample, says(sample), strict=True):
        used, columns = example.used, example.features.pair_columns()
        chosen = np.flatnonzero((used > 0) | (np.arange(len(used)) % UNUSED_SAMPLE == 0))
        rows.append(np.column_stack([columns[name][chosen] for name in names]))
        genres.append(np.tile(genre_of(example), (len(chosen), 1)))
        targets.append(used[chosen])
        counts.append(np.where(used[chosen] > 0, 1, UNUSED_SAMPLE) * say / (used.sum() + 10))
        listed += entries(example, chosen)
        for entry in (e for three in entries(example, np.flatnonzero(used)) for e in three):
            users[entry].add((example.corpus, example.number))
    common = (entry for entry, found in users.items() if len(found) >= LEAST_DOCUMENTS)
    known = sorted(entry for entry in common if not any(map(str.isdigit, "".join(entry))))
    number = {entry: k for k, entry in enumerate(known)}
    cells = [(i, number[e]) for i, three in enumerate(listed) for e in three if e in number]
    holds = sparse.csr_array((np.ones(len(cells)), np.transpose(cells)), (len(listed), len(known)))
    x, genre, target, count = map(np.concatenate, (rows, genres, targets, counts))
    size = (FITTED_GENRES + 1) * len(names)
    stretch = 10  # the lexicon's entries are rare, and would converge slowly without it

    def loss_and_gradient(flat: Floats) -> tuple[float, Floats]:
        ridge = np.append(PAIR_RIDGE * flat[:size], LEXICON_RIDGE * stretch**2 * flat[size:])
        logits = np.einsum("ij,ij->i", x @ by_genre(flat[:size]), genre)
        logits += holds @ flat[size:] * stretch
        loss = count @ (np.logaddexp(0, logits) - target * logits) + ridge @ flat / 2
        error = count * (expit(logits) - target)
        dense = flat_gradient(x.T @ (genre * error[:, None]))
        return loss, np.append(dense, error @ holds * stretch) + ridge

    best = least(loss_and_gradient, size + len(known))
    worths = zip(known, (best[size:] * stretch).round(1).tolist(), strict=True)
    lexicon = {entry: worth for entry, worth in worths if abs(worth) > LEAST_WORTH}
    return as_table(names, by_genre(best[:size])), lexicon


def fit_sentences(sample: list[Example], model: Model) -> Table:
    """ListNet (Cao et al. 2007): within each document, the softmax of the scores should match
    the sentences' shares of the merit.
    """
    names = list(fitted("fitted"))
    sample = [example for example in sample if example.merit.any()]
    say = says(sample)
    owner = np.repeat(np.arange(len(sample)), [len(example.merit) for example in sample])
    x = np.vstack([example.rows(model, names) for example in sample])
    genre = np.array(list(map(genre_of, sample)))[owner]
    target = np.concatenate([e.merit / e.merit.sum() for e in sample]) * say[owner]

    def loss_and_gradient(flat: Floats) -> tuple[float, Floats]:
        scores = np.einsum("ij,ij->i", x @ by_genre(flat), genre)
        totals = np.bincount(owner, np.exp(scores))
        loss = say @ np.log(totals) - target @ scores + RIDGE * flat @ flat / 2
        error = np.exp(scores) * (say / totals)[owner] - target
        return loss, flat_gradient(x.T @ (genre * error[:, None])) + RIDGE * flat

    return as_table(names, by_genre(least(loss_and_gradient, (FITTED_GENRES + 1) * len(names))))


def fit_meetings(sample: list[Example], model: Model) -> Floats:
    """Logistic regression on whether the annotators marked a sentence: ROUGE says little here."""
    names = list(fitted("fitted"))
    marked = [(example, example.marked) for example in sample if example.marked is not None]
    x = np.vstack([example.rows(model, names) for example, _ in marked])
    x = np.column_stack([x, np.ones(len(x))])
    target = np.concatenate([marks[example.fits] for example, marks in marked])

    def loss_and_gradient(flat: Floats) -> tuple[float, Floats]:
        logits = x @ flat
        loss = np.mean(np.logaddexp(0, logits) - target * logits) + MEETING_RIDGE * flat @ flat / 2
        return loss, x.T @ (expit(logits) - target) / len(x) + MEETING_RIDGE * flat

    return (MEETING_SCALE * least(loss_and_gradient, x.shape[1])[:-1]).round(2) + 0.0


def fit(sample: list[Example]) -> Model:
    """The model without its fixed coefficients."""
    sample = [example for example in sample if genre_of(example).sum() > 0.5]
    model = Model(*fit_pairs(sample), {})
    pairs_only = completed(*model)
    sentences = fit_sentences([e for e in sample if e.corpus != MEETINGS], pairs_only)
    for row, coefficient in zip(sentences.values(), fit_meetings(sample, pairs_only), strict=True):
        row[FITTED.index("meeting")] = coefficient
    return model._replace(sentences=sentences)


def held_out(everything: list[Example]) -> dict[str, float]:
    """Each figure's mean, every document being scored by a fit on the other folds."""
    scores = defaultdict(list)
    for fold in range(FOLDS):
        model = fit([example for example in everything if example.number % FOLDS != fold])
        model = completed(*model)
        for example in everything:
            for name, score in example.scores(model) if example.number % FOLDS == fold else ():
                scores[name].append(score)
    return {name: float(np.mean(found)) for name, found in scores.items()}


def write(model: Model) -> None:
    text, mark, fixed = MODEL.read_text(encoding="utf-8").partition("\n[fixed.")
    for name, row in (model.pairs | model.sentences).items():
        numbers = row.tolist()
        text = re.sub(rf"^{name} = \[.*?\]", f"{name} = {numbers}", text, flags=re.MULTILINE)
    MODEL.write_text(text + mark + fixed, encoding="utf-8")
    lines = (f"{left}\t{right}\t{worth}\n" for (left, right), worth in model.lexicon.items())
    LEXICON.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with corpora/")
    parser.add_argument("--write", action="store_true", help="update the model, and score nothing")
    args = parser.parse_args()
    loaded = list(examples(args.data))
    if args.write:
        write(fit(loaded))
    else:
        rows = [[name, f"{mean:.1f}"] for name, mean in held_out(loaded).items()]
        print(markdown([["unseen documents", "percent"], *rows]))
