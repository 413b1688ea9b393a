import numpy as np
import pytest
from scipy import stats

from summarizer.evaluation.statistics import p_values, paired


@pytest.mark.parametrize("items", [2, 7, 13, 60])
def test_p_agrees_with_scipy(items):
    gaps = np.random.default_rng(items).normal(0.25, 1, (items, 3)).round(1)
    test = stats.permutation_test([gaps], np.mean, permutation_type="samples", rng=0)
    assert p_values(gaps) == pytest.approx(test.pvalue, abs=1e-9 if items < 14 else 0.03)


def test_no_difference_and_a_sure_one():
    same, sure = paired(np.tile([0, 0.1], (50, 1)))
    assert same == (0, 0, 0, 1)
    assert sure == pytest.approx((0.1, 0.1, 0.1, 1 / 10_001))


def test_alike_methods_are_told_apart_one_time_in_twenty():
    found = paired(np.random.default_rng(0).normal(size=(80, 600)))
    assert np.mean([each.p < 0.05 for each in found]) == pytest.approx(0.05, abs=0.025)
    assert np.mean([each.low < 0 < each.high for each in found]) == pytest.approx(0.95, abs=0.03)
