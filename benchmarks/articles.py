"""How well the article is found in web pages.

    python benchmarks/articles.py FOLDER [-v]

FOLDER is a copy of github.com/scrapinghub/article-extraction-benchmark. The measure is that
benchmark's: precision and recall of each page's runs of four tokens, averaged over the pages,
and the F1 of the two averages. Its references hold the body alone, without title or captions.
"""

import argparse
import gzip
import json
import re
from collections import Counter
from pathlib import Path
from statistics import mean

from summarizer.reading import html
from summarizer.reading.request import Request


def shingles(text):
    tokens = re.findall(r"\w+", text)
    starts = range(max(1, len(tokens) - 3)) if tokens else ()
    return Counter(tuple(tokens[i : i + 4]) for i in starts)


def compare(text, reference):
    """Precision and recall; None where there is nothing to divide by."""
    found, wanted = shingles(text), shingles(reference)
    shared = (found & wanted).total()
    return tuple(shared / each.total() if each else None for each in (found, wanted))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("-v", "--verbose", action="store_true", help="list the worst pages")
    args = parser.parse_args()
    truth = json.loads((args.folder / "ground-truth.json").read_text(encoding="utf-8"))
    scores = {}
    for name, item in truth.items():
        data = gzip.decompress((args.folder / "html" / f"{name}.html.gz").read_bytes())
        scores[name] = compare(html.read(data, Request()).text, item["articleBody"])
    precision, recall = (
        mean(score for score in each if score is not None)
        for each in zip(*scores.values(), strict=True)
    )
    if args.verbose:
        for name in sorted(scores, key=lambda name: sum(filter(None, scores[name])))[:25]:
            print(name[:8], *(f"{score or 0:.2f}" for score in scores[name]), truth[name]["url"])
    f1 = 2 * precision * recall / (precision + recall)
    print(f"{len(scores)} pages: F1 {f1:.3f}, precision {precision:.3f}, recall {recall:.3f}")


if __name__ == "__main__":
    main()
