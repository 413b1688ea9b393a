"""Why a sentence was or was not picked. Each reason is read off a replay of the selection."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from summarizer.arrays import Floats
from summarizer.errors import NoSelection
from summarizer.messages import Message
from summarizer.pipeline import Pipeline
from summarizer.selection import Task
from summarizer.selection.guided import GuidedPicker
from summarizer.selection.knapsack import Naming, Step, by_index
from summarizer.selection.ranked import Picker
from summarizer.summary import Summary

_MOST_REPLAYED = 300  # past this MMR works on shortlists
_NOTHING = 1e-9


class Turn(NamedTuple):
    """One sentence at one step of MMR, beside the sentence that won that step."""

    number: int  # of the step, from 1
    winner: int
    worth: float
    overlap: float
    nearest: int  # the earlier pick that it resembles most, or -1
    score: float
    running: bool
    fits: bool
    kept_out: str | None  # by the guide
    heavier: bool  # than the winner
    worthier: bool  # than the winner, with the guide's boosts
    better: bool  # in score


class Reason(NamedTuple):
    """`turn` is the last step of MMR at which the sentence competed, if there was one."""

    message: Message
    turn: Turn | None = None


def reason(pipeline: Pipeline, summary: Summary, index: int, name: Naming = by_index) -> Reason:
    """`name` says what to call another sentence.

    >>> from summarizer.methods import configure
    >>> from summarizer.text.document import analyse
    >>> pipeline = Pipeline(analyse("Rain fell. The river rose."))
    >>> print(reason(pipeline, pipeline.run(configure("lead", sentences=1)), 1).message)
    Not picked: sentences at least as heavy used up the length.
    """
    settings = summary.settings
    step = next((step for step in summary.steps if step.index == index), None)
    if step and step.pinned:
        return Reason(step.reason(name))
    if index in settings.exclude:
        return Reason(Message("unpicked_dropped"))
    if not summary.document.pickable[index]:
        return Reason(Message("unpicked_not_body"))
    try:
        task = pipeline.task(settings)
    except NoSelection:
        return Reason(Message("unpicked_no_room"))
    if not task.knapsack.allowed[index]:
        return Reason(Message("unpicked_out_of_scope"))
    turns = [_turn(picker, each, index) for picker, each in _replay(task, summary)]
    last = next((turn for turn in reversed(turns) if turn.running), None)
    if step:
        won = last if last and last.winner == index else None
        return Reason(step.reason(name), won)
    if task.knapsack.costs[index] > task.knapsack.room:
        return Reason(Message("unpicked_no_room" if settings.pin else "unpicked_over_length"))
    if summary.value is not None:
        return Reason(_by_objective(task, summary, index))
    if not turns or len(summary.steps) > _MOST_REPLAYED:
        return Reason(Message("unpicked"), last)
    return Reason(_by_turns(turns, summary.weights[index] > 0, name), last)


def overlaps(pipeline: Pipeline, summary: Summary) -> Floats:
    """The overlap that MMR held against each sentence at the last step at which it competed."""
    held = np.zeros(len(summary.document))
    for picker, _ in _replay(pipeline.task(summary.settings), summary):
        held = np.where(picker.running(), picker.redundancy.amount, held)
    for step in summary.steps:
        held[step.index] = 0 if step.pinned or step.context_of is not None else step.redundancy
    return held


def _replay(task: Task, summary: Summary) -> Iterator[tuple[Picker, Step]]:
    """The state before each step that was won in competition. `top` is MMR at λ = 1."""
    if summary.settings.selection == "top":
        picker = Picker(task.weights, lambda _: np.zeros(len(task.weights)), task.knapsack, 1)
    elif summary.settings.selection == "mmr":
        picker = task.picker()
    else:
        return
    for step in summary.steps[:_MOST_REPLAYED]:
        if not step.pinned and step.context_of is None:
            yield picker, step
        picker.add(step.index)


def _turn(picker: Picker, step: Step, index: int) -> Turn:
    worth, scores, winner = picker.worth(), picker.scores(), step.index
    return Turn(
        number=len(picker.picks) + 1,
        winner=winner,
        worth=float(worth[index]),
        overlap=float(picker.redundancy.amount[index]),
        nearest=int(picker.redundancy.nearest[index]),
        score=float(scores[index]),
        running=bool(picker.running()[index]),
        fits=bool(picker.knapsack.costs[index] <= picker.room),
        kept_out=picker.why_out(index) if isinstance(picker, GuidedPicker) else None,
        heavier=bool(picker.importance[index] > picker.importance[winner]),
        worthier=bool(worth[index] > worth[winner]),
        better=bool(scores[index] > scores[winner]),
    )


def _by_turns(turns: list[Turn], has_weight: bool, name: Naming) -> Message:
    """What stood between the sentence and a step that it would otherwise have won."""
    if turns[0].kept_out == "unfit":
        return Message("unpicked_unfit")
    for turn in turns:
        if turn.better:
            return _why_not_running(turn, name)
    for turn in reversed(turns):
        if turn.running and turn.worthier:
            return _repeats(turn, name)
    for turn in turns:
        if turn.heavier and turn.running:
            return Message("unpicked_gave_way", winner=name(turn.winner))
        if turn.heavier:
            return _why_not_running(turn, name)
    if not has_weight:
        return Message("unpicked_weightless")
    return Message("unpicked_lighter")


def _why_not_running(turn: Turn, name: Naming) -> Message:
    if not turn.fits:
        return Message("unpicked_too_long", step=turn.number)
    if turn.overlap >= 1:
        return _repeats(turn, name)
    return Message(f"unpicked_{turn.kept_out or 'weightless'}")


def _repeats(turn: Turn, name: Naming) -> Message:
    nearest, winner = name(turn.nearest), name(turn.winner)
    return Message("unpicked_repeats", nearest=nearest, overlap=turn.overlap, winner=winner)


def _by_objective(task: Task, summary: Summary, index: int) -> Message:
    """A set is judged as a whole, so what counts is what the sentence would add to it."""
    objective, one = task.objective(), np.array([index])
    alone = objective.gains(objective.state(()), one)[0]
    added = objective.gains(objective.state(step.index for step in summary.steps), one)[0]
    if added < _NOTHING:
        return Message("unpicked_adds_nothing", alone=alone)
    return Message("unpicked_adds", alone=alone, added=added)
