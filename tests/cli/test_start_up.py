"""A summary loads only what it needs."""

import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = """
import sys
import main
main.main()
slow = {"scipy", "spacy", "onnxruntime", "sumlens.engine.facts.rows", "sumlens.engine.evaluation.run"}
print(*sorted(slow & sys.modules.keys()), file=sys.stderr, end="")
"""


@pytest.mark.parametrize("method", ["lead", "lexrank"])
def test_a_method_on_words_alone_loads_no_slow_library(method):
    command = [sys.executable, "-c", SCRIPT, "summarize", "-m", method, "--no-cache"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=True)
    assert "Kestrel" in done.stdout
    assert done.stderr == ""
