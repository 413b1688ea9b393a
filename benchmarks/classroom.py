"""Forty visitors on one loopback server: python -m benchmarks.classroom DATA [SECONDS]

Forty browsers would not fit beside the server, so each visitor speaks Streamlit's WebSocket
protocol directly. Two more keep the server busy with the slowest method and the longest text.
Afterwards every answer is compared with the library's.
"""

import asyncio
import json
import random
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np
import psutil
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.browser import serve
from benchmarks.texts import documents, text_of
from summarizer.limits import MAX_APP_CHARS
from summarizer.messages import catalogue
from summarizer.methods import METHODS, configure
from summarizer.pipeline import Pipeline
from summarizer.text.document import analyse
from summarizer.text.normalize import unwrap
from summarizer.ui.i18n import FOLDER
from summarizer.weight import WEIGHTS

VISITORS = 40


def wording(key: str) -> str:
    return catalogue(FOLDER)[key]["ja"]


class Visitor:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.widgets: dict[str, tuple[str, str]] = {}  # label: id and fragment
        self.views: dict[str, Any] = {}
        self.faults: list[str] = []

    async def rerun(self, *changes: tuple[str, str, Any]) -> float:
        """Set widgets, given as (label, field, value). Return the seconds to the full answer."""
        request = BackMsg()
        request.rerun_script.context_info.locale = "ja"
        for label, field, value in changes:
            widget, request.rerun_script.fragment_id = self.widgets[label]
            request.rerun_script.widget_states.widgets.add(id=widget, **{field: value})
        start = time.perf_counter()
        await self.socket.send(request.SerializeToString())
        while True:
            message = ForwardMsg.FromString(await self.socket.recv(decode=False))
            if message.HasField("script_finished"):
                if message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                    return time.perf_counter() - start
            elif kind := message.delta.new_element.WhichOneof("type"):
                self._see(kind, getattr(message.delta.new_element, kind), message.delta.fragment_id)

    def _see(self, kind: str, element: Any, fragment: str) -> None:
        if kind == "exception" or (kind == "html" and 'role="alert"' in element.body[:80]):
            self.faults.append(str(element))
        elif kind == "bidi_component":
            data = json.loads(element.json)
            self.views[data.get("slot", data["module"])] = data
            self.widgets[data["module"]] = element.id, fragment
        elif hasattr(element, "label") and hasattr(element, "id"):
            self.widgets[element.label] = element.id, fragment

    async def paste(self, text: str) -> float:
        await self.rerun((wording("use_own_text"), "trigger_value", True))
        typed = (wording("paste_label"), "string_value", text)
        return await self.rerun(typed, (wording("paste_use"), "trigger_value", True))

    async def choose(self, setting: str, name: str) -> float:
        option = wording(f"{setting}_{name}")
        return await self.rerun((wording(f"label_{setting}"), "string_value", option))

    async def send(self, topic: str, value: Any) -> float:
        message = {"topic": topic, "value": value, "number": self.views["shell"]["received"] + 1}
        return await self.rerun(("shell", "json_value", json.dumps({"outbox": [message]})))


async def pupil(visitor: Visitor, text: str, until: float, log: list[tuple[Any, ...]]) -> None:
    dice = random.Random(text)
    await asyncio.sleep(dice.uniform(0, 20))
    await visitor.rerun()
    await visitor.paste(text)
    options: dict[str, Any] = {"method": "auto", "sentences": 5, "pin": ()}
    while True:
        await asyncio.sleep(dice.uniform(5, 10))
        if time.monotonic() > until:
            return
        change = dice.choice(["method", "pin", "lambda"])
        if change == "method":
            options["method"] = dice.choice([m for m in METHODS if m != options["method"]])
            options.pop("mmr_lambda", None)
            seconds = await visitor.choose("method", options["method"])
        elif change == "lambda" and configure(options["method"]).uses("mmr_lambda"):
            options["mmr_lambda"] = dice.randrange(101) / 100
            seconds = await visitor.send("lambda", options["mmr_lambda"])
        else:
            options["pin"] = dice.sample(range(20), 2)
            topic = f"marks-{visitor.views['text']['name']}"
            seconds = await visitor.send(topic, {"pin": options["pin"], "exclude": []})
        shown = hash(tuple(json.loads(visitor.views["text"]["encoded"])["texts"]))
        log.append((seconds, text, dict(options), visitor.views["experiment"]["frame"], shown))


async def hog(visitor: Visitor, text: str, weight: str | None, until: float) -> None:
    """Paste a new version of a hard text, wait ten seconds, and do it again."""
    await visitor.rerun()
    if weight:
        await visitor.choose("similarity", "string-kernel")
        await visitor.choose("weight", weight)
    while time.monotonic() < until:
        text = text[1:]
        await visitor.paste(text)
        await asyncio.sleep(10)


async def lesson(url: str, pid: int, data: Path, seconds: int) -> None:
    texts = documents(data, "ja_jnlp")[: VISITORS - 10] + documents(data, "en_acl_papers")[:10]
    slowest = text_of(data, "ja", (WEIGHTS["betweenness"].limit or 0) - 10)
    longest = text_of(data, "ja", 60_000)[:MAX_APP_CHARS]
    address = url.replace("http", "ws") + "/_stcore/stream"
    visitors = [
        Visitor(await connect(address, max_size=None, ping_interval=None, proxy=None))
        for _ in range(VISITORS + 2)
    ]
    until = time.monotonic() + seconds
    log: list[tuple[Any, ...]] = []
    memory = []

    async def watch() -> None:
        server = psutil.Process(pid)
        while time.monotonic() < until:
            await asyncio.sleep(seconds / 10)
            family = [server, *server.children(recursive=True)]
            memory.append(sum(process.memory_info().rss for process in family) >> 20)

    await asyncio.gather(
        *(pupil(visitor, text, until, log) for visitor, text in zip(visitors, texts, strict=False)),
        hog(visitors[-2], slowest, "betweenness", until),
        hog(visitors[-1], longest, None, until),
        watch(),
    )
    median, p95, worst = np.percentile([entry[0] for entry in log], [50, 95, 100])
    print(f"{len(log)} changes: median {median:.2f} s, 95% within {p95:.2f} s, worst {worst:.2f} s")
    print("errors:", [fault for visitor in visitors for fault in visitor.faults])
    print("wrong results or wrong texts:", wrong_answers(texts, log))
    print("server memory, MB, at each tenth of the time:", memory)


def wrong_answers(texts: list[str], log: list[tuple[Any, ...]]) -> int:
    pipelines = {text: Pipeline(analyse(text)) for text in texts}
    wrong = 0
    for _, text, options, frame, shown in log:
        summary = pipelines[text].run(configure(**options))
        own = hash(tuple(unwrap(sentence.text) for sentence in summary.document.sentences))
        wrong += shown != own or frame["picks"] != [step.index for step in summary.steps]
    return wrong


if __name__ == "__main__":
    with serve() as (url, pid):
        duration = int(sys.argv[2]) if len(sys.argv) > 2 else 300
        asyncio.run(lesson(url, pid, Path(sys.argv[1]), duration))
