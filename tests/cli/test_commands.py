import csv
import io
import os
import subprocess
import sys
from pathlib import Path

import lxml.html
import pytest
from markdown_it import MarkdownIt

from sumlens import resources
from sumlens.engine.methods import METHODS

DOCS = resources.SAMPLE / "docs"
MAIN = Path(__file__).parents[2] / "main.py"
FILES = Path(__file__).parents[1] / "reading" / "files"
NASTY = "=SUM(A1) shows that <b>5 < 6</b> & *stars* stay [as](typed) in the report."


def process(*words, **environment):
    environment = {name: value for name, value in (os.environ | environment).items() if value is not None}
    return subprocess.run([sys.executable, *map(str, words)], capture_output=True, encoding="utf-8", env=environment)


def test_summarize_with_no_path_uses_the_sample_and_the_default(sumlens):
    result = sumlens("summarize", "--format", "json").json()
    assert (len(result["documents"]), result["skipped"], result["summaries"][0]["method"]) == (8, [], "coverage")
    sentences = result["summaries"][0]["sentences"]
    lines = (f"{s['text']} (report of {int(s['date'][-2:])} Mar 2025) [{s['id']}]\n" for s in sentences)
    assert sumlens("summarize").out == "".join(lines)


def test_all_is_every_method(sumlens):
    assert [s["method"] for s in sumlens("summarize", "-m", "all", "--format", "json").json()["summaries"]] == list(
        METHODS
    )
    assert [line.split()[0] for line in sumlens("methods").out.splitlines()] == list(METHODS)
    assert "theta=2.5" in sumlens("methods", "ck").out


def test_explain_agrees_with_summarize(sumlens):
    options = ("-m", "ck:theta=4", "--words", 60, "--query", "siren", "--format", "json")
    sentence = sumlens("summarize", DOCS, *options).json()["summaries"][0]["sentences"][0]
    why = sumlens("explain", DOCS, "--sentence", sentence["id"], *options).json()
    assert (why["selected"], why["text"], why["score"]) == (True, sentence["text"], pytest.approx(sentence["score"]))
    assert [part["name"] for part in why["parts"]] == ["Centrality", "Position", "Focus"]
    assert "Centrality" in sumlens("explain", DOCS, "--sentence", sentence["id"], "-m", "ck").out


def test_annotate(sumlens, folder):
    root = folder({"a.txt": "Crews left.", "b.txt": "Crews left."})
    first, copy = sumlens("annotate", root).json()["documents"]
    assert first["sentences"][0]["tokens"][0] == {"text": "Crews", "tag": "NNS", "head": 1, "relation": "nsubj"}
    assert copy["sentences"][0]["frames"] == [
        {"predicate": 1, "main": True, "arguments": [{"role": "ARG0", "start": 0, "end": 1}]}
    ]
    rows = sumlens("annotate", root / "a.txt", "--format", "conllu").out.splitlines()
    assert rows[4] == "2\tleft\t_\tVERB\tVBD\t_\t0\troot\t_\tFrame=ARG0:1-1|Main=Yes|SpaceAfter=No"


def test_the_order_of_the_paths_changes_nothing(sumlens):
    files = sorted(DOCS.iterdir())
    assert sumlens("summarize", *files, "-m", "all").out == sumlens("summarize", *files[::-1], "-m", "all").out


def test_each_bad_file_is_named_and_the_good_one_is_summarised(sumlens, folder):
    files = {
        "good.txt": (DOCS / "4-the-ledger.txt").read_bytes(),
        "empty.txt": b"",
        "locked.pdf": (FILES / "locked.pdf").read_bytes(),
        "cut.docx": (FILES / "libreoffice.docx").read_bytes()[:5000],
        "french.txt": "Le barrage a cédé lundi après quatre jours de pluie, et la ville est sous les eaux.".encode(),
    }
    root = folder(files)
    run = sumlens("summarize", root, "--format", "json")
    assert len({item["reason"] for item in run.json()["skipped"]}) == len(run.err.splitlines()) == 4
    assert run.json()["summaries"][0]["sentences"]
    assert {path.name: path.read_bytes() for path in root.iterdir()} == files


@pytest.mark.parametrize(
    ("name", "cause"), [("images", "only images"), ("empty", "it is empty"), ("missing", "does not exist")]
)
def test_no_result_is_one_line_and_status_1(sumlens, folder, tmp_path, name, cause):
    folder({"a.png": b"\x89PNG"}, "images")
    (tmp_path / "empty").mkdir()
    run = sumlens("summarize", tmp_path / name)
    assert (run.status, run.out, run.err.count("\n"), cause in run.err) == (1, "", 1, True)


@pytest.mark.parametrize(
    "call",
    ["-m nope", "-m ck:theta=0", "-m ck:theta=nan", "-m ck:x=1", "-m ck:theta", "--words 0", "--words 5 --bytes 5"],
)
def test_a_wrong_call_is_status_2(sumlens, call):
    assert sumlens("summarize", *call.split()).status == 2


def test_an_unknown_sentence_is_named(sumlens):
    run = sumlens("explain", "--sentence", "4-the-ledger.txt:99")
    assert (run.status, "4-the-ledger.txt ends at sentence 13" in run.err) == (1, True)


