"""Seeing into a summary: why each pick was made, how it moves, and what a draft holds."""
