"""Evaluate: which method is better on a set of clusters."""

import math
from dataclasses import dataclass
from html import escape
from pathlib import Path

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPen
from PySide6.QtWidgets import QCheckBox, QComboBox, QFileDialog, QPushButton, QSplitter

from sumlens.engine.evaluation.rouge import METRICS
from sumlens.engine.evaluation.run import Evaluation, evaluate
from sumlens.engine.evaluation.task import Plan
from sumlens.engine.export.evaluations import caption, verdict
from sumlens.engine.selection.budget import Budget
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress
from sumlens.gui.model.computed import Computed, one_by_one
from sumlens.gui.model.state import State
from sumlens.gui.theme import theme
from sumlens.gui.widgets.common.basics import column, font, label, named, row
from sumlens.gui.widgets.common.canvas import Canvas
from sumlens.gui.widgets.common.page import Page
from sumlens.gui.widgets.common.view import View

_INTRODUCTION = (
    "Score the methods that you are comparing, at the current length, against reference summaries. "
    "A set is a folder of clusters, each with docs/ and refs/, or a folder in NIST's layout."
)


_STAGE = "Evaluating"


@dataclass(frozen=True, eq=False)
class _Request:
    """Each is a key of its own, since the set's files may have changed since the last."""

    folder: Path
    plan: Plan


def _evaluate(request: _Request, progress: Progress) -> Evaluation:
    if not request.plan.methods:
        raise SumLensError("Choose a method from the Methods menu first.")
    return evaluate(request.folder, request.plan, progress=progress)


class EvaluateView(View):
    def __init__(self, state: State) -> None:
        super().__init__(state, "Evaluate")
        self.choose = named(QPushButton("Choose a set…"), "Choose a set of clusters")
        self.again = named(QPushButton("Run again"), "Run again with the current methods")
        self.again.setEnabled(False)
        self.cut = named(
            QCheckBox("Cut to length"), "Cut to length", "Cut the last sentence to fill the length exactly."
        )
        self.plotted = named(QComboBox(), "Metric to plot")
        self.plotted.addItems(METRICS)
        self.page, self.canvas = Page("Scores"), Canvas("Plot of recall with intervals", smallest_fit=0.7)
        panes = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        panes.addWidget(self.page)
        panes.addWidget(self.canvas)
        self.canvas.setMinimumHeight(200)
        panes.setSizes([1000, 1000])
        controls = row(self.choose, self.again, self.cut, None, label("Plot"), self.plotted)
        column(controls, panes, parent=self).setStretch(1, 1)
        self._request: _Request | None = None
        self._evaluations = Computed(state.jobs, _STAGE, one_by_one(_STAGE, _evaluate), when_cancelled="Cancelled.")
        self.choose.clicked.connect(self._choose)
        self.again.clicked.connect(self._run_again)
        for signal in (self._evaluations.changed, self.plotted.activated, self.canvas.resized):
            signal.connect(self.invalidate)

    def _choose(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, "Choose a set of clusters"):
            self.run(Path(folder))

    def _run_again(self) -> None:
        if self._request:
            self.run(self._request.folder)

    def run(self, folder: Path) -> None:
        self.state.input_wanted.emit()
        workspace = self.state.workspace
        budget = Budget(workspace.budget.limit, workspace.budget.unit, self.cut.isChecked())
        names = dict.fromkeys(variant.name for variant in workspace.columns if not variant.method.missing)
        plan = Plan(tuple(names), budget, self.state.analyser.model_choice)
        self.again.setEnabled(True)
        self._request = _Request(folder, plan)
        self._evaluations.want(self._request)
        self.invalidate()

    @property
    def evaluation(self) -> Evaluation | None:
        return self._evaluations.value(self._request) if self._request else None

    def _table(self, folder: Path, evaluation: Evaluation) -> str:
        lines = ["<td></td>" + "".join(f"<td><b>{metric}</b></td>" for metric in METRICS)]
        for each in evaluation.rows:
            cells = (
                f"<td style='font-weight:{600 if f.is_best else 400}'>{f.mean.recall:.2f}"
                f" <span class=soft style='font-size:small'>{escape(verdict(f))}</span></td>"
                for f in each.results.values()
            )
            partial = f" ({len(each.clusters)} clusters)" if len(each.clusters) < evaluation.clusters else ""
            lines.append(f"<td>{escape(each.name)}{partial}</td>{''.join(cells)}")
        problems = "".join(f"<br>{escape(p.path)}: {escape(p.reason)}" for p in evaluation.problems[:50])
        return (
            f"<table width='100%' cellpadding=3><tr>{'</tr><tr>'.join(lines)}</tr></table>"
            f"<p class=soft>“{escape(folder.name)}”: {caption(evaluation)}{problems}</p>"
        )

    def _plot(self, evaluation: Evaluation) -> None:
        canvas, colours, metric, metrics = self.canvas, theme(), self.plotted.currentText(), QFontMetricsF(font())
        estimates = [each.results[metric] for each in evaluation.rows]
        spans = [each.interval or (each.mean.recall, each.mean.recall) for each in estimates]
        low, high = min(span[0] for span in spans), max(span[1] for span in spans)
        step = next((step for step in (0.5, 1, 2, 5, 10) if high - low <= 7 * step), 20)
        first, last = math.floor(low / step), math.floor(high / step) + 1
        left = max(metrics.horizontalAdvance(each.name) for each in evaluation.rows) + 20
        width, pitch = max(240, canvas.maximumViewportSize().width() - left - 50), metrics.height() + 9

        def x(value: float) -> float:
            return left + width * (value / step - first) / (last - first)

        canvas.begin()
        bottom = pitch * len(estimates)
        for value in (tick * step for tick in range(first, last + 1)):
            canvas.drawing.addLine(QLineF(x(value), 0, x(value), bottom), QPen(QColor(colours.line)))
            canvas.text(f"{value:g}", x(value), bottom + 2, font(0.85), colours.soft, centred=True)
        title = (
            f"{metric} recall, with 95% intervals" if any(each.interval for each in estimates) else f"{metric} recall"
        )
        canvas.text(title, left + width / 2, bottom + metrics.height() + 2, font(0.85), colours.soft, centred=True)
        for number, (each, estimate) in enumerate(zip(evaluation.rows, estimates)):
            y, ink = pitch * (number + 0.5), QColor(colours.accent)
            canvas.text(each.name, 0, y - metrics.height() / 2, font(bold=estimate.is_best), colours.text)
            canvas.drawing.addLine(QLineF(x(spans[number][0]), y, x(spans[number][1]), y), QPen(ink, 2))
            canvas.drawing.addEllipse(QRectF(x(estimate.mean.recall) - 4, y - 4, 8, 8), QPen(ink), ink)
        canvas.end(title)

    def refresh(self) -> None:
        self.canvas.setVisible(self.evaluation is not None)
        if self._request is None:
            self.page.present(f"<p>{escape(_INTRODUCTION)}</p>")
            return
        folder, result = self._request.folder, self._evaluations.get(self._request)
        if isinstance(result, Evaluation):
            self.page.present(self._table(folder, result))
            self._plot(result)
        else:
            message = f"“{folder.name}”: {result or 'Working…'}"
            self.page.present(f"<p>{escape(message)}</p>")
