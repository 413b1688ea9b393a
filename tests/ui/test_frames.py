from dataclasses import replace

import pytest

from summarizer.budget import Budget
from summarizer.explain.sweeps import lambda_sweep, length_stops, length_sweep
from summarizer.methods import configure
from summarizer.ui.experiment.frames import explained_frame
from summarizer.ui.state.text import Text


@pytest.mark.parametrize("name", ["report", "storm", "article"])
@pytest.mark.parametrize("options", [{"sentences": 5}, {"chars": 300, "pin": [3]}])
def test_the_halving_sweep_equals_running_every_lambda(name, options):
    text, settings = Text.of_sample(name), configure("lexrank", **options)
    sweep = lambda_sweep(text.pipeline, text.pipeline.run(settings))
    for position, found in enumerate(sweep):
        direct = text.pipeline.run(replace(settings, mmr_lambda=position / 100))
        assert [s.index for s in found.steps] == [s.index for s in direct.steps]


def test_a_frame_explains_each_pick_as_mmr_saw_it():
    text = Text.of_sample("report")
    summary = text.pipeline.run(configure("lexrank", sentences=6))
    overlaps = explained_frame(text, summary, [])["overlaps"]
    for step in summary.steps:
        expected = (step.repeats, pytest.approx(step.redundancy, abs=1e-3))
        assert overlaps.get(step.index, (None, 0)) == expected


def test_every_length_stop_keeps_its_budget():
    text = Text.of_sample("report")
    stops = length_stops(text.document, Budget("chars", 333))
    frames = length_sweep(text.pipeline, text.pipeline.run(configure(chars=333)), stops)
    assert 333 in stops
    assert all(len(frame.text) <= stop for stop, frame in zip(stops, frames, strict=True))
