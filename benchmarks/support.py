"""How often the draft check flags a sentence of a paper's own abstract, and one that was altered.

    python -m benchmarks.support DATA

An altered sentence has one digit of one of its numbers changed at random. A foreign sentence
comes from the next paper's abstract. Numbers in words are checked but never altered.
"""

import argparse
import random
import re
from collections import defaultdict
from pathlib import Path

from benchmarks.corpora import items
from summarizer.explain.support import Checker
from summarizer.text.document import analyse

CORPORA = ("ja_jnlp", "en_acl_papers")
# Figures, but not those that number a list, as in "(1)".
_NUMBER = re.compile(r"(?<![\d.,])\d+(?:[.,]\d+)*(?![\d)）])")


def altered(sentence: str, chance: random.Random) -> str | None:
    numbers = list(_NUMBER.finditer(sentence))
    if not numbers:
        return None
    number = chance.choice(numbers)
    place = chance.choice([i for i in range(*number.span()) if sentence[i].isdigit()])
    digits = range(1 if place == number.start() else 0, 10)
    digit = chance.choice([d for d in digits if d != int(sentence[place])])
    return f"{sentence[:place]}{digit}{sentence[place + 1 :]}"


def measure(data: Path, corpus: str) -> dict[str, list[bool]]:
    chance = random.Random(0)
    papers = items(data, corpus)
    flags: dict[str, list[bool]] = defaultdict(list)
    for paper, other in zip(papers, [*papers[1:], papers[0]], strict=True):
        checker = Checker(analyse(paper.documents, paper.lang))
        for claim in checker.check(paper.references[0]):
            flags["unaltered"].append(claim.flagged)
            flags["  for a number"].append(any(d.kind != "name" for d in claim.doubts))
            flags["  for a name"].append(any(d.kind == "name" for d in claim.doubts))
            flags["  for no support"].append(not claim.support)
            if changed := altered(claim.text, chance):
                flags["unaltered, with figures"].append(claim.flagged)
                flags["altered"].append(any(each.flagged for each in checker.check(changed)))
        flags["foreign"] += [claim.flagged for claim in checker.check(other.references[0])]
    return flags


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    for corpus in CORPORA:
        print(corpus)
        for name, flags in measure(data, corpus).items():
            print(f"  {name:26}{sum(flags) / len(flags):7.1%} of {len(flags)}")


if __name__ == "__main__":
    main()
