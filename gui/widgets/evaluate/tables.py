"""The table of systems, and a sweep's, as HTML."""

from collections.abc import Iterable, Sequence
from html import escape

from sumlens.engine.evaluation.report import Curve, Report
from sumlens.engine.evaluation.rouge import METRICS
from sumlens.engine.evaluation.rouge_score_package import PACKAGE_METRICS
from sumlens.engine.evaluation.table import MetricResult
from sumlens.engine.export.evaluations import PACKAGE_NOTE, REDUNDANCY, caption, verdict
from sumlens.engine.support.wording import counted

_MOST_PROBLEMS = 500


def _rows(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """The rows' cells are HTML already."""
    lines = [[f"<b>{escape(name)}</b>" for name in header], *rows]
    return "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in cells) + "</tr>" for cells in lines)


def _table(rows: str) -> str:
    return f"<table width='100%' cellpadding=2>{rows}</table>"


def _score(name: str, result: MetricResult) -> str:
    weight, said = 600 if result.is_best else 400, escape(verdict(name, result))
    return f"<span style='font-weight:{weight}'>{result.value:.2f}</span>&nbsp;<small class=soft>{said}</small>"


def _caption(report: Report) -> str:
    return escape(f"“{report.evaluation.experiment.data.path.name}”: {caption(report)}")


def _problems(report: Report) -> str:
    problems = report.evaluation.problems
    lines = [escape(f"{problem.path}: {problem.reason}") for problem in problems[:_MOST_PROBLEMS]]
    if len(problems) > _MOST_PROBLEMS:
        lines.append(f"…and {len(problems) - _MOST_PROBLEMS:,} more.")
    return f"<p><b>{counted(len(problems), 'problem')}</b><br>{'<br>'.join(lines)}</p>" if problems else ""


def systems_html(report: Report) -> str:
    systems = report.systems

    def cells(name: str, metrics: Sequence[str]) -> list[str]:
        each = systems[name]
        own = "" if report.shared else f" ({counted(each.averaged, 'cluster')})"
        return [escape(name) + own, *(_score(name, each.results[metric]) for metric in metrics)]

    rows = _rows(
        ["System", *METRICS, "Words", "Redundancy"],
        ([*cells(name, METRICS), f"{each.words:.1f}", f"{each.redundancy:.1f}%"] for name, each in systems.items()),
    )
    if report.evaluation.experiment.plan.rouge_score:
        rows += f"<tr><td colspan=7 class=soft style='padding-top:10px'>{escape(PACKAGE_NOTE)}</td></tr>"
        rows += _rows(["System", *PACKAGE_METRICS], (cells(name, PACKAGE_METRICS) for name in systems))
    return f"{_table(rows)}<p class=soft>{_caption(report)} {escape(REDUNDANCY)}</p>{_problems(report)}"


def curve_html(report: Report, curve: Curve, metric: str) -> str:
    setting, rows = curve.sweep.setting, []
    for point in curve.points:
        result = point.results[metric]
        default = " <small class=soft>default</small>" if point.value == setting.default else ""
        interval = "{:.1f} to {:.1f}".format(*result.interval) if result.interval else ""
        rows.append([f"{point.value:g}{default}", _score(point.system, result), interval])
    table = _table(_rows([setting.label, metric, "Interval"], rows))
    return (
        f"{table}<p>{escape(f'{setting.label}: {setting.description}')}</p><p class=soft>{_caption(report)} "
        "Most of an interval's width comes from how the clusters differ, so judge two values by p.</p>"
    )
