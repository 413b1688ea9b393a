"""Selections that go by weight: the top sentences, and MMR."""

from collections.abc import Callable

import numpy as np

from summarizer.arrays import Floats, Mask, scaled
from summarizer.selection.knapsack import Knapsack, Selection, Step


def _candidates(weights: Floats, knapsack: Knapsack) -> Mask:
    """Under a length budget that the others can fill, a sentence of weight 0 is not padded in."""
    candidates = knapsack.candidates()
    worthy = candidates & (weights > 0)
    enough = not knapsack.counts_sentences and knapsack.costs[worthy].sum() > knapsack.room
    return worthy if enough else candidates


def top(weights: Floats, knapsack: Knapsack) -> Selection:
    """Fill the budget in order of weight, skipping what does not fit."""
    importance = scaled(weights)
    steps = [Step(i, float(importance[i]), pinned=True) for i in knapsack.pinned]
    room = knapsack.room
    order = np.argsort(-importance, kind="stable")
    order = order[_candidates(weights, knapsack)[order]]
    for index, cost in zip(order.tolist(), knapsack.costs[order].tolist(), strict=True):
        if cost <= room:
            steps.append(Step(index, float(importance[index])))
            room -= cost
    return Selection(steps)


class Redundancy:
    """Each sentence's greatest similarity to the picks so far, and the pick that gives it."""

    def __init__(self, size: int, similarity_to: Callable[[int], Floats]) -> None:
        self.similarity_to = similarity_to
        self.amount = np.zeros(size)
        self.nearest = np.full(size, -1)

    def add(self, pick: int) -> None:
        similarity = self.similarity_to(pick)
        self.nearest[similarity > self.amount] = pick
        np.maximum(self.amount, similarity, out=self.amount)


def mmr_scores(importance: Floats, redundancy: Floats, mmr_lambda: float) -> Floats:
    """λ·importance − (1−λ)·redundancy"""
    return mmr_lambda * importance - (1 - mmr_lambda) * redundancy


class Picker:
    """Maximal marginal relevance (Carbonell & Goldstein 1998), one pick at a time.

    Weights are divided by their maximum and `similarity_to(i)` runs from 0 to 1, so both
    terms are on one scale. λ = 1 gives the picks of `top`.

    Departures: at λ = 0, ties go to the heavier sentence, so the first pick is still the
    most important. Below λ = 1, a copy of a pick is taken only when nothing else is left.

    To replay a selection, `add` its steps in order.
    """

    def __init__(
        self,
        weights: Floats,
        similarity_to: Callable[[int], Floats],
        knapsack: Knapsack,
        mmr_lambda: float,
    ) -> None:
        self.importance = scaled(weights)
        self.redundancy = Redundancy(len(weights), similarity_to)
        self.knapsack, self.mmr_lambda = knapsack, mmr_lambda
        self.candidates = _candidates(weights, knapsack)  # not picked, and short enough
        self.room = knapsack.capacity
        self.picks: list[int] = []

    def worth(self) -> Floats:
        """The importance that MMR's formula sees at this step."""
        return self.importance

    def scores(self) -> Floats:
        return mmr_scores(self.worth(), self.redundancy.amount, max(self.mmr_lambda, 1e-7))

    def running(self) -> Mask:
        """The candidates among which the best score wins this step. With none, MMR stops."""
        new = self.candidates
        if self.mmr_lambda < 1:
            new = new & (self.redundancy.amount < 1)
        return self.candidates if self.knapsack.counts_sentences and not new.any() else new

    def standing(self) -> Mask:
        """The sentences that would bring no other along."""
        return self.candidates

    def why_out(self, index: int) -> str | None:
        """Why a sentence that fits is not running, where that is not plain MMR's doing."""
        return None

    def add(self, index: int) -> None:
        self.redundancy.add(index)
        self.admit([index])

    def admit(self, picks: list[int]) -> None:
        """Count picks in, but for what they do to the redundancy."""
        self.picks += picks
        self.room -= int(self.knapsack.costs[picks].sum())
        self.candidates[picks] = False
        self.candidates &= self.knapsack.costs <= self.room

    def take(self, index: int, score: float) -> list[Step]:
        """Add the winner of a step, and say why."""
        return [self.step(index, score)]

    def step(self, index: int, score: float) -> Step:
        nearest = int(self.redundancy.nearest[index])
        redundancy = float(self.redundancy.amount[index])
        self.add(index)
        pinned = index in self.knapsack.pinned
        return Step(index, score, pinned, redundancy, nearest if nearest >= 0 else None)

    def select(self, most: int | None = None) -> list[Step]:
        """The pins, and then the winner of each step until the budget is full or `most` are in."""
        steps = [self.step(pin, float(self.scores()[pin])) for pin in self.knapsack.pinned]
        while (most is None or len(steps) < most) and (running := self.running()).any():
            scores = self.scores()
            index = int(np.where(running, scores, -np.inf).argmax())
            steps += self.take(index, float(scores[index]))
        return steps