def test_too_many_sentences_refuse_dtk_at_once_and_the_others_go_on(sumlens, folder, tmp_path, monkeypatch):
    monkeypatch.setenv("SUMLENS_CACHE", str(tmp_path / "cache"))
    root = folder({"a.txt": "The end. " * 5001})
    alone = sumlens("summarize", root, "-m", "dtk")
    assert (alone.status, "Use ck" in alone.err) == (1, True)
    assert len(list(tmp_path.glob("cache/*/*"))) == 1  # what was read, and no parse
    both = sumlens("summarize", root, "-m", "dtk", "-m", "ck", "--format", "json").json()
    assert (both["refused"][0]["method"], both["summaries"][0]["method"]) == ("dtk", "ck")


def test_users_text_stays_text_in_every_format(sumlens, folder):
    root = folder({"=a & b.txt": f"<i>Title</i> & co\n\n{NASTY}"})
    out = {form: sumlens("summarize", root, "--format", form).out for form in ("text", "html", "markdown", "csv")}
    assert out["text"] == f"{NASTY} [=a & b.txt:1]\n"
    for page in map(lxml.html.fromstring, (out["html"], MarkdownIt().render(out["markdown"]))):
        assert NASTY in page.text_content()
        assert not page.xpath("//b | //i | //script | //*[@src] | //a[not(starts-with(@href, '#'))]")
    (row,) = csv.DictReader(io.StringIO(out["csv"]))
    assert (row["text"], row["id"], row["title"]) == (f"'{NASTY}", "'=a & b.txt:1", "<i>Title</i> & co")


def test_no_cache_writes_nothing(sumlens, tmp_path, monkeypatch):
    monkeypatch.setenv("SUMLENS_CACHE", str(tmp_path))
    assert sumlens("summarize", "--no-cache").status == 0
    assert not list(tmp_path.iterdir())


def test_a_cached_run_is_the_same_and_imports_neither_spacy_nor_qt(sumlens):
    expected = sumlens("summarize", "-m", "coverage-trim", "-m", "ck").out
    run = process("-X", "importtime", MAIN, "summarize", "-m", "coverage-trim", "-m", "ck", PYTHONHASHSEED="7")
    assert run.stdout == expected
    assert not {"spacy", "PySide6", "networkx", "lxml"} & {line.split()[-1] for line in run.stderr.splitlines()}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_points_to_summarize():
    run = process(MAIN, DISPLAY=None, WAYLAND_DISPLAY=None, QT_QPA_PLATFORM=None)
    assert (run.returncode, "sumlens summarize" in run.stderr) == (1, True)


@pytest.mark.parametrize(
    "call",
    [
        *(f"summarize --format {name}" for name in ("text", "json", "markdown", "html", "csv")),
        "summarize -m lead -m ck --no-sources",
        "annotate",
        "explain --sentence a.txt:1",
        "explain --sentence a.txt:1 --format json",
    ],
)
def test_an_export_among_the_articles_is_not_read_as_one(sumlens, folder, call):
    root = folder({"a.txt": "The night ferry to the islands stopped running after an engine fire on Monday."})
    command, *options = call.split()
    folder({"0-saved.txt": sumlens(command, root, *options).out})
    result = sumlens("summarize", root, "--format", "json").json()
    assert ([each["path"] for each in result["documents"]], "export" in result["skipped"][0]["reason"]) == (
        ["a.txt"],
        True,
    )


def test_conllu_has_universal_tags_and_valid_ids(sumlens, folder):
    root = folder({"in town/a.txt": "The road is shut because it did not drain.", "b.txt": "Crews left."})
    lines = sumlens("annotate", root, "--format", "conllu").out.splitlines()
    tags = {row[1]: row[3] for row in (line.split("\t") for line in lines) if len(row) == 10}
    assert [tags[word] for word in ("is", "because", "not", "drain")] == ["AUX", "SCONJ", "PART", "VERB"]
    assert "# sent_id = in%20town%2Fa.txt:1" in lines


def test_a_note_that_nobody_reads_does_not_cost_the_result(folder):
    root = folder({"a.txt": "The night ferry stopped running on Monday.", "empty.txt": ""})
    reading, writing = os.pipe()
    os.close(reading)
    run = subprocess.run([sys.executable, MAIN, "summarize", root], stdout=subprocess.PIPE, stderr=writing)
    os.close(writing)
    assert (run.returncode, b"ferry" in run.stdout) == (0, True)


@pytest.mark.skipif(sys.platform != "linux", reason="it needs a shell and /dev/full")
@pytest.mark.parametrize("script", ['"$@" >&-', '"$@" >/dev/full', 'trap "" XFSZ; ulimit -f 1; "$@" >out.txt'])
def test_a_result_that_cannot_be_written_is_one_line_and_status_1(script, tmp_path):
    call = ["sh", "-c", script, "sh", sys.executable, "-u", MAIN, "methods", "--format", "json"]
    run = subprocess.run(call, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert (run.returncode, run.stderr.count("\n")) == (1, 1)


@pytest.mark.parametrize(("copies", "note"), [(1, "1.txt is a copy of 0.txt"), (12, "12 articles are copies")])
def test_a_few_copies_are_named_and_many_are_counted(sumlens, folder, copies, note):
    text = "The island ferry stopped running on Monday after it struck the pier in thick fog."
    run = sumlens("summarize", folder({f"{number}.txt": text for number in range(copies + 1)}), "-m", "lead")
    assert (note in run.err, run.err.count("Counted once")) == (True, 1)
