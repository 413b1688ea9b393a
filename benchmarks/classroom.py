"""Forty visitors on one loopback server: python -m benchmarks.classroom PDFS [SECONDS]

Each opens a different PDF of the folder on Highlight's page view, then changes the length, drops a
pick or turns a page every five to ten seconds. One more keeps uploading a scan. Forty browsers
would not fit beside the server, so painting is not counted. Afterwards every answer is compared
with the library's.
"""

import asyncio
import io
import json
import random
import sys
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import psutil
from PIL import Image

import summarizer
from benchmarks.browser import serve
from benchmarks.visitor import Visitor
from summarizer.methods import configure
from summarizer.pipeline import Pipeline
from summarizer.reading.pictures import page_image, page_sizes
from summarizer.source import Source
from summarizer.text.document import analyse

VISITORS = 40
_ARRIVING = 40  # seconds
Log = list[tuple[Source, dict[str, Any], list[int]]]


def with_text(folder: Path) -> list[Source]:
    """The first forty PDFs that need no OCR."""
    sources: list[Source] = []
    for path in sorted(folder.glob("*.pdf")):
        with suppress(summarizer.SummarizerError):
            source = summarizer.load(path)
            sources += [] if any(block.ocr for block in source.blocks) else [source]
        if len(sources) == VISITORS:
            break
    return sources


def scan_of(source: Source) -> bytes:
    pages = range(1, min(len(page_sizes(source)), 6) + 1)
    first, *rest = (Image.open(io.BytesIO(page_image(source, page, 1600))) for page in pages)
    first.save(file := io.BytesIO(), "PDF", resolution=200, save_all=True, append_images=rest)
    return file.getvalue()


async def pupil(
    url: str, source: Source, until: float, times: dict[str, list[float]], log: Log
) -> list[str]:
    dice = random.Random(source.name)
    await asyncio.sleep(dice.uniform(0, _ARRIVING))
    visitor = await Visitor.arrive(url)
    await visitor.upload(source.name, source.data or b"")
    text = json.loads(visitor.views["text"]["encoded"])["id"]
    pages = len(json.loads(visitor.views["sheets"]["encoded"])["sizes"][0])
    options: dict[str, Any] = {"chars": 400, "exclude": []}
    await visitor.send("budget", {"measure": "chars", "amount": 400})
    while await asyncio.sleep(dice.uniform(5, 10), time.monotonic() < until):
        change, start = dice.choice(["length", "drop", "page"]), time.perf_counter()
        if change == "length":
            options["chars"] = dice.randrange(400, 1000, 50)
            await visitor.send("budget", {"measure": "chars", "amount": options["chars"]})
        elif change == "drop":
            options["exclude"] = visitor.views["highlight/view"]["frame"]["picks"][:1]
            await visitor.send(f"marks-{text}", {"pin": [], "exclude": options["exclude"]})
        else:
            await visitor.ask("GET", f"pages/{text}/0/{dice.randint(1, pages)}/1024")
        times[change].append(time.perf_counter() - start)
        log.append((source, dict(options), visitor.views["highlight/view"]["frame"]["picks"]))
    return visitor.faults


async def scanner(url: str, scan: bytes, until: float) -> list[str]:
    visitor = await Visitor.arrive(url)
    while time.monotonic() < until:
        await visitor.upload("scan.pdf", scan)
    return visitor.faults


async def watch(pid: int, seconds: float) -> None:
    server, memory = psutil.Process(pid), []
    for _ in range(10):
        await asyncio.sleep(seconds / 10)
        family = [server, *server.children(recursive=True)]
        memory.append(sum(process.memory_info().rss for process in family) >> 20)
    print("memory of the server and its workers, MB, at each tenth of the time:", memory)


async def lesson(url: str, pid: int, sources: list[Source], seconds: int) -> None:
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(VISITORS + 1))
    scan, until = scan_of(sources[0]), time.monotonic() + seconds
    times: dict[str, list[float]] = defaultdict(list)
    log: Log = []
    watching = asyncio.create_task(watch(pid, seconds))
    pupils = (pupil(url, source, until, times, log) for source in sources)
    faults = await asyncio.gather(scanner(url, scan, until), *pupils)
    await watching
    for name, taken in (times | {"all": [t for each in times.values() for t in each]}).items():
        median, p95, worst = np.percentile(taken, [50, 95, 100])
        print(f"{name}, {len(taken)}: median {median:.2f} s, 95% {p95:.2f} s, worst {worst:.2f} s")
    print(f"{len(sources)} visitors; errors:", [fault for each in faults for fault in each])
    pipelines = {source: Pipeline(analyse(source)) for source in sources}
    wrong = sum(
        picks != [s.index for s in pipelines[source].run(configure(**options)).sentences]
        for source, options, picks in log
    )
    print("wrong results:", wrong)


if __name__ == "__main__":
    pdfs, duration = with_text(Path(sys.argv[1])), int(sys.argv[2]) if sys.argv[2:] else 300
    with serve() as (address, server_id):
        asyncio.run(lesson(address, server_id, pdfs, duration))
