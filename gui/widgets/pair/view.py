"""Pair, for two of the folder's sentences."""

from functools import partial

from sumlens.engine.similarity.kernels import KERNELS
from sumlens.gui.model.state import State
from sumlens.gui.widgets.common.badges import short_id
from sumlens.gui.widgets.common.basics import button, column, named, row
from sumlens.gui.widgets.pair.panel import Pair, PairPanel

_HINT = "Select a sentence and choose Compare with…, or click an edge in Graph or a neighbour in Why."


class PairView(PairPanel):
    def __init__(self, state: State) -> None:
        super().__init__(state, state.selected.paired, state.selected.changed, state.results_changed)
        self.show_equation = named(button("Equation", ""), "Equation", "Show the equation in place of the trees.")
        self.show_equation.setCheckable(True)
        self.show_equation.toggled.connect(self.invalidate)
        self.page.setFixedWidth(self.fontMetrics().averageCharWidth() * 40)
        top = row(self.kernels, self.show_equation, spacing=2)
        top.setStretch(0, 1)
        column(top, row(self.canvas, self.equations, self.page), parent=self, spacing=3)
        state.corpus_dropped.connect(self._drop_links)

    def _drop_links(self) -> None:
        """They hold the old sentence numbers, and the page outlasts those while the next comparison is imminent."""
        self.page.present("")
        self.invalidate()

    def pair(self) -> Pair | str:
        state, sentences = self.state, self.state.selected.pair
        if state.corpus is None or sentences is None:
            return _HINT
        kernel = KERNELS.get(state.selected.pair_kernel, KERNELS["cosine"])  # a method's may not be in the table
        settings = state.workspace.columns[state.column].settings if state.workspace.columns else {}
        return Pair(state.corpus, sentences, tuple(short_id(state, index) for index in sentences), kernel, settings)

    def choose_kernel(self, name: str) -> None:
        self.state.selected.pair_kernel = name
        self.invalidate()

    def heading(self, pair: Pair) -> str:
        selects = (partial(self.state.selected.select, index) for index in pair.sentences)
        return " and ".join(map(self.page.link, pair.names, selects))

    def show_parts(self, *, has_pair: bool) -> None:
        in_place_of_trees = has_pair and self.show_equation.isChecked()
        for part in (self.kernels, self.page, self.show_equation):
            part.setVisible(has_pair)
        self.equations.setVisible(in_place_of_trees)
        self.canvas.setVisible(not in_place_of_trees)
