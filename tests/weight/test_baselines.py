import numpy as np
import pytest

from summarizer import summarize
from summarizer.samples import sample
from summarizer.text.document import analyse
from summarizer.text.terms import extract_terms
from summarizer.weight import baselines


def test_luhn_by_hand():
    text = "Bees love bees. Bees sit on a very old wall with bees. Rain fell."
    assert summarize(text, "luhn").weights.tolist() == pytest.approx([4 / 3, 1, 0])


def test_frequency_by_hand():
    weights = summarize("Bees fly. Bees sting. Rain.", "sumbasic").weights
    assert weights.tolist() == pytest.approx([3 / 10, 3 / 10, 1 / 5])


def test_sparse_lsa_equals_dense(monkeypatch):
    terms = extract_terms(analyse(sample("report")))
    dense = baselines.lsa(terms)
    monkeypatch.setattr(baselines, "_DENSE", 0)
    assert np.allclose(baselines.lsa(terms), dense, atol=1e-6)
