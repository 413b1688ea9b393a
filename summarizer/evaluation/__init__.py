"""Scoring summaries: ROUGE, the oracle, measures without a reference, and corpus runs."""
