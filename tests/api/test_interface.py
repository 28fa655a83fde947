import doctest
import json
import subprocess
import sys
from pathlib import Path

import lxml.html
import pytest

import sumlens as lens
from sumlens.engine.selection.budget import Budget
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.workspace.choices import Mark, Workspace
from sumlens.engine.workspace.file import save_workspace

ROOT = Path(__file__).parents[2]
DOCS = lens.SAMPLE / "docs"


@pytest.fixture(scope="module")
def articles():
    return lens.open(DOCS)


def test_the_examples_in_the_manual():
    result = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 20) == (0, True)


def test_python_and_the_command_line_agree(sumlens, articles):
    printed = sumlens("summarize", "-m", "ck", "--words", 60, "--query", "siren", "--format", "json").json()
    summary = articles.summarize("ck", words=60, query="siren")
    assert [(s["id"], s["text"]) for s in printed["summaries"][0]["sentences"]] == [
        (s.id, s.text) for s in summary.sentences
    ]


def test_texts_are_read_as_files_are(articles):
    texts = lens.from_texts({path.name: path.read_text("utf-8") for path in sorted(DOCS.iterdir())})
    assert texts.summarize().sentences == articles.summarize().sentences
    assert [(d.title, d.date) for d in texts.documents] == [(d.title, d.date) for d in articles.documents]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda _: lens.open("nowhere"), "nowhere does not exist"),
        (lambda _: lens.open(5), "5 is not a path"),
        (lambda _: lens.open([]), "at least one path"),
        (lambda _: lens.open([DOCS, "w.sumlens"]), "give it alone"),
        (lambda _: lens.from_texts([]), "it is empty"),
        (lambda _: lens.from_texts(["Rain fell.", None]), "text-2 must be a string"),
        (lambda _: lens.evaluate(DOCS / "nowhere"), "does not exist"),
        (lambda folder: folder.summarize("nope"), "no method 'nope'"),
        (lambda folder: folder.summarize(["ck"]), "must be a string"),
        (lambda folder: folder.summarize(words=2.5), "whole number"),
        (lambda folder: folder.summarize(words=50, sentences=2), "one length"),
        (lambda folder: folder.summarize(words=1), "No sentence fits"),
        (lambda folder: folder.summarize(query=7), "query must be a string"),
        (lambda folder: folder.summarize(pin="a:1", exclude="a:1"), "both pinned and excluded"),
        (lambda folder: folder.summarize().explain("4-the-ledger.txt:99"), "ends at sentence 13"),
        (lambda folder: folder.compare([]), "at least one method"),
        (lambda folder: folder.compare("ck").export("docx"), "no format 'docx'"),
    ],
)
def test_bad_input_raises_the_one_error_with_its_cause(articles, call, cause):
    with pytest.raises(lens.SumLensError, match=cause):
        call(articles)


def test_a_notebook_shows_users_text_as_text():
    text = "The sign at the gate said <b>5 < 6</b> & nothing more than that."
    page = lxml.html.fromstring(lens.from_texts({"<i>": text}).compare(["lead", "ck"])._repr_html_())
    assert page.text_content().count(f"{text} <i>:1") == 2


def test_a_workspace_gives_its_own_columns(sumlens, articles, tmp_path):
    pinned = articles.documents[6].sentences[2]
    columns = (Variant.of("lead"), Variant.parse("ck:theta=4"), Variant.saved("absent", {"x": 2}))
    marks = (Mark("7-public-radio.txt", 3, pinned.text),)
    workspace = Workspace((DOCS,), columns, Budget(3, "sentences"), left_out=("1-northern-wire.txt",), pinned=marks)
    save_workspace(workspace, file := tmp_path / "w.sumlens")
    comparison = lens.open(file).compare()
    assert (list(comparison), list(comparison.refused)) == (["lead", "ck:theta=4"], ["absent:x=2"])
    for summary in comparison.values():
        ids = [sentence.id for sentence in summary.sentences]
        assert (len(ids), pinned.id in ids, any(each.startswith("1-") for each in ids)) == (3, True, False)
    run = sumlens("summarize", file)
    assert (run.out, "absent is not installed" in run.err) == (comparison.export(), True)
    assert pinned.text not in lens.open(file).summarize(exclude=pinned.id).text


def test_a_script_needs_no_guard_and_may_have_its_own_engine(tmp_path):
    for name in ("engine", "resources", "gui", "cli", "main"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('the wrong module')")
    (tmp_path / "script.py").write_text(
        f"import sys\nsys.path.insert(1, {str(ROOT)!r})\n"
        "import sumlens\n"
        "from sumlens.engine.language import analyser\n"
        "analyser._CHARACTERS_PER_PARSER = 1\n"
        "print('started')\n"
        "print(sumlens.open(sumlens.SAMPLE / 'docs', cache=False).compare('ck').export('json'))\n"
    )
    run = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, capture_output=True, encoding="utf-8")
    started, _, printed = run.stdout.partition("\n")
    assert (started, run.stderr) == ("started", "")
    assert json.loads(printed) == json.loads(lens.open(DOCS).compare("ck").export("json"))


def test_a_caller_cannot_change_a_folders_results(articles):
    for name in ("facts", "quotes", "stories"):
        getattr(articles, name).clear()
        assert getattr(articles, name)


def test_a_table_is_not_taken_for_its_column_names():
    class Table(list):
        columns = ("title", "text")

    with pytest.raises(lens.SumLensError, match="give one column"):
        lens.from_texts(Table(Table.columns))
