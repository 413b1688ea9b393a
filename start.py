"""Install 要約ラボ into .venv beside this file, if that is still to do, and open the app.

It needs only Python. On Windows, double-click it or run `py start.py`; elsewhere, `python3
start.py`. Arguments go to `youyaku app`.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
FOLDER = ROOT / ".venv"
PYTHON = FOLDER / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED = FOLDER / "base"  # the Makefile keeps the same mark
OLDEST = (3, 11)
NEWEST = (3, 14)  # for which every dependency is known to have a wheel


def is_installed():
    lists = ROOT / "requirements.txt", ROOT / "pyproject.toml"
    changed = max(file.stat().st_mtime for file in lists)
    return PYTHON.exists() and INSTALLED.exists() and INSTALLED.stat().st_mtime >= changed


def install():
    print(
        "Installing takes a few minutes, once. / 初回のみ、インストールに数分かかります。",
        flush=True,
    )
    venv.create(FOLDER, with_pip=True, symlinks=os.name != "nt")
    subprocess.run([PYTHON, "-m", "pip", "install", "-e", ROOT], check=True)
    INSTALLED.touch()


def main():
    if sys.version_info < OLDEST:
        return fail(other_python())
    try:
        if not is_installed():
            install()
        command = [str(PYTHON), "-m", "summarizer", "app", *sys.argv[1:]]
        if os.name != "nt":
            os.execv(PYTHON, command)
        subprocess.run(command, check=True)
    except KeyboardInterrupt:
        return 130
    except (OSError, subprocess.CalledProcessError) as error:
        advice = other_python() if sys.version_info[:2] > NEWEST and not is_installed() else ""
        return fail(f"Could not start. / 起動できませんでした。\n{error}\n{advice}")
    return 0


def other_python():
    versions = "{}.{} - {}.{}".format(*OLDEST, *NEWEST)
    return f"Please use Python {versions}. / Python {versions} を使ってください。"


def fail(message):
    print(message, file=sys.stderr)
    if os.name == "nt" and sys.stdin.isatty():  # a double-clicked window would close unread
        input("Press Enter. / Enter キーを押してください。")
    return 1


if __name__ == "__main__":
    sys.stdout.reconfigure(errors="replace")
    sys.exit(main())
