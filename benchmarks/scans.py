"""How many of a PDF's body sentences survive being printed, scanned and read by OCR.

    python -m benchmarks.scans DOCUMENTS/nlp_*.pdf
    python -m benchmarks.scans DOCUMENTS/kokuji_vertical.pdf --turn 90

Each page is drawn at 200 dpi, tilted by up to a degree, blurred, given noise and saved as JPEG. A
sentence counts if one body sentence of the scan is at least 95% like it (by insertions and
deletions, after NFKC and without white space). The sentences are those read from the PDF's own
text, and the model-labelled ones of a `labels.jsonl` beside it.
"""

import argparse
import io
import json
import time
import unicodedata
from pathlib import Path

import numpy as np
import pypdfium2 as pdfium
from PIL import Image, ImageFilter
from rapidfuzz import fuzz, process

from summarizer import load, split_sentences
from summarizer.reading import load_bytes

DPI, ALIKE = 200, 95


def scanned(path, turn=0, seed=0):
    """The PDF as an office copier would give it back."""
    random = np.random.default_rng(seed)
    sheets = []
    for page in pdfium.PdfDocument(path):
        sheet = page.render(DPI / 72).to_pil().convert("L")
        tilt = random.choice([-1, 1]) * random.uniform(0.3, 1)
        sheet = sheet.rotate(tilt, Image.Resampling.BICUBIC, fillcolor=255).rotate(
            turn, expand=True
        )
        grey = np.asarray(sheet.filter(ImageFilter.GaussianBlur(0.6))) * 0.9 + 15
        noisy = grey + random.normal(0, 6, grey.shape)
        sheets.append(Image.fromarray(noisy.clip(0, 255).astype(np.uint8)))
    file = io.BytesIO()
    sheets[0].save(file, "PDF", save_all=True, append_images=sheets[1:], resolution=DPI, quality=60)
    return file.getvalue(), len(sheets)


def plain(text):
    return "".join(unicodedata.normalize("NFKC", text).split())


def body(source):
    return [plain(each.text) for each in split_sentences(source) if each.kind == "sentence"]


def labelled(path):
    labels = path.with_name("labels.jsonl")
    lines = labels.read_text(encoding="utf-8").splitlines() if labels.exists() else []
    mine = [label for label in map(json.loads, lines) if label["file"] == path.name]
    return [plain(text) for label in mine for _, text in label["body"]]


def found(wanted, read, verbose):
    count = 0
    for sentence in wanted:
        nearest, likeness, _ = process.extractOne(sentence, read or [""], scorer=fuzz.ratio)
        count += likeness >= ALIKE
        if verbose and likeness < ALIKE:
            print(f"  wanted {sentence}\n  read   {nearest}")
    return f"{count} of {len(wanted)} ({count / max(1, len(wanted)):.0%})"


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--turn", type=int, default=0, choices=(0, 90, 180, 270))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("-v", "--verbose", action="store_true", help="list the misses")
    args = parser.parse_args()
    for path in args.files:
        data, pages = scanned(path, args.turn, args.seed)
        start = time.perf_counter()
        source = load_bytes(data, path.name)
        seconds = (time.perf_counter() - start) / pages
        read = body(source)
        own = found(body(load(path)), read, args.verbose)
        labels = found(labelled(path), read, args.verbose)
        print(f"{path.name}: {own} of its own, {labels} labelled; {seconds:.1f} s a page")


if __name__ == "__main__":
    main()
