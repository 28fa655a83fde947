"""Evaluating a file of rows, finding where a method loses, and sweeping a setting."""

import csv
import io
import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import sumlens as lens
from sumlens import resources
from sumlens.engine.evaluation import task
from sumlens.engine.evaluation.rouge import Score
from sumlens.engine.evaluation.rouge_score_package import PACKAGE_METRICS, package_rouge
from sumlens.engine.reading.own_exports import is_own_export
from sumlens.engine.selection.budget import Budget
from sumlens.engine.summaries.variant import Sweep, Variant

DOCS = [path.read_text("utf-8") for path in sorted((resources.SAMPLE / "docs").iterdir())]
REFERENCES = [path.read_text("utf-8").strip() for path in sorted((resources.SAMPLE / "refs").iterdir())]
CLUSTERS = {"a": DOCS[2:4], "../b": DOCS[4:6], "c": DOCS[6:]}


@pytest.fixture(scope="module")
def rows(tmp_path_factory):
    """Its second row is not in English, and its third is cut off."""
    root = tmp_path_factory.mktemp("rows")
    lines = [json.dumps({"id": name, "documents": docs, "references": REFERENCES}) for name, docs in CLUSTERS.items()]
    foreign = {"id": "de", "documents": ["Der Damm ist nicht sicher, und die Stadt ist leer."], "references": ["No."]}
    (root / "test.jsonl").write_text("\n".join([lines[0], json.dumps(foreign), '{"id": "x', *lines[1:]]))
    (root / "mine.txt").write_text("\n".join(["The dam failed.", "No.", "Lost.", "", " ".join(REFERENCES[0].split())]))
    return root / "test.jsonl"


@pytest.fixture(scope="module")
def evaluation(rows):
    methods, mine = ["lead", "lead:shortest=30,5,15"], rows.with_name("mine.txt")
    out = rows.with_name("out")
    return lens.evaluate(rows, methods, systems=mine, baseline="lead", gap=("mine", "lead"), rouge_score=True, out=out)


def test_rows_score_as_the_same_clusters_in_folders_do(evaluation, folder):
    files = {f"{name[-1]}/docs/{n}.txt": text for name, docs in CLUSTERS.items() for n, text in enumerate(docs)}
    files |= {f"{name[-1]}/refs/{n}.txt": text for name in CLUSTERS for n, text in enumerate(REFERENCES)}
    expected = lens.evaluate(folder(files, "set"), "lead")
    assert expected.scores["lead"].items() <= evaluation.scores["lead"].items()


def test_a_bad_row_is_named_and_is_left_out_for_every_system(evaluation):
    assert [problem.path for problem in evaluation.problems] == ["de", "row-3"]
    assert "not in English" in evaluation.problems[0].reason
    assert "not valid JSON at line 3" in evaluation.problems[1].reason
    assert {tuple(found) for found in evaluation.clusters.values()} == {tuple(CLUSTERS)}
    assert evaluation.summaries["mine"]["c"].split() == REFERENCES[0].split()
    assert "over 3 clusters of 5" in evaluation.export()


def test_written_summaries_stay_in_their_folder_and_can_be_scored_again(evaluation, rows):
    out = rows.with_name("out")
    assert {path.parent.parent for path in out.rglob("*.txt")} == {out}
    again = lens.evaluate(rows, systems=out / "lead")
    assert again.summaries["lead"] == evaluation.summaries["lead"]


def test_the_gaps_lead_to_a_cluster_that_can_be_explained(evaluation):
    gaps = evaluation.gaps("mine", "lead:shortest=9", "rouge-1")
    assert [each.cluster for each in gaps] == ["../b", "a", "c"]
    assert (gaps[0].first, gaps[0].gap) == (0, -evaluation.clusters["lead"]["../b"]["ROUGE-1"].f1)
    assert evaluation.references("a") == REFERENCES
    assert evaluation.open("a").summarize("lead").text.split() == evaluation.summaries["lead"]["a"].split()
    assert "mine loses on 2 clusters, wins on 1 and ties on 0" in evaluation.export()
    assert json.loads(evaluation.export("json"))["gaps"]["clusters"][-1]["cluster"] == "c"


def test_p_is_against_the_baseline_and_lengths_are_given(evaluation):
    assert [name for name, results in evaluation.results.items() if results["rouge2"].p is None] == ["lead"]
    assert evaluation.words["mine"] == pytest.approx((3 + len(REFERENCES[0].split())) / 3)
    assert "Mean F1" in repr(evaluation)
    assert "gap to lead" in repr(evaluation)


def test_the_csv_has_the_means_and_then_every_cluster(evaluation, tmp_path):
    text = evaluation.export("csv")
    own = [row for row in csv.DictReader(io.StringIO(text)) if (row["system"], row["metric"]) == ("mine", "rougeL")]
    assert [row["cluster"] for row in own] == ["", *CLUSTERS]
    assert float(own[0]["f1"]) == pytest.approx(sum(float(row["f1"]) for row in own[1:]) / 3, abs=1e-3)
    assert [row["words"] for row in own[1:3]] == ["3", "0"]
    assert all(is_own_export(evaluation.export(name).encode(), tmp_path) for name in ("text", "json", "csv"))


