"""The text with its highlights, on Experiment and Highlight."""
