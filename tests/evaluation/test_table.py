from sumlens.engine.evaluation.rouge import METRICS, Score
from sumlens.engine.evaluation.table import gaps, tabulate
from sumlens.engine.evaluation.task import Scored, redundancy


def clusters(*recalls):
    """F1 ranks them the other way round."""
    scores = (dict.fromkeys(METRICS, Score(recall, 0, 100 - recall)) for recall in recalls)
    return {str(number): Scored("", each, 10 * number, 0) for number, each in enumerate(scores)}


SYSTEMS = {"weak": clusters(10, 20, 30), "strong": clusters(20, 30, 40)}


def results(**options):
    return {name: each.results["ROUGE-1"] for name, each in tabulate(SYSTEMS, METRICS, **options).items()}


def test_systems_are_tested_against_the_best():
    assert [name for name, result in results().items() if result.is_best] == ["strong"]
    assert (results()["weak"].mean.recall, results()["weak"].p, results()["strong"].p) == (20, 2 / 8, None)
    assert tabulate(SYSTEMS, METRICS)["weak"].words == 10


def test_the_measure_decides_the_best_and_the_interval():
    weak = results(measure="f1")["weak"]
    assert (weak.is_best, weak.value) == (True, 80)
    assert weak.interval[0] < 80 < weak.interval[1]


def test_a_baseline_takes_the_place_of_the_best_in_the_test():
    found = results(baseline="weak")
    assert (found["weak"].p, found["strong"].p, found["strong"].is_best) == (None, 2 / 8, True)


def test_gaps_start_at_the_worst_loss_and_hold_only_shared_clusters():
    found = gaps(clusters(50, 10, 30, 5), clusters(20, 40, 30), "ROUGE-2", "recall")
    assert [(each.cluster, each.gap) for each in found] == [("1", -30), ("2", 0), ("0", 30)]


def test_redundancy_counts_repeated_pairs_of_stems():
    assert redundancy("Ferries stopped today. Ferries stop.") == 25  # one of four pairs
    assert redundancy("") == redundancy("Ferries stopped today.") == 0


def test_every_mean_is_over_the_clusters_that_all_systems_have():
    table = tabulate({"whole": clusters(10, 20, 90), "partial": clusters(20, 30)}, METRICS)
    whole, partial = (each.results["ROUGE-1"] for each in table.values())
    assert (whole.value, whole.is_best) == (15, False)
    assert (partial.value, partial.is_best) == (25, True)
    assert (table["whole"].averaged, len(table["whole"].clusters)) == (2, 3)


def test_with_no_cluster_in_common_nothing_is_compared():
    table = tabulate({"one": clusters(10, 20), "other": {"9": clusters(50)["0"]}}, METRICS)
    found = [each.results["ROUGE-1"] for each in table.values()]
    assert [(each.value, each.is_best, each.p) for each in found] == [(15, False, None), (50, False, None)]
