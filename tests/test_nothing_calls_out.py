"""With the models in place, SumLens attempts no connection, and writes only in its own folders.

Native libraries never pass through Python's sockets, so strace watches the system calls. It also makes each connection
fail, so a fault that this finds sends nothing.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from sumlens import resources
from sumlens.engine.language.model import ensure_model
from sumlens.engine.meaning.encoder_files import ensure_encoder
from tests.mixed import pages

pytestmark = pytest.mark.skipif(not shutil.which("strace"), reason="It needs strace.")

SENDING = "connect,sendto,sendmsg,sendmmsg"
WRITING = "?open,openat,?creat,?mkdir,mkdirat"
WRITTEN = re.compile(r'(?:mkdir\w*|creat)\(.*?"(.*?)"|open\w*\(.*?"(.*?)", [\w|]*O_(?:CREAT|WRONLY|RDWR)')
# No files of the user's: devices, worker processes' locks, and the system's list of fonts, which any window may renew.
HARMLESS = re.compile(r"/dev/|/proc/|.*/fontconfig(?:/|$)")

COMMANDS = """
import json, sys
from sumlens.main import main

for words in json.loads(sys.argv[1]):
    sys.argv = ["sumlens", *words]
    assert main() == 0, words
"""

WINDOW = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from sumlens.gui.window import Window

application = QApplication([])
window = Window()
window.show()
controller = window.controller()
controller.files.open([Path(sys.argv[1])])

def leave_when_done():
    if controller.state.results.complete and controller.state.facts.get():
        application.exit(0)

timer = QTimer(interval=100, timeout=leave_when_done)
timer.start()
application.exec()
assert controller.state.facts.get().rows
assert window.close()
"""


@pytest.fixture
def watch(tmp_path):
    """Runs a script as a new user, and fails if it calls out or leaves a stray file."""
    home = tmp_path / "home"
    (home / "out").mkdir(parents=True)
    environment = {name: os.environ[name] for name in ("PATH", "PYTHONPATH", "LANG") if name in os.environ}
    environment |= {
        "HOME": str(home),
        "PYTHONDONTWRITEBYTECODE": "1",
        "QT_QPA_PLATFORM": "offscreen",
        "SUMLENS_MODEL": str(ensure_model().folder),
        "SUMLENS_ENCODER": str(ensure_encoder()),
    }
    own = [home / "out", *(home / place / "sumlens" for place in (".cache", ".config", ".local/share"))]

    def is_allowed(path):
        return HARMLESS.match(str(path)) or any(path.is_relative_to(each) or each.is_relative_to(path) for each in own)

    def run(script, argument):
        log = tmp_path / "calls.txt"
        strace = ["strace", "-f", "--seccomp-bpf", "-o", log, "-e", f"trace={SENDING},{WRITING}"]
        cut_off = ["-e", "inject=connect:error=ENETUNREACH"]
        command = [*strace, *cut_off, sys.executable, "-c", script, argument]
        result = subprocess.run(command, env=environment, cwd=home, capture_output=True, text=True, timeout=600)
        assert result.returncode == 0, result.stderr
        calls = log.read_text("utf-8").splitlines()
        assert [call for call in calls if "AF_INET" in call] == []
        written = {Path(home, found[1] or found[2]) for found in map(WRITTEN.search, calls) if found}
        assert any(path.is_relative_to(home / ".cache/sumlens") for path in written)  # so the watch does see writes
        assert [path for path in written if not is_allowed(path)] == []

    return run


def test_the_commands(watch, folder):
    articles = str(folder(pages("ferry")))
    summary = str(resources.SAMPLE / "refs/model-written-A.txt")
    paper = str(Path(__file__).parent / "reading/files/chromium.pdf")
    commands = [
        ["summarize", articles, paper, "-m", "coverage-trim", "-m", "ck"],
        ["explain", articles, "--sentence", "ferry-1.html:1"],
        ["find", articles, "Who pulled the ferry free?"],
        ["check", articles, "--summary", summary],
        *([name, articles] for name in ("facts", "quotes", "stories", "annotate")),
        *(["briefing", articles, "--out", f"out/brief{suffix}"] for suffix in (".pdf", ".docx")),
        ["evaluate", str(resources.SAMPLE), "--rouge-score", "--out", "out"],
    ]
    watch(COMMANDS, json.dumps(commands))


def test_the_window(watch, folder):
    watch(WINDOW, str(folder(pages("ferry"))))
