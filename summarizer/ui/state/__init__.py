"""A visitor's work, and how it is kept."""
