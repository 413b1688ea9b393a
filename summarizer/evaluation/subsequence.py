"""Longest common subsequences, for ROUGE-L and ROUGE-Lsum."""

from collections import defaultdict
from collections.abc import Iterable

Tokens = list[str]


def longest(first: Tokens, second: Tokens) -> int:
    """The length of a longest common subsequence."""
    from rapidfuzz.distance import LCSseq

    numbers = {token: number for number, token in enumerate({*first, *second})}
    return LCSseq.similarity(*([numbers[token] for token in text] for text in (first, second)))


class Sentence:
    """A candidate's sentence. Bit j of `places[token]` says that token j is that token."""

    def __init__(self, tokens: Iterable[str]) -> None:
        self.tokens = list(tokens)
        self.places: dict[str, int] = {}
        for j, token in enumerate(self.tokens):
            self.places[token] = self.places.get(token, 0) | 1 << j

    def positions_in(self, reference: Tokens) -> list[int]:
        """The places in `reference` of one longest common subsequence, traced from the end.

        Which one is taken changes the union, so this breaks ties as ROUGE's own scripts do. A
        row of the usual table is one integer (Hyyrö 2004), with a 0 bit wherever it steps up.
        """
        shared = [i for i, token in enumerate(reference) if token in self.places]
        rows = [(1 << len(self.tokens)) - 1]
        for i in shared:
            matches = rows[-1] & self.places[reference[i]]
            rows.append((rows[-1] + matches) | (rows[-1] - matches))
        positions = []
        ahead = rows[0]  # the tokens that the trace has not passed yet
        for i in reversed(shared):
            row, above = rows.pop(), rows[-1]
            matches = self.places[reference[i]] & ahead
            on_a_match = matches > ahead >> 1
            if on_a_match or (row & ahead).bit_count() < (above & ahead).bit_count():
                positions.append(i)
                ahead = (1 << matches.bit_length() - 1) - 1
        return positions


def union(candidate: list[Tokens], reference: list[Tokens]) -> Tokens:
    """The reference's tokens that are in the subsequence it shares with some candidate sentence.

    Trying every pair of sentences would be quadratic. A token needs only the sentences that
    hold it, and only until one of them takes it.
    """
    holding: defaultdict[str, list[Sentence]] = defaultdict(list)
    for other in map(Sentence, dict.fromkeys(map(tuple, candidate))):
        for token in other.places:
            holding[token].append(other)
    taken = {sentence: _taken(list(sentence), holding) for sentence in set(map(tuple, reference))}
    return [sentence[i] for sentence in reference for i in taken[tuple(sentence)]]


def _taken(sentence: Tokens, holding: defaultdict[str, list[Sentence]]) -> set[int]:
    taken: set[int] = set()
    tried: set[Sentence] = set()
    # Rare tokens first: the sentences that hold them take most of the common ones too.
    for i in sorted(range(len(sentence)), key=lambda i: len(holding[sentence[i]])):
        for other in holding[sentence[i]]:
            if i in taken:
                break
            if other not in tried:
                tried.add(other)
                taken.update(other.positions_in(sentence))
    return taken
