import json
import subprocess
import sys

import pytest

import sumlens as lens
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.workspace.choices import Workspace
from sumlens.engine.workspace.file import load_workspace, save_workspace
from tests.builders import KERNEL, METHOD


@pytest.mark.parametrize(("code", "name"), [(METHOD, "brief"), (KERNEL, "overlap")], ids=["method", "kernel"])
def test_the_manuals_plugins_summarise_explain_and_evaluate(sumlens, plugin, code, name):
    file = plugin(code)
    assert name in sumlens("methods", "--plugin", file).out
    summary = lens.open(lens.SAMPLE / "docs").summarize(name)
    why = summary.explain(summary.sentences[0].id)
    assert sum(item.value for part in why.parts for item in part.evidence) == pytest.approx(why.score)
    scored = sumlens("evaluate", lens.SAMPLE, "--plugin", file, "-m", name, "--format", "json").json()
    assert (scored["problems"], scored["systems"][0]["name"]) == ([], name)


@pytest.mark.usefixtures("plugin")
def test_an_entry_point_loads_by_itself_and_a_broken_one_costs_only_itself(sumlens, folder, monkeypatch):
    points = "[sumlens.plugins]\nbrief = my_brief\nbroken = not_there\n"
    about = {"mine-1.dist-info/METADATA": "Name: mine\nVersion: 1\n", "mine-1.dist-info/entry_points.txt": points}
    monkeypatch.syspath_prepend(folder({"my_brief.py": METHOD} | about))
    assert sumlens("summarize", "-m", "brief").status == 0
    listed = sumlens("methods")
    assert ("Short, early" in listed.out, "broken (not_there) could not be loaded" in listed.err) == (True, True)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("x = 1", "defines no Method"),
        ("\n1 / 0", "at line 2: division by zero"),
        ("import sys\nsys.exit(0)", "at line 2: it called sys.exit(0)"),
        ("def (", "line 1"),
        (METHOD.replace('Method("brief"', 'Method("lead"'), "'lead' is taken"),
    ],
    ids=["nothing", "error", "exit", "syntax", "taken"],
)
def test_a_bad_plugin_is_named(sumlens, plugin, code, cause):
    run = sumlens("summarize", "--plugin", plugin(code))
    assert (run.status, "mine.py" in run.err, cause in run.err) == (1, True, True)


@pytest.mark.parametrize("values", ["{}[1]", "words * float('inf')"])
def test_a_failing_method_costs_only_itself(sumlens, plugin, values):
    file = plugin(METHOD.replace("1 / words", values))
    result = sumlens("summarize", "--plugin", file, "-m", "brief", "-m", "lead", "--format", "json").json()
    assert (result["refused"][0]["method"], result["summaries"][0]["method"]) == ("brief", "lead")


def test_a_workspace_keeps_a_missing_methods_settings(plugin, tmp_path):
    save_workspace(Workspace((tmp_path,), (Variant.of("lead"),)), file := tmp_path / "w.sumlens")
    columns = [{"method": "brief", "settings": {"brevity": 3.0}}]
    file.write_text(json.dumps(json.loads(file.read_text("utf-8")) | {"columns": columns}), "utf-8")
    save_workspace(load_workspace(file), file)
    assert json.loads(file.read_text("utf-8"))["columns"] == columns
    lens.load_plugin(plugin(METHOD))
    assert load_workspace(file).columns == (Variant.parse("brief:brevity=3"),)


def line_with(code, text):
    return next(number for number, line in enumerate(code.splitlines(), 1) if text in line)


@pytest.mark.parametrize("fault", ["__import__('sys').exit(0)", "__import__('json').loads('')"])
def test_a_methods_exit_or_error_is_given_with_its_file_and_line(sumlens, plugin, fault):
    code = METHOD.replace("1 / words", fault)
    result = sumlens("summarize", "--plugin", plugin(code), "-m", "brief", "-m", "lead", "--format", "json").json()
    assert result["summaries"][0]["method"] == "lead"
    assert f"mine.py, line {line_with(code, fault)} " in result["refused"][0]["reason"]


def test_an_exit_while_explaining_costs_only_that_explanation(sumlens, plugin):
    code = METHOD.replace("lambda index: ", "lambda index: __import__('sys').exit(0) or ")
    report = sumlens("summarize", "--plugin", plugin(code), "-m", "brief", "-m", "lead", "--format", "html")
    assert f"mine.py, line {line_with(code, 'exit')} " in report.out
    assert "Why: score" in report.out


@pytest.mark.parametrize("command", [["summarize"], ["evaluate", lens.SAMPLE]], ids=["here", "in a worker"])
def test_what_a_plugin_prints_goes_to_standard_error(plugin, command):
    chatty = METHOD.replace("1 / words", "print('scoring') or 1 / words")
    file = plugin(f"import os\nprint('loading')\nos.write(1, b'directly')\n{chatty}")
    words = [*command, "--plugin", file, "-m", "brief", "--format", "json"]
    run = subprocess.run([sys.executable, "-m", "sumlens.main", *words], capture_output=True, text=True, check=True)
    assert json.loads(run.stdout)
    assert "loading" in run.stderr and "directly" in run.stderr
