"""Numbers as the lessons print them, so that a student's calculator agrees with every line."""

from collections.abc import Callable, Sequence
from decimal import ROUND_HALF_UP, Decimal

from summarizer.ui.blocks import blocks
from summarizer.ui.blocks.data import Cell

_MOST_PLACES = 8


def fixed(value: float, places: int = 2) -> str:
    """Rounded as at school.

    >>> fixed(0.125), fixed(-0.001), fixed(-0.5)
    ('0.13', '0.00', '−0.50')
    """
    rounded = Decimal(f"{value:.10f}").quantize(Decimal(10) ** -places, ROUND_HALF_UP)
    return f"{rounded:zf}".replace("-", "−")


def operands(
    values: Sequence[float], compute: Callable[[Sequence[float]], float], places: int = 2
) -> list[str]:
    """The values with as few places as still give the same rounded result.

    >>> operands([0.8349, 0.8349], lambda v: v[0] * v[1])  # 0.83 × 0.83 is 0.69, not 0.70
    ['0.835', '0.835']
    """
    result = fixed(compute(values), places)
    for digits in range(places, _MOST_PLACES + 1):
        shown = [fixed(value, digits) for value in values]
        if fixed(compute([float(each.replace("−", "-")) for each in shown]), places) == result:
            break
    return shown


def bar(value: float, largest: float = 1, places: int = 2) -> Cell:
    return blocks.bar_cell(value, fixed(value, places), largest)
