"""Results as a Markdown table that also reads well on a terminal."""

from collections.abc import Sequence

from summarizer.evaluation.runner import Estimate


def markdown(rows: Sequence[Sequence[str]]) -> str:
    """The first row is the header. The first column is set left, and the others right."""
    first, *others = (max(3, *map(len, cells)) for cells in zip(*rows, strict=True))
    rule = ["-" * first, *("-" * (width - 1) + ":" for width in others)]
    lines = [
        [name.ljust(first), *map(str.rjust, cells, others)]
        for name, *cells in (rows[0], rule, *rows[1:])
    ]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


def percent(estimate: Estimate) -> str:
    return "{:.1f} ({:.1f}–{:.1f})".format(*(100 * value for value in estimate))


def title(variant: str) -> str:
    """rouge2 → ROUGE-2"""
    return variant.replace("rouge", "ROUGE-")
