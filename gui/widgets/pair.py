"""Pair: two sentences' trees, what a kernel matched in them, and their similarity under each kernel."""

from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from html import escape

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.sentence import Sentence
from sumlens.engine.meaning.encoder_files import has_encoder
from sumlens.engine.similarity.kernel import Kernel, Match, Reads
from sumlens.engine.similarity.kernels import KERNELS
from sumlens.engine.support.arrays import Ints
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress
from sumlens.gui.model.state import State
from sumlens.gui.theme import theme
from sumlens.gui.widgets.common.awaited import Awaited, SentenceKey, parsed_sentence
from sumlens.gui.widgets.common.badges import short_id
from sumlens.gui.widgets.common.basics import font, row
from sumlens.gui.widgets.common.canvas import Canvas
from sumlens.gui.widgets.common.page import Page, number_row
from sumlens.gui.widgets.common.view import View
from sumlens.gui.widgets.tree import Highlight, draw_tree

_MATCHES_SHOWN = 12
_STAGE = "Comparing the pair"


@dataclass(frozen=True)
class _PairKey:
    corpus: Corpus
    pair: tuple[int, int]
    kernel: Kernel
    settings: tuple[tuple[str, float], ...]


class _TheirArticles(Corpus):
    """Only the pair's own articles need parsing or encoding. What is story in them stays as in the whole."""

    def __init__(self, whole: Corpus, pair: tuple[int, int], *, entities: bool) -> None:
        numbers = whole.articles_of(pair)
        self._kinds = whole.kinds[np.isin(whole.document, numbers)]
        documents, splits = [whole.documents[n] for n in numbers], [whole.splits[n] for n in numbers]
        super().__init__(documents, splits, whole.analyser, entities=entities)

    def _find_kinds(self) -> Ints:
        return self._kinds


def _compare(key: _PairKey, progress: Progress) -> list[Match]:
    corpus = _TheirArticles(key.corpus, key.pair, entities=key.kernel.needs_entities)
    first, second = (corpus.find(key.corpus.id(index)) or 0 for index in key.pair)
    return key.kernel.compare(corpus, first, second, dict(key.settings))


def _highlights(matches: list[Match]) -> tuple[Highlight, Highlight]:
    left, right = Highlight(defaultdict(float), set()), Highlight(defaultdict(float), set())
    total = sum(match.value for match in matches) or 1
    for match in matches:
        for side, words, arcs in ((left, match.left, match.left_arcs), (right, match.right, match.right_arcs)):
            side.arcs.update(arcs)
            for word in words:
                side.shares[word] += match.value / total / len(words)
    return left, right


class PairView(View):
    def __init__(self, state: State) -> None:
        super().__init__(state, "Pair", state.selected.paired, state.selected.changed, state.results_changed)
        self.canvas, self.page = Canvas("Two dependency trees", smallest_fit=0.8), Page("Similarity under each kernel")
        self.page.setFixedWidth(self.fontMetrics().averageCharWidth() * 34)
        row(self.canvas, self.page, parent=self)
        cancelled = "Cancelled. Click a kernel to compare them again."
        self._sentences = Awaited(self, "Parsing", parsed_sentence, cancelled)
        self._matches = Awaited(self, _STAGE, _compare, cancelled)

    def _keys(self) -> dict[str, _PairKey]:
        """By kernel, the quick ones first."""
        state, pair = self.state, self.state.selected.pair
        if state.corpus is None or pair is None:
            return {}
        settings = state.workspace.columns[state.column].settings if state.workspace.columns else {}
        kernels = sorted(KERNELS.values(), key=lambda kernel: (kernel.reads is Reads.TEXT, kernel.needs_entities))
        if not has_encoder():  # nothing is downloaded until it is asked for
            kernels = [k for k in kernels if k.reads is not Reads.TEXT or k.name == state.selected.pair_kernel]
        return {k.name: _PairKey(state.corpus, pair, k, tuple(k.values(settings).items())) for k in kernels}

    @property
    def matches(self) -> dict[str, list[Match]]:
        """By kernel, those that are ready."""
        found = {name: self._matches.value(key) for name, key in self._keys().items()}
        return {name: matches for name, matches in found.items() if matches is not None}

    @property
    def is_computing(self) -> bool:
        return bool(self._matches.missing or self._sentences.missing)

    def _table(self, pair: tuple[int, int], kernel: str) -> str:
        selected, lines, description = self.state.selected, [], KERNELS[kernel].description
        keys = self._keys()
        for name, each in KERNELS.items():
            result = self._matches.get(keys[name]) if name in keys else None
            if name not in keys:
                value = "<span class=soft>fetch</span>"
            elif isinstance(result, SumLensError):
                value = "–"
                description = str(result) if name == kernel else description
            else:
                value = "…" if result is None else f"{sum(match.value for match in result):.3f}"
            link = self.page.link(escape(each.label), partial(selected.compare, *pair, name))
            lines.append((f"<b>▸ {escape(each.label)}</b>", f"<b>{value}</b>") if name == kernel else (link, value))
        matches = self.matches.get(kernel, [])
        shared = [(escape(match.label), f"{match.value:.3f}") for match in matches[:_MATCHES_SHOWN]]
        if rest := matches[_MATCHES_SHOWN:]:
            shared.append((f"{len(rest)} more", f"{sum(match.value for match in rest):.3f}"))
        tables = [
            f"<table width='100%'>{''.join(number_row(*cells) for cells in rows)}</table>" for rows in (lines, shared)
        ]
        names = " and ".join(self.page.link(short_id(self.state, i), partial(selected.select, i)) for i in pair)
        return f"<b>Similarity of {names}</b>{tables[0]}<p class=soft>{escape(description)}</p>{tables[1]}"

    def refresh(self) -> None:
        state, pair, kernel = self.state, self.state.selected.pair, self.state.selected.pair_kernel
        kernel = kernel if kernel in KERNELS else "cosine"  # a method may have a kernel that is not in the table
        self._matches.want(*self._keys().values())
        sentences = [SentenceKey(state.corpus, index) for index in pair] if state.corpus and pair else []
        self._sentences.want(*sentences)
        self.page.setVisible(pair is not None)
        if state.corpus is None or pair is None:
            self.page.present("")
            self.canvas.say("Click an edge in Graph, or a neighbour in Why, to compare two sentences.")
            return
        if self._sentences.is_imminent:
            return
        self.page.present(self._table(pair, kernel), keep_place=True)
        results = [self._sentences.get(key) for key in sentences]
        trees = [result for result in results if isinstance(result, Sentence)]
        if len(trees) < len(pair):
            errors = (str(result) for result in results if isinstance(result, SumLensError))
            self.canvas.say(next(errors, "Parsing their articles…"))
            return
        self.canvas.begin()
        top = 0.0
        for index, tree, highlight in zip(pair, trees, _highlights(self.matches.get(kernel, []))):
            top = draw_tree(self.canvas, tree, top, highlight)
            name = self.canvas.text(short_id(state, index), 0, 0, font(bold=True), theme().soft)
            name.setPos(-name.boundingRect().width() - 12, top - 2 * name.boundingRect().height())
        self.canvas.end(f"{state.corpus.texts[pair[0]]} Compared with: {state.corpus.texts[pair[1]]}")
        self.canvas.centerOn(0, top / 2)
