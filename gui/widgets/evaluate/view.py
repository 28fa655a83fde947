"""Evaluate: the controls, and three ways to see the result."""

from html import escape

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QSizePolicy, QSplitter, QStackedWidget, QTabBar, QWidget

from sumlens.engine.evaluation.report import DEFAULT_METRIC, Report
from sumlens.engine.evaluation.run import Evaluation
from sumlens.engine.evaluation.table import MEASURES
from sumlens.engine.support.errors import SumLensError
from sumlens.gui.model.computed import Computed, one_by_one
from sumlens.gui.model.evaluation import Request, Unclear, cluster_workspace, run_request
from sumlens.gui.model.state import State
from sumlens.gui.widgets.common.basics import column, label, named, row
from sumlens.gui.widgets.common.canvas import Canvas
from sumlens.gui.widgets.common.page import Page
from sumlens.gui.widgets.common.view import View
from sumlens.gui.widgets.evaluate.clusters import ClustersPanel, offer
from sumlens.gui.widgets.evaluate.controls import Controls
from sumlens.gui.widgets.evaluate.plots import plot_curve, plot_systems
from sumlens.gui.widgets.evaluate.tables import curve_html, systems_html

_INTRODUCTION = """
<p><b>Which method is better on your data, and where does it lose?</b></p>
<p>Choose a set to score the methods that you are comparing, at the present length, against its reference summaries.
A set is one of these:</p>
<ul><li>a JSON Lines or CSV file, with articles and a summary in each row, as CNN/DailyMail and Multi-News come;</li>
<li>a file such as test.source, with test.target beside it;</li>
<li>a folder of clusters, each with docs/ and refs/, or one in NIST's layout.</li></ul>
<p class=soft>For a first look at a large set, change “All clusters” to 100.</p>
"""
_STAGE = "Evaluating"
_TABS = SYSTEMS, CLUSTERS, SWEEP = "Systems", "Clusters", "Sweep"
_THE_BEST = "the best"
_MOST_FOR_THE_TABLE = 0.55  # of the height


