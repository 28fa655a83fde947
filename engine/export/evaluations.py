"""An evaluation as text, JSON or CSV."""

from collections.abc import Sequence
from dataclasses import asdict, astuple, dataclass

from sumlens.engine.evaluation.report import DEFAULT_METRIC, Curve, Report
from sumlens.engine.evaluation.rouge import METRICS
from sumlens.engine.evaluation.rouge_score_package import PACKAGE_METRICS
from sumlens.engine.evaluation.table import MEASURES, Gap, MetricResult, gaps
from sumlens.engine.export.escaping import to_csv, to_json
from sumlens.engine.support.wording import counted

REDUNDANCY = "Redundancy is the share of a summary's word pairs that it has used before."
PACKAGE_NOTE = "As the rouge-score package gives them: the texts are not cut, and the best reference counts."
_BAR, _SCALE = 16, 41  # characters


@dataclass(frozen=True)
class Detail:
    """What to show beside the table: two systems to set side by side, and the metric for that and for curves."""

    pair: tuple[str, str] | None = None
    metric: str = DEFAULT_METRIC


def _what_is_averaged(report: Report) -> str:
    data, shared = report.evaluation.experiment.data, len(report.shared)
    clusters = "one cluster" if shared == 1 else counted(shared, "cluster")
    if shared < len(data.clusters):
        return f"{clusters} of {'the first ' if data.is_limited else ''}{len(data.clusters):,}"
    return f"the first {clusters}" if data.is_limited and shared > 1 else clusters


def caption(report: Report) -> str:
    measure = MEASURES[report.measure]
    budget = report.evaluation.experiment.plan.budget
    length = f"{budget}, last sentence cut" if budget.cut else budget
    if not report.shared:
        return (
            f"Mean {measure} at {length}. No cluster has a summary by every system, "
            "so each mean is over that system's own clusters, and they cannot be compared."
        )
    clusters = _what_is_averaged(report)
    is_narrowed = any(len(each.clusters) > each.averaged for each in report.systems.values())
    why = " Only clusters that have a summary by every system count." if is_narrowed else ""
    if len(report.shared) == 1:
        return f"{measure.capitalize()} on {clusters} at {length}.{why} One is too few for an interval or a p."
    return (
        f"Mean {measure} over {clusters} at {length}, with 95% intervals.{why} "
        f"A p under 0.05 means that the gap to {report.baseline or 'the best'} is unlikely to be chance."
    )


def verdict(name: str, result: MetricResult) -> str:
    if result.p is not None:
        return "p<0.001" if result.p < 0.001 else f"p={result.p:.3f}"
    if name != result.baseline:
        return ""
    return "best" if result.is_best else "baseline"


def tally(first: str, second: str, found: Sequence[Gap]) -> str:
    wins, losses = sum(each.gap > 0 for each in found), sum(each.gap < 0 for each in found)
    ties = len(found) - wins - losses
    return f"Against {second}, {first} loses on {counted(losses, 'cluster')}, wins on {wins:,} and ties on {ties:,}."


def _gaps(report: Report, pair: tuple[str, str], metric: str) -> list[Gap]:
    first, second = (report.evaluation.scored.get(name, {}) for name in pair)
    return gaps(first, second, metric, report.measure)


def _aligned(table: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*table)]
    return ["  ".join(map(str.ljust, cells, widths)).rstrip() for cells in table]


def _cell(name: str, result: MetricResult) -> str:
    interval = "[{:4.1f}, {:4.1f}] ".format(*result.interval) if result.interval else ""
    return f"{result.value:5.2f} {interval}{verdict(name, result)}"


def _system_lines(report: Report) -> list[str]:
    table = [["system", "clusters", *METRICS, "words", "redundancy"]]
    for name, each in report.systems.items():
        scores = (_cell(name, each.results[metric]) for metric in METRICS)
        table.append([name, str(each.averaged), *scores, f"{each.words:.1f}", f"{each.redundancy:.1f}%"])
    lines = _aligned(table)
    if report.evaluation.experiment.plan.rouge_score:
        table = [["system", *PACKAGE_METRICS]]
        table += [[n, *(_cell(n, each.results[m]) for m in PACKAGE_METRICS)] for n, each in report.systems.items()]
        lines += ["", PACKAGE_NOTE, *_aligned(table)]
    return [*lines, "", *filter(None, (caption(report), report.evaluation.experiment.data.description))]


