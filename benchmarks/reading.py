"""How long PDFs take to read and to summarize, against PDFium's bare text in the same run.

python benchmarks/reading.py FOLDER
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path

import pypdfium2 as pdfium

import summarizer

REPEATS = 5


def bare_text(path: Path) -> str:
    with pdfium.PdfDocument(path) as document:
        return "".join(page.get_textpage().get_text_range() for page in document)


def whole_summary(path: Path) -> str:
    return summarizer.summarize(path, chars=400).text


JOBS: tuple[Callable[[Path], object], ...] = (bare_text, summarizer.load, whole_summary)


def seconds(job: Callable[[Path], object], path: Path) -> float:
    start = time.perf_counter()
    job(path)
    return time.perf_counter() - start


def best_times(path: Path) -> list[float]:
    """The jobs take turns, so that a busy moment is as likely to fall on one as on another."""
    rounds = [[seconds(job, path) for job in JOBS] for _ in range(REPEATS)]
    return [min(times) for times in zip(*rounds, strict=True)]


def show(name: str, floor: float, load: float, whole: float) -> None:
    print(f"{1000 * floor:9.0f} {load / floor:6.1f}× {whole / floor:7.1f}×  {name}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    rows = []
    print("PDFium ms    load  summary")
    for path in sorted(parser.parse_args().folder.glob("*.pdf")):
        try:
            if any(block.ocr for block in summarizer.load(path).blocks):
                print(f"{'needs OCR':>26}  {path.name}")
                continue
        except summarizer.SummarizerError:
            print(f"{'refused':>26}  {path.name}")
            continue
        rows.append(best_times(path))
        show(path.name, *rows[-1])
    if rows:
        show(f"all {len(rows)} files", *map(sum, zip(*rows, strict=True)))


if __name__ == "__main__":
    main()