class EvaluateView(View):
    cluster_wanted = Signal(object)  # its workspace

    def __init__(self, state: State) -> None:
        super().__init__(state, "Evaluate")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)  # or every tab would be this wide
        self.controls = Controls(state)
        self.tabs = named(
            QTabBar(drawBase=False, expanding=False, usesScrollButtons=False), "How to see the evaluation"
        )
        for name in _TABS:
            self.tabs.addTab(name)
        self.plotted, self.measure = named(QComboBox(), "Metric to plot"), named(QComboBox(), "Recall, F1 or precision")
        for measure, words in MEASURES.items():
            self.measure.addItem(words, measure)
        self.baseline = named(QComboBox(), "Baseline", "The system that each p compares the others with.")
        self._options = QWidget()
        options = self.plotted, self.measure, label("  p against", soft=True), self.baseline
        row(self.tabs, None, *options, parent=self._options)
        self.page, self.canvas = Page("Scores"), Canvas("Evaluation", smallest_fit=0.8)
        self.clusters, self._tables = ClustersPanel(self.canvas), QStackedWidget()
        self._tables.addWidget(self.page)
        self._tables.addWidget(self.clusters)
        self._panes = QSplitter(childrenCollapsible=False, handleWidth=8)
        self._panes.addWidget(self._tables)
        self._panes.addWidget(self.canvas)
        self.canvas.setMinimumSize(260, 150)
        self._layout = column(self.controls, self._options, self._panes, parent=self)
        self._layout.setStretch(2, 1)
        self._request: Request | None = None
        self._report: Report | None = None
        self._arranged: object = None
        self._results = Computed(state.jobs, _STAGE, one_by_one(_STAGE, run_request), when_cancelled="Cancelled.")
        self.controls.changed.connect(self._run)
        self.controls.package.clicked.connect(self._choose_f1)
        self.clusters.picked.connect(self._open_cluster)
        self._results.changed.connect(self._arrived)
        for box in (self.plotted, self.measure, self.baseline):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            box.activated.connect(self.invalidate)
        for signal in (self.tabs.currentChanged, self.clusters.changed, self.canvas.resized, self._panes.splitterMoved):
            signal.connect(self.invalidate)

    def _run(self) -> None:
        before, self._request = self._request, self.controls.request()
        if self._request:
            sweeps = self._request.plan.sweeps
            if not before or sweeps != before.plan.sweeps:
                self.tabs.setCurrentIndex(_TABS.index(SWEEP if sweeps else SYSTEMS))
            self._results.want(self._request)
            self.invalidate()

    def _choose_f1(self, has_package: bool) -> None:
        """The papers that use that package report F1."""
        if has_package:
            self.measure.setCurrentIndex(self.measure.findData("f1"))

    def _arrived(self) -> None:
        result = self._results.value(self._request) if self._request else None
        if isinstance(result, Evaluation):
            data = result.experiment.data
            offer(self.plotted, result.experiment.plan.metrics, DEFAULT_METRIC)
            offer(self.baseline, [_THE_BEST, *result.scored], _THE_BEST)
            if data.columns:
                self.controls.show_columns(data.path, data.columns)
            elif data.targets:
                self.controls.show_targets(data.description)
        elif result and result.columns:
            self.controls.show_columns(result.path, result.columns)
        elif result:
            self.controls.show_targets("")
        self.invalidate()

    @property
    def report(self) -> Report | None:
        evaluation = self._results.value(self._request) if self._request else None
        if not isinstance(evaluation, Evaluation):
            return None
        baseline = self.baseline.currentText() if self.baseline.currentIndex() > 0 else None
        if (report := Report(evaluation, self.measure.currentData(), baseline)) != self._report:
            self._report = report  # which remembers its table
        return self._report

    def _open_cluster(self, name: str) -> None:
        if report := self.report:
            try:
                self.cluster_wanted.emit(cluster_workspace(report.evaluation, name, self.clusters.pair))
            except SumLensError as error:
                self.state.report(error)

    def _message(self) -> str:
        if self._request is None:
            return _INTRODUCTION
        name, result = self._request.source.path.name, self._results.get(self._request)
        if isinstance(result, Unclear) and result.columns:
            text = f"Which columns of “{name}” hold the articles and the reference summaries? Choose them above."
        elif isinstance(result, Unclear):
            text = f"“{name}” has no file of references beside it, as test.source has test.target. Choose one above."
        else:
            text = f"“{name}”: {result or 'Working…'}"
        return f"<p>{escape(text)}</p>"

    def _arrange(self, tab: str, report: Report) -> None:
        """The table of systems is wide, so its plot goes below it. The other plots go beside their tables."""
        if (tab, report.evaluation) == self._arranged:
            return
        self._arranged = tab, report.evaluation
        self._panes.setOrientation(Qt.Orientation.Vertical if tab == SYSTEMS else Qt.Orientation.Horizontal)
        if tab == SYSTEMS:
            height, wanted = self._panes.height(), round(self.page.document().size().height()) + 6
            table = min(wanted, round(_MOST_FOR_THE_TABLE * height))
            self._panes.setSizes([table, height - table])
        else:
            self._panes.setSizes([4400, 5600] if tab == CLUSTERS else [3400, 6600])

    def refresh(self) -> None:
        report, tab, metric = self.report, _TABS[self.tabs.currentIndex()], self.plotted.currentText()
        self.clusters.forget_plot()
        self._options.setVisible(report is not None)
        has_plot = report is not None and (tab != SWEEP or bool(report.curves))
        self.canvas.setVisible(has_plot)
        self._tables.setCurrentWidget(self.clusters if report and tab == CLUSTERS else self.page)
        if report is None:
            self.page.present(self._message())
            return
        self._layout.activate()  # a plot is drawn to fill its room
        if tab == CLUSTERS:
            self._arrange(tab, report)
            self.clusters.show_gaps(report, metric)
        elif not has_plot:
            link = self.page.link("Sweep a setting…", self.controls.sweep.click)
            self.page.present(f"<p>See how the score changes as one setting of a method does. {link}</p>")
        elif tab == SWEEP:
            self._arrange(tab, report)
            self.page.present(curve_html(report, report.curves[0], metric), keep_place=True)
            plot_curve(self.canvas, report, report.curves[0], metric)
        else:
            self.page.present(systems_html(report), keep_place=True)
            self._arrange(SYSTEMS, report)
            plot_systems(self.canvas, report, metric)