def the_packages_own(summary, references, stemming=True):
    from rouge_score.rouge_scorer import RougeScorer

    found = RougeScorer(PACKAGE_METRICS, use_stemmer=stemming).score_multi(references, summary)
    return {name: Score(100 * each.recall, 100 * each.precision, 100 * each.fmeasure) for name, each in found.items()}


def test_the_rouge_score_figures_are_the_packages_own(evaluation):
    for system, summaries in evaluation.summaries.items():
        for cluster, summary in summaries.items():
            assert the_packages_own(summary, REFERENCES).items() <= evaluation.clusters[system][cluster].items()


WORDS = ["dam", "Dams", "failed", "failing", "the", "the", "U.S.", "café", "3,000", "—", "\n", "\r\n"]
TEXTS = st.lists(st.sampled_from(WORDS), max_size=30).map(" ".join)


@given(TEXTS, st.lists(TEXTS, min_size=1, max_size=3), st.booleans())
def test_they_are_the_packages_own_on_any_text(summary, references, stemming):
    assert package_rouge(summary, references, stemming=stemming) == the_packages_own(summary, references, stemming)


def test_that_package_is_imported_only_when_it_is_asked_for():
    code = (
        "import sys, sumlens.engine.export.evaluations\n"
        "from sumlens.engine.evaluation.task import Budget, Plan, Task, run_task\n"
        "assert run_task(Task(Plan((), Budget()), ('Rain fell.',), {'mine': 'Rain.'})).scored\n"
        "assert not {'rouge_score', 'nltk'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", code], check=True, cwd=resources.FOLDER.parent)


def test_a_sweep_gives_a_curve_with_intervals(evaluation):
    curve = evaluation.curves("rouge1")["lead", "shortest"]
    assert [point.value for point in curve] == [5, 15, 30]
    assert [point.score for point in curve] == [evaluation.scores[point.system]["rouge1"].f1 for point in curve]
    assert len({point.score for point in curve}) > 1
    assert all(point.interval[0] < point.score < point.interval[1] for point in curve)
    assert evaluation.export().count("●") == 3


def test_a_sweep_parses_each_cluster_once(monkeypatch):
    from sumlens.engine.language import annotator

    parsed, annotate = [], annotator.annotate
    monkeypatch.setattr(annotator, "annotate", lambda *job: parsed.append(job) or annotate(*job))
    plan = task.Plan(("ck:theta=1,2,4,8",), Budget(), use_cache=False)
    outcome = task.run_task(task.Task(plan, tuple(REFERENCES), articles={"1.txt": DOCS[3]}))
    assert (len(outcome.scored), len(parsed)) == (4, 1)


def names(text):
    return [variant.name for variant in Variant.parse_all(text)]


def test_a_sweep_stands_beside_other_settings():
    assert names("ck:theta=4,position=0") == ["ck:position=0,theta=4"]
    assert Sweep.parse_all("ck:theta=4,position=0") == Sweep.parse_all("ck") == []
    assert names("ck:theta=1, 2.5,1") == ["ck:theta=1", "ck"]
    assert names("ck:theta=1,2,position=0") == names("ck:position=0,theta=1,2")
    assert names("ck:theta=1,2,position=0") == ["ck:position=0,theta=1", "ck:position=0,theta=2"]
    grid = Sweep.parse_all("ck:position=0,1,theta=1,2,4")
    assert [(each.name, each.setting.name, len(each.points)) for each in grid] == [
        ("ck:position=0", "theta", 3),
        ("ck", "theta", 3),
    ]


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (["-m", "ck:1,2"], 2, "a sweep like ck:theta=1,2,4,8"),
        (["-m", "ck:theta=1,x"], 2, "Cannot read"),
        (["-m", "ck:theta=1,99"], 2, "from 1 to 20, not 99"),
        (["-m", "ck:alpha=" + ",".join(map(str, range(201)))], 2, "up to 200"),
        (["--limit", "0"], 2, "whole number"),
        (["-m", "lead", "--baseline", "ck"], 1, "'ck' is not being evaluated. The systems are lead."),
        (["-m", "lead", "--gap", "lead", "mine"], 1, "'mine' is not being evaluated"),
        (["--metric", "rouge2"], 1, "Its metrics are ROUGE-1"),
        (["--articles", "text"], 1, "Its columns are “id”, “documents”, “references”"),
    ],
)
def test_a_wrong_call_says_why(sumlens, rows, words, status, message):
    run = sumlens("evaluate", rows, *words)
    assert (run.status, message in run.err) == (status, True), run.err


def test_what_takes_one_method_refuses_a_sweep():
    with pytest.raises(lens.SumLensError, match="is a sweep"):
        lens.from_texts(DOCS[3:4]).summarize("lead:position=1,2")


def test_the_command_line_passes_it_all_on(sumlens, rows):
    options = ["--limit", 4, "--measure", "F1", "--gap", "mine", "lead", "--metric", "ROUGE-L", "--format", "json"]
    run = sumlens("evaluate", rows, "-m", "lead:shortest=9,30", "--system", rows.with_name("mine.txt"), *options)
    found = run.json()
    assert (found["measure"], found["gaps"]["metric"], len(found["gaps"]["clusters"])) == ("f1", "ROUGE-L", 2)
    assert found["sweeps"][0]["points"] == [{"value": 9, "system": "lead"}, {"value": 30, "system": "lead:shortest=30"}]
    assert "row-3: it is not valid JSON at line 3" in run.err
