from sumlens.engine.evaluation.rouge import METRICS, Score
from sumlens.engine.evaluation.table import tabulate


def clusters(*recalls):
    return {str(number): dict.fromkeys(METRICS, Score(recall, 0, 0)) for number, recall in enumerate(recalls)}


def test_systems_are_tested_against_the_best_of_those_that_skipped_no_cluster():
    rows = tabulate({"weak": clusters(10, 20, 30), "strong": clusters(20, 30, 40), "partial": clusters(99)})
    results = {row.name: row.results["ROUGE-1"] for row in rows}
    assert [name for name, result in results.items() if result.is_best] == ["strong"]
    assert results["weak"].mean.recall == 20
