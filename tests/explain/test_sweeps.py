from dataclasses import replace

import pytest

from summarizer.budget import Budget
from summarizer.explain.sweeps import lambda_sweep, length_stops, length_sweep
from summarizer.methods import configure
from summarizer.pipeline import Pipeline
from summarizer.samples import sample
from summarizer.text.document import analyse


@pytest.mark.parametrize("name", ["report", "storm", "article"])
@pytest.mark.parametrize("method", ["lexrank", "auto"])
@pytest.mark.parametrize("options", [{"sentences": 5}, {"chars": 300, "pin": [3]}])
def test_the_halving_sweep_equals_running_every_lambda(name, method, options):
    pipeline, settings = Pipeline(analyse(sample(name))), configure(method, **options)
    for position, found in enumerate(lambda_sweep(pipeline, pipeline.run(settings))):
        direct = pipeline.run(replace(settings, mmr_lambda=position / 100))
        assert [s.index for s in found.steps] == [s.index for s in direct.steps]


def test_every_length_stop_keeps_its_budget():
    pipeline = Pipeline(analyse(sample("report")))
    stops = length_stops(pipeline.document, Budget("chars", 333))
    found = length_sweep(pipeline, pipeline.run(configure(chars=333)), stops)
    assert 333 in stops
    assert all(len(summary.text) <= stop for stop, summary in zip(stops, found, strict=True))
