"""The tables, cards and formulas of which Compare and Learn are made."""
