"""Scoring summaries: ROUGE, the oracle, and corpus runs with their statistics and tables."""
