"""The scratchpad's views."""

from PySide6.QtCore import Qt

from sumlens.engine.language.sentence import Sentence
from sumlens.engine.similarity.kernels import KERNELS
from sumlens.engine.support.errors import SumLensError
from sumlens.gui.model.state import State
from sumlens.gui.theme import theme
from sumlens.gui.widgets.common.awaited import Awaited, SentenceKey, parsed_sentence
from sumlens.gui.widgets.common.basics import column, font, label, row
from sumlens.gui.widgets.common.canvas import Canvas
from sumlens.gui.widgets.common.view import View
from sumlens.gui.widgets.pair.panel import Pair, PairPanel
from sumlens.gui.widgets.roles import draw_roles
from sumlens.gui.widgets.scratchpad.typed import NAMES, Typed
from sumlens.gui.widgets.settings import setting_box
from sumlens.gui.widgets.tree import draw_tree


class TypedSentences(View):
    """Every typed sentence's roles and tree, one below the other."""

    def __init__(self, state: State, typed: Typed) -> None:
        super().__init__(state, "Roles and trees", typed.changed)
        self._typed, self.canvas = typed, Canvas("Roles and trees of the typed text")
        self.canvas.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.canvas.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # so that wrapping never jumps
        self.canvas.resized.connect(self.invalidate)
        column(self.canvas, parent=self)
        self._sentences = Awaited(self, "Parsing", parsed_sentence, "Cancelled. Change the text to carry on.")

    def _draw(self, name: str, sentence: Sentence, top: float) -> float:
        heading = name if sentence.frames else f"{name} has no verb with roles."
        top = self.canvas.text(heading, 0, top, font(bold=True), theme().soft).sceneBoundingRect().bottom() + 4
        if sentence.frames:
            top = draw_roles(self.canvas, sentence, {}, top)
        return draw_tree(self.canvas, sentence, top + 4)

    @property
    def is_computing(self) -> bool:
        return bool(self._sentences.missing)

    def refresh(self) -> None:
        canvas, corpus = self.canvas, self._typed.corpus
        keys = [SentenceKey(corpus, index) for index in range(len(corpus))] if corpus else []
        self._sentences.want(*keys)
        if self._sentences.is_imminent:
            return
        results = list(map(self._sentences.get, keys))
        sentences = [result for result in results if isinstance(result, Sentence)]
        if not keys:
            canvas.say(self._typed.problem or "Type or paste English text above, or choose an example.")
        elif len(sentences) < len(keys):
            canvas.say(next((str(result) for result in results if isinstance(result, SumLensError)), "Parsing…"))
        else:
            canvas.begin()
            top = 0.0
            for index, sentence in enumerate(sentences):
                top = self._draw(self._typed.name(index), sentence, top) + 20
            canvas.end(" ".join(sentence.text for sentence in sentences))
            canvas.centerOn(0, 0)


class TypedPair(PairPanel):
    def __init__(self, state: State, typed: Typed) -> None:
        super().__init__(state, typed.changed)
        self._typed = typed
        settings = {setting.name: setting for kernel in KERNELS.values() for setting in kernel.settings}
        self.boxes = {name: setting_box(setting, self._change) for name, setting in settings.items()}
        self._labels = {name: label(setting.label) for name, setting in settings.items()}
        controls = row(*(widget for name in settings for widget in (self._labels[name], self.boxes[name])), None)
        pages = row(self.equations, self.page)
        pages.setStretch(0, 3)
        pages.setStretch(1, 2)
        whole = column(self.kernels, self.canvas, pages, controls, parent=self, spacing=4)
        whole.setStretch(1, 1)
        whole.setStretch(2, 1)

    def _change(self, name: str, value: float) -> None:
        self._typed.set_kernel(self._typed.kernel, self._typed.settings | {name: value})

    def pair(self) -> Pair | str:
        typed, corpus = self._typed, self._typed.corpus
        if corpus is None or len(corpus) < len(NAMES):
            return typed.problem or "Type a sentence in A and another in B, or choose an example."
        second = int(corpus.starts[1]) if len(corpus.documents) > 1 else 1  # B's first, or a lone box's second
        names = typed.name(0), typed.name(second)
        return Pair(corpus, (0, second), names, KERNELS[typed.kernel], typed.settings, typed.credit)

    def choose_kernel(self, name: str) -> None:
        self._typed.set_kernel(name, self._typed.settings)

    def show_parts(self, *, has_pair: bool) -> None:
        super().show_parts(has_pair=has_pair)
        values = KERNELS[self._typed.kernel].values(self._typed.settings) if has_pair else {}
        for name, box in self.boxes.items():
            box.setVisible(name in values)
            self._labels[name].setVisible(name in values)
            if name in values:
                box.blockSignals(True)
                box.setValue(values[name])
                box.blockSignals(False)
