import io
import operator
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from fractions import Fraction
from pathlib import Path

import psutil
import pytest
from pypdf import PdfWriter
from pypdf.generic import DecodedStreamObject

from summarizer import isolation
from summarizer.errors import FileError, SummarizerError
from summarizer.isolation import Pool, Stopped
from summarizer.reading import load_bytes
from summarizer.selection.exact import _limits

ROOT = Path(__file__).parents[1]
PDF = ROOT / "tests/reading/files/en-writer.pdf"
ENV = os.environ | {"PYTHONPATH": str(ROOT)}


@pytest.fixture
def pool():
    with closing(Pool(1, most=2, memory=250_000_000, seconds=2)) as pool:
        yield pool


def ends(pid):
    with suppress(psutil.NoSuchProcess):
        for _ in range(600):
            if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                return True
            time.sleep(0.05)
        return False
    return True


def test_a_worker_is_reused_after_results_errors_and_printing(pool):
    first = pool.run(os.getpid)
    assert pool.run(bytes.upper, b"a" * 5_000_000) == b"A" * 5_000_000
    assert pool.run(os.write, 1, b"noise") == 5
    with pytest.raises(ZeroDivisionError):
        pool.run(operator.truediv, 1, 0)
    assert pool.run(os.getpid) == first != os.getpid()


@pytest.mark.parametrize(
    ("program", "code"),
    [
        ("import time; kept = b'x' * 300_000_000; time.sleep(60)", "worker_too_large"),
        ("while True: pass", "worker_too_slow"),
        ("import os; os._exit(3)", "worker_died"),
        ("raise MemoryError", "worker_out_of_memory"),
    ],
)
def test_a_job_past_its_bounds_is_stopped_and_the_next_one_runs(pool, program, code):
    with pytest.raises(Stopped) as caught:
        pool.run(exec, program, {})
    assert caught.value.code == code
    assert pool.run(abs, -1) == 1


def test_a_worker_that_died_while_idle_is_replaced(pool):
    psutil.Process(pid := pool.run(os.getpid)).kill()
    assert ends(pid)
    time.sleep(0.2)  # for its other thread
    assert pool.run(os.getpid) != pid


def test_a_slow_job_lets_others_pass_and_can_be_cancelled(pool):
    pid, started, cancelled = pool.run(os.getpid), threading.Event(), threading.Event()

    def watch():
        started.set()
        if cancelled.is_set():
            raise InterruptedError

    with ThreadPoolExecutor() as threads:
        slow = threads.submit(pool.run, time.sleep, 600, watch=watch)
        started.wait()
        assert pool.run(os.getpid) != pid
        cancelled.set()
        assert isinstance(slow.exception(), InterruptedError)
    assert ends(pid)


def test_many_threads_share_a_few_workers(pool):
    with ThreadPoolExecutor(20) as threads:
        assert list(threads.map(lambda n: pool.run(operator.neg, n), range(200))) == [
            -n for n in range(200)
        ]
        assert len(set(threads.map(lambda _: pool.run(os.getpid), range(40)))) <= 2


def test_an_idle_worker_ends_after_lingering():
    assert ends(Pool(1, linger=0.1).run(os.getpid))


def test_a_missing_interpreter_is_a_message(pool, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(ROOT / "no-python"))
    with pytest.raises(Stopped, match="could not be started"):
        pool.run(abs, 1)


def test_a_script_needs_no_main_guard(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(f"import summarizer\nprint(len(summarizer.read({str(PDF)!r})) > 0)")
    result = subprocess.run([sys.executable, "-Wd", script], capture_output=True, env=ENV)
    assert (result.stdout.split(), result.stderr) == ([b"True"], b"")


@pytest.mark.skipif(os.name != "posix", reason="signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_a_busy_worker_ends_with_its_caller(name):
    program = (
        "import os; from summarizer.isolation import run; pid = run(os.getpid); "
        "run(exec, 'while True: pass', watch=lambda: print(pid, flush=True))"
    )
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, env=ENV) as ours:
        pid = int(ours.stdout.readline())
        ours.send_signal(getattr(signal, name))
        assert ends(pid)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="fork")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_has_its_own_workers():
    ours = isolation.run(os.getpid)
    if not (child := os.fork()):
        os._exit(isolation.run(os.getpid) == ours)
    assert os.waitpid(child, 0)[1] == 0
    assert isolation.run(os.getpid) == ours


def test_a_pdf_that_takes_too_much_memory_is_refused_and_the_next_is_read(monkeypatch):
    writer, drawing = PdfWriter(), DecodedStreamObject()
    drawing.set_data(b"0 0 m 9 9 l S\n" * 4_000_000)
    writer.add_blank_page(600, 800).replace_contents(drawing.flate_encode())
    writer.write(file := io.BytesIO())
    monkeypatch.setattr(isolation.FILES, "memory", 300_000_000)
    with pytest.raises(FileError, match=r"^lines.pdf: .* 0.3 GB of memory"):
        load_bytes(file.getvalue(), "lines.pdf")
    assert load_bytes(PDF.read_bytes(), "next.pdf").text


def test_an_objective_that_exact_cannot_write_down_is_named():
    with pytest.raises(SummarizerError, match="objective Fraction"):
        _limits(Fraction(), [])
