"""Scoring methods on a set of clusters."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from sumlens.api.arguments import PathLike, budget_of, format_of, path_of, several
from sumlens.api.method_names import variants_of
from sumlens.engine.methods import DEFAULT_METHOD
from sumlens.engine.reading.document import Skipped
from sumlens.engine.selection.budget import Budget
from sumlens.engine.support.progress import Progress, silent

if TYPE_CHECKING:  # the evaluation's imports are slow, and most scripts never need them
    from sumlens.engine.evaluation import run
    from sumlens.engine.evaluation.rouge import Score


class Evaluation:
    """ROUGE from 0 to 100, as `scores[system][metric]` and `clusters[system][cluster][metric]`."""

    def __init__(self, evaluation: "run.Evaluation") -> None:
        self._evaluation = evaluation
        self.scores: dict[str, dict[str, Score]] = {
            row.name: {metric: result.mean for metric, result in row.results.items()} for row in evaluation.rows
        }
        self.clusters: dict[str, dict[str, dict[str, Score]]] = {
            row.name: {cluster: dict(scores) for cluster, scores in row.clusters.items()} for row in evaluation.rows
        }
        self.problems: tuple[Skipped, ...] = evaluation.problems

    def export(self, format: str = "text") -> str:
        """As `sumlens evaluate` prints it, with intervals and p: text, json or csv."""
        from sumlens.engine.export.evaluations import FORMATS

        return format_of(format, FORMATS)(self._evaluation)

    def __repr__(self) -> str:
        return self.export().rstrip()


def evaluate(
    path: PathLike,
    methods: str | Iterable[str] = (),
    *,
    words: int | None = None,
    sentences: int | None = None,
    bytes: int | None = None,
    cut: bool = False,
    systems: PathLike | Iterable[PathLike] = (),
    out: PathLike | None = None,
    stemming: bool = True,
    scheduler: str | None = None,
    model: PathLike | None = None,
    cache: bool = True,
    progress: Progress = silent,
) -> Evaluation:
    """Score methods, and other `systems`' folders of summaries, on a set. With neither, it scores the default."""
    from sumlens.engine.evaluation import run
    from sumlens.engine.evaluation.task import Plan

    others = [path_of(system) for system in several(systems)]
    names = several(methods)
    variants = variants_of(names or DEFAULT_METHOD) if names or not others else []
    budget = budget_of(Budget(cut=cut), words=words, sentences=sentences, bytes=bytes)
    plan = Plan(tuple(v.name for v in variants), budget, str(path_of(model)) if model else None, cache, stemming)
    folder = path_of(out) if out else None
    return Evaluation(
        run.evaluate(path_of(path), plan, systems=others, out=folder, scheduler=scheduler, progress=progress)
    )
