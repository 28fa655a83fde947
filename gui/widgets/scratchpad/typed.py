"""What is typed in the scratchpad, which its tabs share."""

from PySide6.QtCore import QObject, Signal

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.excerpt import corpus_of_sentences
from sumlens.engine.language.typed import EXAMPLES, typed_sentences
from sumlens.engine.support.errors import SumLensError
from sumlens.gui.model.state import State

NAMES = ("A", "B")


class Typed(QObject):
    changed = Signal()

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._analyser = state.analyser
        self._texts: tuple[str, ...] = ()
        self.corpus: Corpus | None = None  # with an article for each box that has a sentence
        self.problem = ""
        self.kernel = "ck"
        self.settings: dict[str, float] = {}

    def set_texts(self, *texts: str) -> None:
        if texts == self._texts:
            return
        self._texts, self.corpus, self.problem = texts, None, ""
        try:
            found = {name: sentences for name, text in zip(NAMES, texts) if (sentences := typed_sentences(text, name))}
            self.corpus = corpus_of_sentences(found, self._analyser) if found else None
        except SumLensError as error:
            self.problem = str(error)
        self.changed.emit()

    def set_kernel(self, name: str, settings: dict[str, float]) -> None:
        self.kernel, self.settings = name, settings
        self.changed.emit()

    @property
    def credit(self) -> str:
        return next((each.credit for each in EXAMPLES if (each.first, each.second) == self._texts), "")

    def name(self, index: int) -> str:
        """ "A", or "A2" where that box has several sentences."""
        assert self.corpus is not None
        box, _, place = self.corpus.id(index).partition(":")
        return box + place if len(self.corpus.splits[self.corpus.document[index]].texts) > 1 else box
