"""The panel that compares two sentences, whether they are a folder's or typed."""

from html import escape
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, Qt, SignalInstance

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.sentence import Sentence
from sumlens.engine.meaning.encoder_files import has_encoder
from sumlens.engine.similarity.comparison import Comparison, compare_pair
from sumlens.engine.similarity.kernel import Kernel, Match, Reads
from sumlens.engine.similarity.kernels import KERNELS
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.failed_downloads import forget_failures
from sumlens.engine.support.progress import Progress
from sumlens.engine.support.settings import Values
from sumlens.gui.model.state import State
from sumlens.gui.widgets.common.awaited import Awaited, SentenceKey, parsed_sentence
from sumlens.gui.widgets.common.basics import sized, tip
from sumlens.gui.widgets.common.chips import Chips
from sumlens.gui.widgets.common.page import Page
from sumlens.gui.widgets.common.slide import Slide
from sumlens.gui.widgets.common.view import View
from sumlens.gui.widgets.pair import pages
from sumlens.gui.widgets.pair.figure import pair_slide
from sumlens.gui.widgets.pair.trees import PairCanvas, highlights

_MATCHES_SHOWN = 20
_CANCELLED = "Cancelled. Click a kernel to compare them again."


class Pair(NamedTuple):
    corpus: Corpus
    sentences: tuple[int, int]
    names: tuple[str, ...]
    kernel: Kernel
    settings: Values
    credit: str = ""  # for the sentences


class _Key(NamedTuple):
    corpus: Corpus
    sentences: tuple[int, int]
    kernel: Kernel
    settings: tuple[tuple[str, float], ...]


def _compare(key: _Key, progress: Progress) -> Comparison:
    return compare_pair(key.corpus, key.sentences, key.kernel, dict(key.settings))


def _key(pair: Pair, kernel: Kernel) -> _Key:
    return _Key(pair.corpus, pair.sentences, kernel, tuple(kernel.values(pair.settings).items()))


