import re

import pytest

import sumlens as api
from tests.mixed import ROWS

CONTROL = re.compile("[\x1b\x9b\u202e\u2066]")
NAME = "pier\x9b2J\u202e.txt"


@pytest.fixture
def articles(folder):
    text = ROWS["ferry-1"]["text"].replace("ferry", "\u2066ferry\x9b")
    return folder({NAME: f"\u2066=Pier \u202eshut\n\n{text}", "empty\x9b\u202e.txt": ""})


@pytest.mark.parametrize(
    "words",
    [
        *(["summarize", "-m", "lead", "--format", name] for name in ("text", "csv", "markdown", "html", "json")),
        ["stories", "--summaries", 0],
        ["annotate", "--format", "conllu"],
        ["summarize", "absent\x1b[2J"],
        ["briefing", "--out", "brief\x9b.rtf"],
    ],
)
def test_none_reaches_the_terminal(sumlens, articles, words):
    result = sumlens(*words, articles)
    assert result.out + result.err
    assert not CONTROL.search(result.out + result.err)


def test_none_reaches_a_scripts_export_or_hides_a_formula(articles):
    opened = api.open(articles)
    comparison = opened.compare("lead")
    assert not CONTROL.search(comparison.export() + repr(comparison) + str(opened.briefing("lead")))
    assert ",'=Pier shut," in comparison.export("csv")
