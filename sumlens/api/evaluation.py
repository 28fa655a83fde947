"""Scoring methods on a set of clusters."""

import os
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from sumlens.api import opening
from sumlens.api.arguments import PathLike, budget_of, count_of, format_of, path_of, several, text_of
from sumlens.api.folder import Folder
from sumlens.api.method_names import expanded
from sumlens.engine.methods import DEFAULT_METHOD
from sumlens.engine.reading.document import Skipped
from sumlens.engine.selection.budget import Budget
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress, silent

if TYPE_CHECKING:  # the evaluation's imports are slow, and most scripts never need them
    from sumlens.engine.evaluation.data.rows import Row
    from sumlens.engine.evaluation.report import Report
    from sumlens.engine.evaluation.rouge import Score
    from sumlens.engine.evaluation.sets import Cluster
    from sumlens.engine.evaluation.table import Gap, MetricResult
    from sumlens.engine.export.evaluations import Detail


class CurvePoint(NamedTuple):
    value: float  # of the setting
    score: float
    interval: tuple[float, float] | None
    system: str


class Evaluation:
    """ROUGE from 0 to 100, as `scores[system][metric]` and `clusters[system][cluster][metric]`."""

    def __init__(self, report: "Report", detail: "Detail") -> None:
        self._report, self._detail, self._experiment = report, detail, report.evaluation.experiment
        systems = report.systems.items()
        self.measure: str = report.measure
        self.results: dict[str, dict[str, MetricResult]] = {name: each.results for name, each in systems}
        self.scores: dict[str, dict[str, Score]] = {
            name: {metric: result.mean for metric, result in each.results.items()} for name, each in systems
        }
        self.clusters: dict[str, dict[str, dict[str, Score]]] = {
            name: {cluster: dict(scored.scores) for cluster, scored in each.clusters.items()} for name, each in systems
        }
        self.summaries: dict[str, dict[str, str]] = {
            name: {cluster: scored.text for cluster, scored in each.clusters.items()} for name, each in systems
        }
        self.words: dict[str, float] = {name: each.words for name, each in systems}
        self.redundancy: dict[str, float] = {name: each.redundancy for name, each in systems}
        self.problems: tuple[Skipped, ...] = report.evaluation.problems

    def _metric(self, name: str | None) -> str:
        from sumlens.engine.evaluation.report import metric_named

        return self._detail.metric if name is None else metric_named(text_of(name, "metric"), self._report.metrics)

    def _cluster(self, name: str) -> "Cluster | Row":
        if text_of(name, "A cluster's name") not in self._experiment.clusters:
            raise SumLensError(f"There is no cluster {name!r}. The first is {next(iter(self._experiment.clusters))!r}.")
        return self._experiment.clusters[name]

    def gaps(self, first: str, second: str, metric: str | None = None) -> "list[Gap]":
        """Each cluster's two scores, starting where `first` loses most."""
        from sumlens.engine.evaluation.table import gaps

        scored = self._report.evaluation.scored
        own, other = (scored[_system(name, list(scored))] for name in (first, second))
        return gaps(own, other, self._metric(metric), self.measure)

    def curves(self, metric: str | None = None) -> dict[tuple[str, str], list[CurvePoint]]:
        """Each sweep's points, by its method and its setting."""
        chosen = self._metric(metric)
        return {
            (curve.sweep.name, curve.sweep.setting.name): [
                CurvePoint(point.value, point.results[chosen].value, point.results[chosen].interval, point.system)
                for point in curve.points
            ]
            for curve in self._report.curves
        }

    def references(self, cluster: str) -> list[str]:
        from sumlens.engine.evaluation.data.contents import contents_of

        return [reference.text for reference in contents_of(self._cluster(cluster)).references]

    def open(self, cluster: str) -> Folder:
        """A cluster's articles, to summarise and explain."""
        from sumlens.engine.evaluation.data.rows import Row

        found, plan = self._cluster(cluster), self._experiment.plan
        if isinstance(found, Row):
            return opening.from_texts(found.texts, model=plan.model, cache=plan.use_cache)
        return opening.open(found.articles, model=plan.model, cache=plan.use_cache)

    def export(self, format: str = "text") -> str:
        """As `sumlens evaluate` prints it, with intervals and p: text, json or csv."""
        from sumlens.engine.export.evaluations import FORMATS

        return format_of(format, FORMATS)(self._report, self._detail)

    def __repr__(self) -> str:
        return self.export().rstrip()


def _system(name: object, names: Sequence[str]) -> str:
    from sumlens.engine.evaluation.report import system_named

    return system_named(text_of(name, "A system's name"), names)


def _pair(gap: object, names: Sequence[str]) -> tuple[str, str]:
    if len(given := several(gap)) != 2:
        raise SumLensError(f"gap takes two systems' names, not {gap!r:.60}.")
    return _system(given[0], names), _system(given[1], names)


def _columns(given: object) -> tuple[str, ...]:
    return tuple(text_of(os.fspath(n) if isinstance(n, os.PathLike) else n, "A column's name") for n in several(given))


def evaluate(
    path: PathLike,
    methods: str | Iterable[str] = (),
    *,
    words: int | None = None,
    sentences: int | None = None,
    bytes: int | None = None,
    cut: bool = False,
    limit: int | None = None,
    articles: str | Iterable[str] = (),
    references: PathLike | Iterable[PathLike] = (),
    systems: PathLike | Iterable[PathLike] = (),
    measure: str | None = None,
    baseline: str | None = None,
    gap: tuple[str, str] | None = None,
    metric: str | None = None,
    rouge_score: bool = False,
    out: PathLike | None = None,
    overwrite: bool = False,
    stemming: bool = True,
    scheduler: str | None = None,
    model: PathLike | None = None,
    cache: bool = True,
    progress: Progress = silent,
) -> Evaluation:
    """Score methods, and other `systems`' summaries, on a set. With neither, it scores the default."""
    from sumlens.engine.evaluation import run
    from sumlens.engine.evaluation.data.data_set import Source
    from sumlens.engine.evaluation.report import DEFAULT_METRIC, Report, metric_named
    from sumlens.engine.evaluation.table import MEASURES
    from sumlens.engine.evaluation.task import Plan
    from sumlens.engine.export.evaluations import Detail

    others = [path_of(system) for system in several(systems)]
    names = expanded(several(methods) or ([] if others else [DEFAULT_METHOD]))
    budget = budget_of(Budget(cut=cut), words=words, sentences=sentences, bytes=bytes)
    plan = Plan(tuple(names), budget, str(path_of(model)) if model else None, cache, stemming, rouge_score)
    if measure is None:
        measure = "f1" if rouge_score else "recall"  # as each one's papers report
    if text_of(measure, "measure").lower() not in MEASURES:
        raise SumLensError(f"There is no measure {measure!r}. The measures are {', '.join(MEASURES)}.")
    plotted = metric_named(text_of(metric or DEFAULT_METRIC, "metric"), plan.metrics)
    rows = None if limit is None else count_of(limit, "limit")
    experiment = run.Experiment.of(
        Source(path_of(path), rows, _columns(articles), _columns(references)), plan, others, progress
    )
    against = None if baseline is None else _system(baseline, experiment.names)
    detail = Detail(None if gap is None else _pair(gap, experiment.names), plotted)
    out_folder = path_of(out) if out else None
    evaluation = run.evaluate(experiment, out=out_folder, overwrite=overwrite, scheduler=scheduler, progress=progress)
    return Evaluation(Report(evaluation, measure.lower(), against), detail)
