"""An evaluation, seen in the way that the user asks. Another way needs no new run."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from sumlens.engine.evaluation.run import Evaluation
from sumlens.engine.evaluation.table import MetricResult, SystemResult, shared_clusters, tabulate
from sumlens.engine.summaries.variant import Sweep, Variant
from sumlens.engine.support.errors import SumLensError

DEFAULT_METRIC = "ROUGE-2"


@dataclass(frozen=True)
class Point:
    value: float  # of the setting
    system: str
    results: dict[str, MetricResult]


@dataclass(frozen=True)
class Curve:
    sweep: Sweep
    points: tuple[Point, ...]


@dataclass(frozen=True)
class Report:
    evaluation: Evaluation
    measure: str = "recall"
    baseline: str | None = None  # for p; None is the best on each metric

    @property
    def metrics(self) -> tuple[str, ...]:
        return self.evaluation.experiment.plan.metrics

    @cached_property
    def shared(self) -> list[str]:
        """The clusters that every mean is over."""
        return shared_clusters(self.evaluation.scored)

    @cached_property
    def systems(self) -> dict[str, SystemResult]:
        return tabulate(self.evaluation.scored, self.metrics, self.measure, self.baseline)

    @cached_property
    def curves(self) -> list[Curve]:
        """With no baseline, a curve's p is against its own best point."""
        curves, scored = [], self.evaluation.scored
        for sweep in self.evaluation.experiment.plan.sweeps:
            if own := {name: scored[name] for _, name in sweep.points if name in scored}:
                table = self.systems if self.baseline else tabulate(own, self.metrics, self.measure, shared=self.shared)
                points = (Point(value, name, table[name].results) for value, name in sweep.points if name in own)
                curves.append(Curve(sweep, tuple(points)))
        return curves


def system_named(name: str, names: Sequence[str]) -> str:
    """A method may be written in any way that -m takes: ck:theta=2.5 is ck."""
    if name in names:
        return name
    with contextlib.suppress(SumLensError):
        if (own := Variant.parse(name).name) in names:
            return own
    raise SumLensError(f"{name!r} is not being evaluated. The systems are {', '.join(names)}.")


def metric_named(name: str, metrics: Sequence[str]) -> str:
    if found := [metric for metric in metrics if metric.casefold() == name.casefold()]:
        return found[0]
    raise SumLensError(f"There is no metric {name!r} in this evaluation. Its metrics are {', '.join(metrics)}.")
