"""Which sentences fit the budget. Each entry maps a Task to a Selection."""

from collections.abc import Callable
from dataclasses import dataclass

from summarizer.arrays import Floats
from summarizer.selection.exact import exact
from summarizer.selection.greedy import greedy
from summarizer.selection.knapsack import Knapsack, Selection
from summarizer.selection.ranked import Picker, top
from summarizer.selection.submodular import Objective
from summarizer.table import Entry


@dataclass(frozen=True)
class Task:
    """What a selection may use. The functions do their work only when they are called."""

    weights: Floats
    knapsack: Knapsack
    similarity_to: Callable[[int], Floats]
    objective: Callable[[], Objective]
    mmr_lambda: float
    time_limit: float

    def picker(self) -> Picker:
        """MMR before its first step."""
        return Picker(self.weights, self.similarity_to, self.knapsack, self.mmr_lambda)


SELECTIONS: dict[str, Entry[Callable[[Task], Selection]]] = {
    "top": Entry(lambda task: top(task.weights, task.knapsack)),
    "mmr": Entry(lambda task: Selection(task.picker().select()), uses=("mmr_lambda",)),
    "greedy": Entry(lambda task: greedy(task.objective(), task.knapsack), uses=("objective",)),
    "exact": Entry(
        lambda task: exact(task.objective(), task.knapsack, task.time_limit),
        uses=("objective", "time_limit"),
        limit=1000,
    ),
}
