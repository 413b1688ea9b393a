"""What the default asks of a summary as a whole, beyond weight and novelty."""

from dataclasses import dataclass
from typing import NamedTuple

from summarizer.arrays import Ints, Mask


class Groups(NamedTuple):
    """Sets of sentences that should each have a pick: the files, the main parts or the facets.

    `member` is each sentence's group, or -1. Once `after` picks are made, the importance of a
    sentence whose group has none is multiplied by `boost`.
    """

    name: str
    member: Ints
    boost: float
    after: int = 0


@dataclass(frozen=True, eq=False)
class Guide:
    """The arrays have one entry for each sentence.

    A sentence comes with the one that it `leans_on` (-1 for none), or gives way. One that only
    adds to what was said ("Moreover, ...") is content with any earlier pick from `adds_to` on;
    for the others that is their own index. The `unfit` are picked only if nothing else is left.
    Once most of a length is used, no sentence is taken that weighs less than `filler` times the
    median pick.
    """

    leans_on: Ints
    adds_to: Ints
    unfit: Mask
    groups: tuple[Groups, ...] = ()
    filler: float = 0.0
