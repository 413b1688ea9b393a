"""Monotone submodular functions, in the few shapes that every objective here is made of.

A function keeps what it knows of a set S in a state vector, so that the gain of one more
sentence does not need S again.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import reduce

import numpy as np
from scipy import sparse

from summarizer.arrays import Floats, Ints, ranges
from summarizer.similarity.matrix import Similarity


class Objective(ABC):
    """F(S), with F(∅) = 0. The state of the empty set is `width` zeros."""

    width: int
    costly = False  # whether gains take so long that greedy should do no extra search

    @abstractmethod
    def add(self, state: Floats, index: int) -> Floats:
        """The state of S ∪ {index}."""

    @abstractmethod
    def total(self, state: Floats) -> float:
        """F(S)"""

    @abstractmethod
    def gains(self, state: Floats, indices: Ints) -> Floats:
        """F(S ∪ {j}) − F(S) for each j of `indices`, none of which is in S."""

    def first_gains(self, state: Floats, indices: Ints) -> Floats:
        """Upper bounds on `gains`, for functions that have cheaper ones than the gains."""
        return self.gains(state, indices)

    def state(self, indices: Iterable[int]) -> Floats:
        return reduce(self.add, indices, np.zeros(self.width))

    def value(self, indices: Iterable[int]) -> float:
        return self.total(self.state(indices))


class Saturating(Objective):
    """Σₖ worthₖ · min(Σ_{j∈S} amountsⱼₖ, capₖ). The state is the inner sum, capped."""

    def __init__(self, amounts: Floats | sparse.csr_array, caps: Floats, worth: Floats) -> None:
        self.amounts, self.caps, self.worth = amounts, caps, worth
        self.width = len(caps)

    def add(self, state: Floats, index: int) -> Floats:
        if isinstance(self.amounts, np.ndarray):
            return np.minimum(state + self.amounts[index], self.caps)
        row = slice(self.amounts.indptr[index], self.amounts.indptr[index + 1])
        columns, state = self.amounts.indices[row], state.copy()
        state[columns] = np.minimum(state[columns] + self.amounts.data[row], self.caps[columns])
        return state

    def total(self, state: Floats) -> float:
        return float(self.worth @ state)

    def gains(self, state: Floats, indices: Ints) -> Floats:
        if isinstance(self.amounts, np.ndarray):
            rows = self.amounts[indices]
            return np.minimum(rows, self.caps - state, out=rows) @ self.worth
        # Slicing a sparse matrix costs several times as much as gathering its entries here.
        starts = self.amounts.indptr[indices]
        lengths = self.amounts.indptr[indices + 1] - starts
        owners = np.repeat(np.arange(len(indices)), lengths)
        entries = ranges(starts, lengths)
        columns = self.amounts.indices[entries]
        added = np.minimum(self.amounts.data[entries], self.caps[columns] - state[columns])
        return np.bincount(owners, added * self.worth[columns], len(indices)).astype(float)


class Diversity(Objective):
    """Σₖ √(Σ_{j∈S∩Pₖ} rewardⱼ) over clusters Pₖ. The state is the sum under each root."""

    def __init__(self, cluster: Ints, rewards: Floats) -> None:
        self.cluster, self.rewards = cluster, rewards
        self.width = int(cluster.max()) + 1

    def add(self, state: Floats, index: int) -> Floats:
        state = state.copy()
        state[self.cluster[index]] += self.rewards[index]
        return state

    def total(self, state: Floats) -> float:
        return float(np.sqrt(state).sum())

    def gains(self, state: Floats, indices: Ints) -> Floats:
        before = state[self.cluster[indices]]
        return np.sqrt(before + self.rewards[indices]) - np.sqrt(before)


class FacilityLocation(Objective):
    """Σᵢ worthᵢ · max_{j∈S} wᵢⱼ. The state is each sentence's best match in S."""

    def __init__(self, similarity: Similarity, worth: Floats) -> None:
        self.similarity, self.worth = similarity, worth
        self.width = len(worth)
        self.costly = self.width > 1000

    def add(self, state: Floats, index: int) -> Floats:
        return np.maximum(state, self.similarity.rows(np.array([index]))[0])

    def total(self, state: Floats) -> float:
        return float(self.worth @ state)

    def gains(self, state: Floats, indices: Ints) -> Floats:
        rows = self.similarity.rows(indices)
        rows -= state
        return np.maximum(rows, 0, out=rows) @ self.worth

    def first_gains(self, state: Floats, indices: Ints) -> Floats:
        return self.similarity.dot(self.worth)[indices]


class Sum(Objective):
    """The sum of two objectives. The state is theirs, end to end."""

    def __init__(self, first: Objective, second: Objective) -> None:
        self.first, self.second = first, second
        self.width = first.width + second.width

    def add(self, state: Floats, index: int) -> Floats:
        a, b = self._split(state)
        return np.concatenate([self.first.add(a, index), self.second.add(b, index)])

    def total(self, state: Floats) -> float:
        a, b = self._split(state)
        return self.first.total(a) + self.second.total(b)

    def gains(self, state: Floats, indices: Ints) -> Floats:
        a, b = self._split(state)
        return self.first.gains(a, indices) + self.second.gains(b, indices)

    def _split(self, state: Floats) -> tuple[Floats, Floats]:
        return state[: self.first.width], state[self.first.width :]
