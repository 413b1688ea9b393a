"""Every reason against a slow replay that uses only the steps, the costs and the matrix."""

import numpy as np
import pytest

from summarizer.explain.reasons import overlaps, reason
from summarizer.methods import configure
from summarizer.pipeline import Pipeline
from summarizer.samples import sample
from summarizer.text.document import analyse

OPTIONS = [
    {"sentences": 4},
    {"chars": 200},
    {"chars": 420, "pin": [5], "exclude": [2]},
    {"sentences": 2, "pin": [8, 9]},
    {"words": 90, "mmr_lambda": 0.3},
]


@pytest.mark.parametrize("name", ["report", "storm", "article"])
@pytest.mark.parametrize("method", ["auto", "lexrank", "lead", "submodular"])
@pytest.mark.parametrize("options", OPTIONS, ids=str)
def test_every_reason_is_true(name, method, options):
    pipeline, settings = Pipeline(analyse(sample(name))), configure(method, **options)
    summary, problem = pipeline.run(settings), settings.knapsack(pipeline.document)
    size, weights = len(pipeline.document), np.round(summary.weights / summary.weights.max(), 10)
    similar = pipeline.similarity(settings).unit_rows(np.arange(size))
    picks = [step.index for step in summary.steps]
    winners = [s.index for s in summary.steps if not s.pinned and s.context_of is None]
    held = overlaps(pipeline, summary)

    def room_before(step):
        return problem.capacity - problem.costs[picks[: step - 1]].sum()

    for index in range(size):
        message, turn = reason(pipeline, summary, index)
        code, cost = message.code, problem.costs[index]
        details = {k: getattr(v, "details", {}).get("n", v) for k, v in message.details.items()}
        assert code.startswith("picked") == (index in picks)
        assert message.text("ja") != message.text("en")
        if code == "unpicked_repeats":
            step = picks.index(details["winner"]) + 1
            assert details["nearest"] in picks[: step - 1]
            assert details["overlap"] == pytest.approx(similar[index, picks[: step - 1]].max())
            assert cost <= room_before(step)
        elif code == "unpicked_too_long":
            assert cost > room_before(details["step"])
        elif code == "unpicked_lighter":
            assert winners and weights[winners].min() >= weights[index]
        elif code == "unpicked_no_room":
            assert cost > room_before(len(settings.pin) + 1)
        elif code == "unpicked_adds":
            objective = pipeline.objective(settings)
            added = objective.value([*picks, index]) - objective.value(picks)
            assert details["added"] == pytest.approx(added)
            assert cost > room_before(len(picks) + 1)
        elif code == "unpicked_gave_way":
            assert method == "auto" and weights[index] > weights[details["winner"]]
        elif code == "unpicked_weightless":
            assert weights[index] == 0
        assert code != "unpicked"
        if turn and settings.selection == "mmr":  # never charged for the pick that beat it
            earlier = similar[index, picks[: turn.number - 1]].max(initial=0)
            assert turn.overlap == pytest.approx(earlier) == held[index]
