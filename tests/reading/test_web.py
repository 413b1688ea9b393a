import gzip
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from summarizer import SummarizerError
from summarizer.cli import main
from summarizer.reading import read
from summarizer.reading.web import fetch

PAGE = "<nav>ホーム</nav><p>雨が降った。道がぬれた。</p>".encode("cp932")
PAGES = {
    "/": (200, {"Content-Type": "text/html; charset=Shift_JIS"}, PAGE),
    "/notes.md": (200, {"Content-Type": "text/plain"}, b"It *rained*."),
    "/euc": (
        200,
        {"Content-Type": 'text/plain; Charset="EUC-JP"'},
        "会議は中止。".encode("euc_jp"),
    ),
    "/chinese": (200, {"Content-Type": "text/html;charset=gbk"}, "<p>柴的面贿".encode("gbk")),
    "/moved": (302, {"Location": "/"}, b"Moved."),
    "/loop": (302, {"Location": "/loop"}, b""),
    "/elsewhere": (302, {"Location": "file:///nothing"}, b""),
    "/large": (200, {}, b"a" * 2_000_000),
    "/bomb": (200, {"Content-Encoding": "gzip"}, gzip.compress(b"a" * 2_000_000)),
    "/cut": (200, {"Content-Length": "999"}, b"Half of it."),
}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        with suppress(ConnectionError):
            if self.path == "/drip":
                self.wfile.write(b"HTTP/1.0 200 OK\r\nSlow: ")
                while not self.server.done.wait(0.02):
                    self.wfile.write(b"a")
                return
            status, headers, body = PAGES.get(self.path, (404, {}, b""))
            self.send_response(status)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.done = threading.Event()
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.done.set()
        server.shutdown()


def test_the_declared_charset_is_believed(site):
    assert fetch(f"{site}/euc").text == "会議は中止。"
    assert fetch(f"{site}/chinese").text == "柴的面贿\n"


def test_pages(site):
    assert fetch(site).text == fetch(f"{site}/moved").text == "雨が降った。道がぬれた。\n"
    assert fetch(f"{site}/notes.md").text == "It rained.\n"


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("/missing", "url_status"),
        ("/loop", "url_failed"),
        ("/elsewhere", "url_failed"),
        ("/cut", "url_failed"),
        ("/large", "file_too_large"),
        ("/bomb", "file_too_large"),
        ("/drip", "url_timeout"),
    ],
)
def test_failures(site, path, code):
    with pytest.raises(SummarizerError, match=path) as caught:
        fetch(site + path, seconds=0.3 if path == "/drip" else 20, max_bytes=1_000_000)
    assert caught.value.code == code


def test_only_the_command_fetches(site, capsys):
    assert main(["summarize", site]) == 0
    assert capsys.readouterr().out == "雨が降った。道がぬれた。\n"
    with pytest.raises(SummarizerError):
        read(site)