def _curve_lines(report: Report, curve: Curve, metric: str) -> list[str]:
    results = [point.results[metric] for point in curve.points]
    spans = [result.interval or (result.value, result.value) for result in results]
    low, high = min(span[0] for span in spans), max(span[1] for span in spans)
    table = [[curve.sweep.setting.name, metric, f"{low:<{_SCALE - 5}.1f}{high:5.1f}"]]
    for point, result, span in zip(curve.points, results, spans):
        start, mean, end = (
            round((_SCALE - 1) * (x - low) / (high - low or 1)) for x in (span[0], result.value, span[1])
        )
        line = " " * start + "─" * (mean - start) + "●" + "─" * (end - mean)
        table.append([f"{point.value:g}", _cell(point.system, result), line])
    return ["", f"{curve.sweep.name}: {metric} {MEASURES[report.measure]} by {table[0][0]}", *_aligned(table)]


def _gap_lines(report: Report, pair: tuple[str, str], metric: str) -> list[str]:
    found = _gaps(report, pair, metric)
    widest = max((abs(each.gap) for each in found), default=0) or 1
    table = [["cluster", *pair, "gap", "words", ""]]
    for each in found:
        bar = "█" * round(_BAR * abs(each.gap) / widest)
        plot = f"{bar:>{_BAR}}│" if each.gap < 0 else f"{'':{_BAR}}│{bar}"
        words = " / ".join(str(report.evaluation.scored[name][each.cluster].words) for name in pair)
        table.append([each.cluster, f"{each.first:5.2f}", f"{each.second:5.2f}", f"{each.gap:+6.2f}", words, plot])
    return ["", f"{metric} {MEASURES[report.measure]} by cluster. {tally(*pair, found)}", *_aligned(table)]


def _text(report: Report, detail: Detail) -> str:
    lines = _system_lines(report)
    for curve in report.curves:
        lines += _curve_lines(report, curve, detail.metric)
    if detail.pair:
        lines += _gap_lines(report, detail.pair, detail.metric)
    return "\n".join([*lines, ""])


def _json(report: Report, detail: Detail) -> str:
    systems = [
        {
            "name": name,
            "scores": {m: asdict(f.mean) | {"interval": f.interval, "p": f.p} for m, f in each.results.items()},
            "words": each.words,
            "redundancy": each.redundancy,
            "clusters": {
                cluster: {metric: getattr(score, report.measure) for metric, score in scored.scores.items()}
                for cluster, scored in each.clusters.items()
            },
        }
        for name, each in report.systems.items()
    ]
    sweeps = [
        {
            "method": curve.sweep.name,
            "setting": curve.sweep.setting.name,
            "points": [{"value": point.value, "system": point.system} for point in curve.points],
        }
        for curve in report.curves
    ]
    whole: dict[str, object] = {
        "length": asdict(report.evaluation.experiment.plan.budget),
        "measure": report.measure,
        "baseline": report.baseline,
        "shared": report.shared,
        "systems": systems,
        "sweeps": sweeps,
        "problems": [{"cluster": problem.path, "reason": problem.reason} for problem in report.evaluation.problems],
    }
    if detail.pair:
        clusters = [asdict(each) | {"gap": each.gap} for each in _gaps(report, detail.pair, detail.metric)]
        whole["gaps"] = {"systems": detail.pair, "metric": detail.metric, "clusters": clusters}
    return to_json(whole)


def _csv(report: Report, detail: Detail) -> str:
    """The means come first, and have no cluster. Each cluster's rows follow."""
    header = "system clusters metric recall precision f1 low high p measure baseline words redundancy cluster"
    rows: list[Sequence[object]] = []
    for name, each in report.systems.items():
        for metric, result in each.results.items():
            test = (*(result.interval or (None, None)), result.p, report.measure, result.baseline)
            rows.append((name, each.averaged, metric, *astuple(result.mean), *test, each.words, each.redundancy, None))
    no_test = (None,) * 5
    for name, each in report.systems.items():
        for cluster, scored in each.clusters.items():
            for metric, score in scored.scores.items():
                figures = score.recall, score.precision, score.f1
                rows.append((name, 1, metric, *figures, *no_test, scored.words, scored.redundancy, cluster))
    return to_csv([header.split(), *([round(c, 4) if isinstance(c, float) else c for c in row] for row in rows)])


FORMATS = {"text": _text, "json": _json, "csv": _csv}
