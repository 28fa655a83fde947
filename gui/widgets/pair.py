"""Pair: two sentences' trees, what a kernel matched in them, and their similarity under each kernel."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from html import escape

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.similarity.kernel import Match
from sumlens.engine.similarity.kernels import KERNELS
from sumlens.engine.support.progress import Progress
from sumlens.gui.model.state import State
from sumlens.gui.theme import theme
from sumlens.gui.widgets.common.badges import short_id
from sumlens.gui.widgets.common.basics import font, row
from sumlens.gui.widgets.common.canvas import Canvas
from sumlens.gui.widgets.common.page import Page, figure_row
from sumlens.gui.widgets.common.view import View
from sumlens.gui.widgets.tree import draw_tree

_MATCHES_SHOWN = 12


def _shares(matches: list[Match], side: str) -> dict[int, float]:
    shares: dict[int, float] = defaultdict(float)
    total = sum(match.value for match in matches)
    for match in matches:
        for token in (tokens := getattr(match, side)):
            shares[token] += match.value / total / len(tokens)
    return shares


class PairView(View):
    def __init__(self, state: State) -> None:
        super().__init__(state, "Pair", state.selection.paired, state.selection.changed, state.edited)
        self.canvas, self.page = Canvas("Two dependency trees", smallest_fit=0.8), Page("Similarity under each kernel")
        self.page.setFixedWidth(self.fontMetrics().averageCharWidth() * 34)
        row(self.canvas, self.page, parent=self)
        self._worker = state.new_worker()
        self._key: object = None
        self.matches: dict[str, list[Match]] = {}

    def _compute(self, corpus: Corpus, pair: tuple[int, int], settings: dict[str, float]) -> None:
        self.matches = {n: k.compare(corpus, *pair, settings) for n, k in KERNELS.items() if not k.needs_entities}
        documents = list(dict.fromkeys(corpus.documents[corpus.document[index]] for index in pair))

        def with_entities(progress: Progress) -> Iterator[dict[str, list[Match]]]:
            both = Corpus(documents, self.state.analyser.analyse(documents, entities=True, progress=progress))
            first, second = (both.find(corpus.id(index)) or 0 for index in pair)
            yield {n: k.compare(both, first, second, settings) for n, k in KERNELS.items() if k.needs_entities}

        def arrived(matches: dict[str, list[Match]]) -> None:
            self.matches |= matches
            self.invalidate()

        self._worker.start("Finding entities", with_entities, arrived, self.state.report)

    def _table(self, pair: tuple[int, int], kernel: str) -> str:
        selection, lines = self.state.selection, []
        for name, each in KERNELS.items():
            value = f"{sum(match.value for match in self.matches[name]):.3f}" if name in self.matches else "…"
            link = self.page.link(each.label, partial(selection.compare, *pair, name))
            lines.append((f"<b>▸ {each.label}</b>", f"<b>{value}</b>") if name == kernel else (link, value))
        matches = self.matches.get(kernel, [])
        shared = [(escape(match.label), f"{match.value:.3f}") for match in matches[:_MATCHES_SHOWN]]
        if rest := matches[_MATCHES_SHOWN:]:
            shared.append((f"{len(rest)} more", f"{sum(match.value for match in rest):.3f}"))
        tables = [
            f"<table width='100%'>{''.join(figure_row(*cells) for cells in rows)}</table>" for rows in (lines, shared)
        ]
        names = " and ".join(self.page.link(short_id(self.state, i), partial(selection.select, i)) for i in pair)
        return (
            f"<b>Similarity of {names}</b>{tables[0]}<p class=soft>{escape(KERNELS[kernel].description)}</p>{tables[1]}"
        )

    def refresh(self) -> None:
        state, pair, kernel = self.state, self.state.selection.pair, self.state.selection.pair_kernel
        self.page.setVisible(pair is not None)
        if state.corpus is None or pair is None:
            self.canvas.say("Click an edge in Graph, or a neighbour in Why, to compare two sentences.")
            return
        settings = state.workspace.columns[state.column].settings if state.workspace.columns else {}
        if self._key != (key := (state.corpus, pair, settings)):
            self._key = key
            self._compute(state.corpus, pair, settings)
        self.page.present(self._table(pair, kernel), keep_place=True)
        self.canvas.begin()
        top = 0.0
        for index, side in zip(pair, ("left", "right")):
            top = draw_tree(self.canvas, state.corpus.sentence(index), top, _shares(self.matches.get(kernel, []), side))
            name = self.canvas.text(short_id(state, index), 0, 0, font(bold=True), theme().soft)
            name.setPos(-name.boundingRect().width() - 12, top - 2 * name.boundingRect().height())
        self.canvas.end(f"{state.corpus.texts[pair[0]]} Compared with: {state.corpus.texts[pair[1]]}")
        self.canvas.centerOn(0, top / 2)
