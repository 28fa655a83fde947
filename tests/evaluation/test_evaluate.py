import csv
import io

import pytest

import sumlens as lens
from sumlens import resources
from sumlens.engine.language.library import read_articles
from sumlens.engine.support.errors import SumLensError

DOCS = {path.name: path.read_text("utf-8") for path in sorted((resources.SAMPLE / "docs").iterdir())}
REFERENCE = (resources.SAMPLE / "refs/model-written-A.txt").read_text("utf-8")
HALVES = {"d30001t": list(DOCS)[:4], "d30002t": list(DOCS)[4:]}


@pytest.fixture
def data_set(folder):
    files = {f"{cluster}/docs/{name}": DOCS[name] for cluster, names in HALVES.items() for name in names}
    return folder(files | {f"{cluster}/refs/A.txt": REFERENCE for cluster in HALVES}, "set")


def test_methods_and_other_systems_side_by_side(sumlens, data_set, folder, tmp_path):
    oracle = folder({"d30001t.txt": REFERENCE, "d30002t.txt": REFERENCE}, "oracle")
    silent = folder({"d30001t.txt": "", "d30002t.txt": ""}, "silent")
    run = sumlens(
        "evaluate",
        data_set,
        "-m",
        "lead",
        "--system",
        oracle,
        "--system",
        silent,
        "--out",
        tmp_path / "out",
        "--format",
        "json",
    )
    lead, best, empty = (system["scores"]["ROUGE-2"] for system in run.json()["systems"])
    assert (best["recall"], best["p"], empty["recall"]) == (100, None, 0)
    assert 0 <= lead["interval"][0] < lead["recall"] < lead["interval"][1] <= 100
    again = sumlens("evaluate", data_set, "--system", tmp_path / "out" / "lead", "--format", "csv")
    assert float(
        next(r for r in csv.DictReader(io.StringIO(again.out)) if r["metric"] == "ROUGE-2")["recall"]
    ) == round(lead["recall"], 4)


def test_a_system_that_lacks_a_cluster_narrows_every_mean_and_the_table_says_so(sumlens, data_set, folder):
    partial = folder({"d30001t.txt": REFERENCE}, "partial")
    run = sumlens("evaluate", data_set, "-m", "lead", "--system", partial)
    lead, other = (line.split() for line in run.out.splitlines()[1:3])
    assert (lead[1], "best" in lead) == ("1", False)
    assert (other[1], "best" in other) == ("1", True)
    assert "one cluster of 2" in run.out and "a summary by every system" in run.out
    assert "d30002t: partial has no summary" in run.err


def test_a_bad_cluster_is_reported_and_the_rest_are_scored(sumlens, data_set, folder):
    folder({"empty/docs/a.txt": "", "empty/refs/A.txt": REFERENCE, "bare/docs/a.txt": DOCS["4-the-ledger.txt"]}, "set")
    run = sumlens("evaluate", data_set, "-m", "lead", "--format", "json")
    assert (run.status, list(run.json()["systems"][0]["clusters"])) == (0, list(HALVES))
    assert [problem["cluster"] for problem in run.json()["problems"]] == ["bare", "empty"]


def test_a_reference_with_an_odd_apostrophe_still_counts(sumlens, data_set):
    (data_set / "d30001t/refs/B.txt").write_bytes("The town’s dam failed.".encode("mac_roman"))
    assert sumlens("evaluate", data_set, "-m", "lead", "--format", "json").json()["problems"] == []


def test_a_clusters_query_is_used(sumlens, data_set, tmp_path):
    (data_set / "d30001t" / "query.txt").write_text("siren")
    sumlens("evaluate", data_set, "-m", "lexrank", "--out", tmp_path / "out")
    assert "siren" in (tmp_path / "out/lexrank/d30001t.txt").read_text("utf-8")


def test_nists_layout_gives_the_same_scores(sumlens, data_set, folder):
    files = {f"testdata/{cluster}/{name}": DOCS[name] for cluster, names in HALVES.items() for name in names}
    nist = folder(files | {f"eval/models/D3000{n}.M.100.T.A": REFERENCE for n in (1, 2)}, "nist")
    peers = folder({f"D3000{n}.M.100.T.{peer}": REFERENCE for n in (1, 2) for peer in (2, 65)}, "peers")
    found = sumlens("evaluate", nist, "-m", "lead", "--system", peers, "--format", "json").json()["systems"]
    assert [system["name"] for system in found] == ["lead", "peers.2", "peers.65"]
    assert (
        found[0]["clusters"]
        == sumlens("evaluate", data_set, "-m", "lead", "--format", "json").json()["systems"][0]["clusters"]
    )


def test_dask_gives_the_same_table(sumlens, data_set):
    from distributed import LocalCluster

    call = ("evaluate", data_set, "-m", "ck", "-m", "coverage", "--bytes", 665, "--cut", "--no-cache")
    with LocalCluster(n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address=None) as cluster:
        remote = sumlens(*call, "--scheduler", cluster.scheduler_address)
    assert remote.out == sumlens(*call).out
    assert "Mean recall over 2 clusters at 665 bytes" in remote.out


def test_a_folder_that_is_no_set(sumlens, folder):
    run = sumlens("evaluate", folder({"a.txt": "Text."}))
    assert (run.status, "has no clusters with references" in run.err) == (1, True)


def test_cut_counts_copies_as_ducs_entrants_did(sumlens, folder, tmp_path):
    ferry = "The night ferry to Vannes stopped running after an engine fire on Monday."
    wheat = [
        "Wheat prices rose sharply across the northern farms this spring.",
        "Wheat prices worry the town's bakers.",
    ]
    files = {f"c/docs/ferry-{n}.txt": ferry for n in range(4)} | {"c/docs/wheat.txt": " ".join(wheat)}
    data_set = folder(files | {"c/refs/A.txt": ferry}, "set")
    first_words = []
    for options in ((), ("--cut",)):
        sumlens("evaluate", data_set, "-m", "term", "--sentences", 1, "--out", tmp_path / "out", *options)
        first_words.append((tmp_path / "out/term/c.txt").read_text("utf-8").split()[0])
    assert first_words == ["Wheat", "The"]


def test_one_cluster_gives_no_interval_and_no_p(sumlens, data_set):
    call = ("evaluate", data_set / "d30001t", "-m", "lead", "-m", "random")
    results = [system["scores"]["ROUGE-1"] for system in sumlens(*call, "--format", "json").json()["systems"]]
    assert [(result["interval"], result["p"]) for result in results] == [(None, None)] * 2
    assert "p=" not in sumlens(*call).out


def test_opening_a_whole_set_scores_nothing_against_its_pooled_references(data_set):
    pooled = read_articles([data_set])
    assert (pooled.references, "open one cluster" in pooled.skipped[0].reason) == ((), True)
    assert len(read_articles([data_set / "d30001t"]).references) == 1


def test_a_scheduler_that_dies_is_one_line(data_set):
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=1, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None
    ) as cluster:
        address = cluster.scheduler_address
        with pytest.raises(SumLensError, match="stopped answering"):
            lens.evaluate(data_set, "lead", scheduler=address, progress=lambda *_: cluster.close())
