"""The main job in Firefox. Playwright drives only its own build, so this speaks WebDriver BiDi."""

import json
import shutil
import subprocess
import time

import pytest
from websockets.sync.client import connect

from benchmarks import browser
from tests.browser.working import PDF

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
PREFERENCES = {
    "intl.accept_languages": "ja",
    "network.proxy.type": 0,
    "network.dns.disabled": True,  # it can then reach nothing outside
    "network.dns.localDomains": browser.CLASS_HOST,
    "dom.security.https_first": False,
}
EDITOR = "document.querySelector('.yl-editor textarea')"


class Tab:
    def __init__(self, socket):
        self.socket, self.context = socket, None
        self.call("session.new", capabilities={})
        self.context = self.call("browsingContext.create", type="tab")["context"]
        self.call("browsingContext.setViewport", viewport={"width": 1366, "height": 650})

    def call(self, method, **params):
        self.socket.send(
            json.dumps({"id": 1, "method": method, "params": {"context": self.context} | params})
        )
        answer = json.loads(self.socket.recv(60))
        assert answer["type"] == "success", answer
        return answer["result"]

    def wait_for(self, script):
        for _ in range(600):
            asked = {"expression": script, "target": {"context": self.context}}
            found = self.call("script.evaluate", **asked, awaitPromise=False).get("result", {})
            if found.get("value"):
                return found
            time.sleep(0.1)
        raise AssertionError(script)

    def click(self, script):
        move = {"type": "pointerMove", "x": 0, "y": 0}
        move["origin"] = {"type": "element", "element": self.wait_for(script)}
        self.act("pointer", [move, *({"type": f"pointer{w}", "button": 0} for w in ("Down", "Up"))])

    def type(self, words):
        self.act("key", [{"type": f"key{w}", "value": c} for c in words for w in ("Down", "Up")])

    def act(self, kind, actions):
        self.call("input.performActions", actions=[{"type": kind, "id": kind, "actions": actions}])


@pytest.fixture(scope="module")
def tab(tmp_path_factory):
    if not FIREFOX:
        pytest.skip("no Firefox on PATH")
    profile = tmp_path_factory.mktemp("firefox")
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in PREFERENCES.items())
    (profile / "user.js").write_text("\n".join(lines))
    command = [FIREFOX, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as firefox:
        try:
            address = next(line.split()[-1] for line in firefox.stderr if "BiDi listening" in line)
            with connect(f"{address}/session", proxy=None, max_size=None) as socket:
                yield Tab(socket)
        finally:
            firefox.terminate()


@pytest.mark.parametrize("host", ["127.0.0.1", browser.CLASS_HOST])
def test_a_pdf_and_its_draft_come_back_after_a_reload(tab, address, host):
    url = address.replace("127.0.0.1", host)
    tab.call("browsingContext.navigate", url=f"{url}/highlight", wait="complete")
    tab.click("document.querySelector('.yl-picker .yl-primary')")
    box = tab.wait_for("document.querySelector('dialog input[type=file]')")
    tab.call("input.setFiles", element=box, files=[str(PDF)])
    tab.wait_for(f"!document.querySelector('dialog') && {EDITOR}?.value.includes('図書館')")
    tab.click(EDITOR)
    tab.type("XYZ")
    tab.call("browsingContext.reload", wait="complete")
    tab.wait_for(f"{EDITOR}?.value.includes('XYZ')")
    tab.wait_for("[...document.querySelectorAll('.yl img')].some((img) => img.naturalWidth)")
