"""What the server promises: it forgets, it contacts nothing, and it offers the given plugins."""

import http.client

import pytest
from playwright.sync_api import expect

from benchmarks.browser import choose
from tests.browser.steps import expect_picks, paste, sentence
from tests.browser.working import RAIN, START, do_some_work, expect_the_work

SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket { constructor(...a) { super(...a); sockets.push(this) } }"""  # noqa: E501
# The app, with Streamlit's lookups of our addresses replaced by a note in a file.
STAND_IN = """
import sys
from streamlit import net_util
from streamlit.web.cli import main

def look_up(*_, **__):
    open(sys.argv[1], "w").close()

net_util._make_blocking_http_get = net_util.get_internal_ip = look_up
main(["run", "app.py"])
"""


def test_a_session_is_forgotten_though_nobody_else_leaves_and_the_work_comes_back(visit, server):
    server.start("--server.disconnectedSessionTTL=1")
    page = visit(START, script=SOCKETS)
    with page.expect_request("**/open?*") as opening:
        do_some_work(page)
    saved = opening.value.url.replace("/open?", "/saved?")
    assert page.request.get(saved).ok
    page.context.set_offline(True)  # the laptop is closed
    page.evaluate("sockets.forEach((socket) => socket.close())")
    for _ in range(150):
        if (status := get(server, saved)) != 200:
            break
        page.wait_for_timeout(200)
    assert status == 410
    with page.expect_request("**/hello", timeout=90_000):
        page.context.set_offline(False)
    sentence(page, 1).click(modifiers=["Shift"])
    expect_picks(page, [0, 1])
    sentence(page, 1).click(modifiers=["Shift"])
    expect_the_work(page)


def get(server, url, headers=()):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
    try:
        connection.request("GET", url.removeprefix(server.address), headers=dict(headers))
        return connection.getresponse().status
    finally:
        connection.close()


def test_a_handshake_from_another_origin_is_refused_without_a_lookup(server, tmp_path):
    server.start(str(tmp_path / "looked-up"), python=("-c", STAND_IN))
    handshake = {
        "Connection": "Upgrade",
        "Upgrade": "websocket",
        "Sec-WebSocket-Version": "13",
        "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
    }
    assert get(server, "/_stcore/stream", handshake | {"Origin": server.address}) == 101
    assert get(server, "/_stcore/stream", handshake | {"Origin": "http://other.test"}) == 403
    assert not (tmp_path / "looked-up").exists()


@pytest.mark.parametrize("address", ["127.0.0.1", "localhost", "::1", "0.0.0.0", "192.0.2.7", ""])
def test_any_address_but_loopback_means_a_class(address, monkeypatch):
    from summarizer.ui.shell import session

    monkeypatch.setattr(session.st, "get_option", lambda _: address)
    assert session.in_class() == (address in ("0.0.0.0", "192.0.2.7", ""))


def test_a_plugin_is_in_the_menus_and_work_outlives_it(visit, server, tmp_path):
    plugin = tmp_path / "idea.py"
    plugin.write_text(
        "from summarizer import plugins\n"
        "@plugins.weight\n"
        "def late(sentences):\n"
        "    return [10 ** sentence.index for sentence in sentences]\n"
    )
    server.start("--plugin", str(plugin), python=("-m", "summarizer", "app"))
    page = visit("?sentences=1")
    paste(page, RAIN)
    choose(page, "手法", "late")
    expect_picks(page, [4])
    expect(page.locator(".yl-network canvas")).to_be_visible()
    server.start()
    page.reload()
    expect(page.get_by_role("combobox", name="手法")).to_have_value("おまかせ")
    expect(sentence(page, 0)).to_have_text("雨が降った。")
