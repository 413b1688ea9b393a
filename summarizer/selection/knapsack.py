"""What every selection is given, and what it returns. Selections see arrays, never text."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from summarizer.arrays import Ints, Mask
from summarizer.messages import Message

Naming = Callable[[int], Message]


def by_index(index: int) -> Message:
    return Message("numbered_sentence", n=index)


@dataclass(frozen=True, eq=False)
class Knapsack:
    """Take the `pinned`, and any of the `allowed`, with `costs` adding up to at most `capacity`."""

    costs: Ints
    capacity: int
    allowed: Mask
    pinned: tuple[int, ...] = ()

    @property
    def room(self) -> int:
        """The capacity that the pins leave."""
        return self.capacity - int(self.costs[list(self.pinned)].sum())

    def candidates(self) -> Mask:
        """A new mask of the sentences that could join the pins."""
        candidates = self.allowed & (self.costs <= self.room)
        candidates[list(self.pinned)] = False
        return candidates

    @cached_property
    def holds_all(self) -> bool:
        return bool(self.costs[self.candidates()].sum() <= self.room)

    @cached_property
    def counts_sentences(self) -> bool:
        return bool(np.all(self.costs == 1))


@dataclass(frozen=True)
class Step:
    """One pick and why it was made.

    `score` is what won the step: the weight (scaled to at most 1), MMR's score, or the gain
    in the objective. Under MMR, `redundancy` is the similarity to the closest earlier pick,
    and `repeats` is that pick. Under a Guide, a sentence may be taken as the `context_of`
    another, and `fills` names the groups ("file", "part", "facet") that it is the first of.
    """

    index: int
    score: float
    pinned: bool = False
    redundancy: float = 0.0
    repeats: int | None = None
    context_of: int | None = None
    fills: tuple[str, ...] = ()
    is_gain: bool = False

    def reason(self, name: Naming = by_index) -> Message:
        """`name` says what to call another sentence."""
        if self.pinned:
            return Message("picked_pinned")
        if self.context_of is not None:
            return Message("picked_as_context", of=name(self.context_of))
        if self.is_gain:
            return Message("picked_gain", gain=self.score)
        said = Message("picked_best", score=self.score)
        if self.repeats is not None:
            nearest = name(self.repeats)
            said = Message("picked_despite", said=said, overlap=self.redundancy, nearest=nearest)
        for group in self.fills[:1]:
            said = Message("picked_first_of", said=said, group=Message(f"group_{group}"))
        return said

    @property
    def why(self) -> str:
        return self.reason().text()


@dataclass(frozen=True)
class Selection:
    """The picks in order. With an objective, no selection can exceed `upper_bound`."""

    steps: list[Step]
    value: float | None = None
    upper_bound: float | None = None
