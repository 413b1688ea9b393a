"""The Highlight page."""