class PairPanel(View):
    """A subclass says which pair, and arranges `kernels`, `canvas`, `page` and `equations`."""

    def __init__(self, state: State, *signals: SignalInstance) -> None:
        super().__init__(state, "Pair", *signals)
        self.canvas, self.page, self.equations = PairCanvas(), Page("What they share"), Page("The equation")
        self.equations.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.kernels = sized(Chips("Similarity under each kernel", expanding=True), 0.88)
        for kernel in KERNELS.values():
            self.kernels.setTabToolTip(self.kernels.addTab(f"{kernel.label}\n"), tip(kernel.description))
        self.kernels.currentChanged.connect(self._choose)
        self.kernels.tabBarClicked.connect(self._resume)
        self._sentences = Awaited(self, "Parsing", parsed_sentence, _CANCELLED)
        self._comparisons = Awaited(self, "Comparing the pair", _compare, _CANCELLED)
        self._drawn: object = None
        self.canvas.resized.connect(self.invalidate)
        state.restyled.connect(self._forget_drawing)

    def pair(self) -> Pair | str:
        """Or what to say in its place."""
        raise NotImplementedError

    def choose_kernel(self, name: str) -> None:
        raise NotImplementedError

    def heading(self, pair: Pair) -> str:
        return " and ".join(map(escape, pair.names))

    def _choose(self, number: int) -> None:
        self.choose_kernel(list(KERNELS)[number])

    def _resume(self) -> None:
        forget_failures()  # a click on Meaning asks for its encoder
        self._sentences.resume()
        self._comparisons.resume()

    def _forget_drawing(self) -> None:
        self._drawn = None

    def _keys(self, pair: Pair) -> dict[str, _Key]:
        """By kernel, the quick ones first. Nothing is downloaded until it is asked for."""
        kernels = sorted(KERNELS.values(), key=lambda kernel: (kernel.reads is Reads.TEXT, kernel.needs_entities))
        wanted = (each for each in kernels if each.reads is not Reads.TEXT or each is pair.kernel or has_encoder())
        return {kernel.name: _key(pair, kernel) for kernel in wanted}

    @property
    def matches(self) -> dict[str, list[Match]]:
        """By kernel, those that are ready."""
        keys = self._keys(pair) if isinstance(pair := self.pair(), Pair) else {}
        return {name: found.matches for name, key in keys.items() if (found := self._comparisons.value(key))}

    @property
    def is_computing(self) -> bool:
        return bool(self._comparisons.missing or self._sentences.missing)

    def _trees(self, pair: Pair) -> list[Sentence] | str:
        results = [self._sentences.get(SentenceKey(pair.corpus, index)) for index in pair.sentences]
        trees = [result for result in results if isinstance(result, Sentence)]
        errors = (str(result) for result in results if isinstance(result, SumLensError))
        return trees if len(trees) == len(results) else next(errors, "Parsing…")

    def slide(self) -> Slide | None:
        if not isinstance(pair := self.pair(), Pair) or isinstance(trees := self._trees(pair), str):
            return None
        if (comparison := self._comparisons.value(_key(pair, pair.kernel))) is None:
            return None
        return pair_slide(pair.names, trees, pair.kernel, pair.kernel.values(pair.settings), comparison, pair.credit)

    def _show_values(self, keys: dict[str, _Key]) -> None:
        for number, kernel in enumerate(KERNELS.values()):
            match self._comparisons.get(keys[kernel.name]) if kernel.name in keys else "fetch":
                case Comparison() as comparison:
                    value = pages.on_its_scale(kernel, comparison.value)
                case SumLensError():
                    value = "–"
                case waiting:
                    value = waiting or "…"
            self.kernels.setTabText(number, f"{kernel.label}\n{value}")

    def _show_pages(self, pair: Pair, result: Comparison | SumLensError | None, *, keep_place: bool) -> None:
        heading, kernel = f"<b>What {self.heading(pair)} share</b>", pair.kernel
        if not isinstance(result, Comparison):
            waiting = f'<p class="soft">{escape(str(result or "Working…"))}</p>'
            self.page.present(heading + waiting)
            self.equations.present(waiting)
            return
        scale = pages.note(escape(pages.scale(kernel, result, pair.names)))
        about = pages.note(escape(kernel.description))
        self.page.present(heading + scale + pages.matches_table(result, _MATCHES_SHOWN), keep_place=keep_place)
        key = "" if pair.names == ("A", "B") else pages.note(escape(f"A is {pair.names[0]}, and B is {pair.names[1]}."))
        self.equations.present(about + pages.equations(kernel, result) + key, keep_place=keep_place)

    def refresh(self) -> None:
        pair = self.pair()
        self.show_parts(has_pair=isinstance(pair, Pair))
        if not isinstance(pair, Pair):
            self._comparisons.want()
            self._sentences.want()
            self._forget_drawing()
            self.page.present("")
            self.canvas.say(pair)
            return
        with QSignalBlocker(self.kernels):
            self.kernels.setCurrentIndex(list(KERNELS).index(pair.kernel.name))
        keys = self._keys(pair)
        self._comparisons.want(*keys.values())
        self._sentences.want(*(SentenceKey(pair.corpus, index) for index in pair.sentences))
        result = self._comparisons.get(keys[pair.kernel.name])
        if self._sentences.is_imminent or (result is None and self._comparisons.is_imminent):
            return
        self._show_values(keys)
        trees, room = self._trees(pair), self.canvas.maximumViewportSize().width()
        is_unchanged = self._drawn == (drawn := (pair.names, trees, result, room))
        self._show_pages(pair, result, keep_place=is_unchanged)
        self._drawn = drawn
        if isinstance(trees, str):
            self.canvas.say(trees)
        elif not is_unchanged:  # or another kernel's arrival would undo the user's scrolling
            marks = highlights(result.matches if isinstance(result, Comparison) else [])
            self.canvas.draw(pair.names, list(zip(trees, marks)), room)

    def show_parts(self, *, has_pair: bool) -> None:
        for part in (self.kernels, self.page, self.equations):
            part.setVisible(has_pair)
