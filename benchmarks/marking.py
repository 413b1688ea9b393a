"""Marked copies of a folder's PDFs, checked in a second renderer. Needs poppler's programs.

    python benchmarks/marking.py FOLDER

Poppler draws each page with and without the highlights, and gives the text in the areas that
changed. "under" is the share of those letters that belong to the picks, and "covered" the share
of the picks' letters that are among them. "seconds" is the time to make the copy.
"""

import io
import subprocess
import sys
import tempfile
import time
import unicodedata
from collections import Counter
from pathlib import Path

import numpy as np
from PIL import Image

from summarizer import SummarizerError, Summary, export, summarize

DPI = 100


def letters(text: str) -> Counter[str]:
    return Counter(filter(str.isalnum, unicodedata.normalize("NFKC", text)))


def poppler(program: str, page: int, *arguments: object) -> bytes:
    command = [program, "-q", "-cropbox", "-f", page, "-l", page, "-r", DPI, *arguments]
    return subprocess.check_output(list(map(str, command)))


def highlighted_text(summary: Summary, original: Path, copy: Path) -> str:
    """The text of each box that poppler painted."""
    source = summary.document.sources[0]
    boxes = [box for pick in summary.sentences for box in source.boxes(pick.start, pick.end)]
    text = ""
    for page in {box.page for box in boxes}:
        before, after = (
            np.asarray(Image.open(io.BytesIO(poppler("pdftoppm", page, file))))
            for file in (original, copy)
        )
        painted = (before != after).any(axis=2)
        high, wide = painted.shape
        for box in (box for box in boxes if box.page == page):
            left, right = round(box.left * wide), round(box.right * wide)
            top, bottom = round(box.top * high), round(box.bottom * high)
            if painted[top:bottom, left:right].sum() > (right - left) * (bottom - top) / 2:
                area = ("-x", left, "-y", top, "-W", right - left, "-H", bottom - top)
                text += poppler("pdftotext", page, *area, copy, "-").decode()
    return text


def main(folder: Path) -> None:
    print(f"{'':40} under covered seconds")
    for file in sorted(folder.glob("*.pdf")):
        try:
            summary = summarize(file, sentences=10)
            start = time.perf_counter()
            content = export.marked(summary)
            seconds = time.perf_counter() - start
        except SummarizerError as error:
            print(f"{file.name:40} {error.code}")
            continue
        with tempfile.TemporaryDirectory() as scratch:
            (copy := Path(scratch, "copy.pdf")).write_bytes(content)
            under = letters(highlighted_text(summary, file, copy))
        picks = letters("".join(pick.text for pick in summary.sentences))
        both = (under & picks).total()
        shares = both / max(under.total(), 1), both / picks.total()
        print(f"{file.name:40} {shares[0]:5.1%} {shares[1]:7.1%} {seconds:7.2f}", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
