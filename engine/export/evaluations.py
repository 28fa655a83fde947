"""An evaluation as a table, JSON or CSV."""

from collections.abc import Sequence
from dataclasses import asdict

from sumlens.engine.evaluation.rouge import METRICS
from sumlens.engine.evaluation.run import Evaluation
from sumlens.engine.evaluation.table import MetricResult
from sumlens.engine.export.escaping import to_csv, to_json
from sumlens.engine.support.wording import counted


def caption(evaluation: Evaluation) -> str:
    length = f"{evaluation.budget}, last sentence cut" if evaluation.budget.cut else evaluation.budget
    scored = len({cluster for row in evaluation.rows for cluster in row.clusters})
    if scored == 1:
        return f"Recall on one cluster at {length}. One is too few for an interval or a p."
    return (
        f"Mean recall over {counted(scored, 'cluster')} at {length}, with 95% intervals. "
        "A p under 0.05 means that the gap to the best is unlikely to be chance."
    )


def verdict(result: MetricResult) -> str:
    if result.p is None:
        return "best" if result.is_best else ""
    return "p<0.001" if result.p < 0.001 else f"p={result.p:.3f}"


def _cell(result: MetricResult) -> str:
    interval = "[{:4.1f}, {:4.1f}] ".format(*result.interval) if result.interval else ""
    return f"{result.mean.recall:5.2f} {interval}{verdict(result)}"


def _text(evaluation: Evaluation) -> str:
    table = [["system", "clusters", *METRICS]]
    table += [[row.name, str(len(row.clusters)), *map(_cell, row.results.values())] for row in evaluation.rows]
    widths = [max(map(len, column)) for column in zip(*table)]
    lines = ["  ".join(map(str.ljust, cells, widths)).rstrip() for cells in table]
    return "\n".join([*lines, "", caption(evaluation), ""])


def _json(evaluation: Evaluation) -> str:
    systems = [
        {
            "name": row.name,
            "scores": {m: asdict(f.mean) | {"interval": f.interval, "p": f.p} for m, f in row.results.items()},
            "clusters": {name: {m: s.recall for m, s in scores.items()} for name, scores in row.clusters.items()},
        }
        for row in evaluation.rows
    ]
    problems = [{"cluster": problem.path, "reason": problem.reason} for problem in evaluation.problems]
    return to_json({"length": asdict(evaluation.budget), "systems": systems, "problems": problems})


def _csv(evaluation: Evaluation) -> str:
    rows: list[Sequence[object]] = [("system", "clusters", "metric", "recall", "precision", "f1", "low", "high", "p")]
    for row in evaluation.rows:
        for metric, result in row.results.items():
            numbers = (*asdict(result.mean).values(), *(result.interval or (None, None)), result.p)
            rows.append((row.name, len(row.clusters), metric, *(n if n is None else round(n, 4) for n in numbers)))
    return to_csv(rows)


FORMATS = {"text": _text, "json": _json, "csv": _csv}
