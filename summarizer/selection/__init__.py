"""Which sentences fit the budget. Each entry maps a Task to a Selection."""

from collections.abc import Callable
from dataclasses import dataclass

from summarizer.arrays import Floats, Ints
from summarizer.selection.exact import exact
from summarizer.selection.greedy import greedy
from summarizer.selection.guide import Guide
from summarizer.selection.guided import GuidedPicker
from summarizer.selection.knapsack import Knapsack, Selection
from summarizer.selection.long import EXACT_PICKS, go_on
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
    guide: Callable[[], Guide | None]
    among: Callable[[Ints], Floats]
    originals: Callable[[], Ints]

    def picker(self) -> Picker:
        """MMR before its first step."""
        given = self.weights, self.similarity_to, self.knapsack, self.mmr_lambda
        return GuidedPicker(*given, guide) if (guide := self.guide()) else Picker(*given)


def _mmr(task: Task) -> Selection:
    picker = task.picker()
    steps = picker.select(EXACT_PICKS)
    if len(steps) >= EXACT_PICKS:
        steps += go_on(picker, task.among, task.originals())
    return Selection(steps)


SELECTIONS: dict[str, Entry[Callable[[Task], Selection]]] = {
    "top": Entry(lambda task: top(task.weights, task.knapsack)),
    "mmr": Entry(_mmr, uses=("mmr_lambda",)),
    "greedy": Entry(lambda task: greedy(task.objective(), task.knapsack), uses=("objective",)),
    "exact": Entry(
        lambda task: exact(task.objective(), task.knapsack, task.time_limit),
        uses=("objective", "time_limit"),
        limit=1000,
    ),
}
