"""An evaluation as a table, JSON or CSV."""

from collections.abc import Sequence
from dataclasses import asdict

from sumlens.engine.evaluation.rouge import METRICS
from sumlens.engine.evaluation.run import Evaluation
from sumlens.engine.evaluation.table import Figure
from sumlens.engine.export.escaping import to_csv, to_json
from sumlens.engine.support.wording import counted


def caption(evaluation: Evaluation) -> str:
    length = f"{evaluation.budget}{', last sentence cut' * evaluation.budget.cut}"
    return f"Mean recall over {counted(evaluation.clusters, 'cluster')} at {length}, with 95% intervals."


def verdict(figure: Figure) -> str:
    return "best" if figure.p is None else "p<0.001" if figure.p < 0.001 else f"p={figure.p:.3f}"


def _text(evaluation: Evaluation) -> str:
    table = [["system", "clusters", *METRICS]]
    for row in evaluation.rows:
        cells = [
            f"{figure.mean.recall:5.2f} [{figure.interval[0]:4.1f}, {figure.interval[1]:4.1f}] {verdict(figure)}"
            for figure in row.figures.values()
        ]
        table.append([row.name, str(len(row.clusters)), *cells])
    widths = [max(map(len, column)) for column in zip(*table)]
    lines = ["  ".join(map(str.ljust, cells, widths)).rstrip() for cells in table]
    return "\n".join([*lines, "", caption(evaluation), "p is from a paired permutation test against the best.", ""])


def _json(evaluation: Evaluation) -> str:
    systems = [
        {
            "name": row.name,
            "scores": {m: asdict(f.mean) | {"interval": f.interval, "p": f.p} for m, f in row.figures.items()},
            "clusters": {name: {m: s.recall for m, s in scores.items()} for name, scores in row.clusters.items()},
        }
        for row in evaluation.rows
    ]
    problems = [{"cluster": problem.path, "reason": problem.reason} for problem in evaluation.problems]
    return to_json({"length": asdict(evaluation.budget), "systems": systems, "problems": problems})


def _csv(evaluation: Evaluation) -> str:
    rows: list[Sequence[object]] = [("system", "clusters", "metric", "recall", "precision", "f1", "low", "high", "p")]
    for row in evaluation.rows:
        for metric, figure in row.figures.items():
            numbers = (*asdict(figure.mean).values(), *figure.interval, figure.p)
            rows.append((row.name, len(row.clusters), metric, *(n if n is None else round(n, 4) for n in numbers)))
    return to_csv(rows)


FORMATS = {"text": _text, "json": _json, "csv": _csv}
