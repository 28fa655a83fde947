"""The one selected sentence, which every view follows."""

from PySide6.QtCore import QObject, Signal

from sumlens.engine.language.corpus import Corpus


class Selection(QObject):
    changed = Signal()
    hovered = Signal(object)  # a sentence, or None
    paired = Signal()
    source_wanted = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.sentence: int | None = None
        self.column = 0
        self.pair: tuple[int, int] | None = None
        self.pair_kernel = "ck"
        self._corpus: Corpus | None = None
        self._id = ""

    def select(self, sentence: int | None, column: int | None = None) -> None:
        column = self.column if column is None else column
        if (sentence, column) != (self.sentence, self.column):
            self.sentence, self.column = sentence, column
            self._id = self._corpus.id(sentence) if self._corpus and sentence is not None else ""
            self.changed.emit()

    def compare(self, first: int, second: int, kernel: str) -> None:
        self.pair, self.pair_kernel = (first, second), kernel
        self.select(first)
        self.paired.emit()

    def move_to(self, corpus: Corpus | None) -> None:
        """Sentences are numbered afresh in a new corpus, so the selection follows its id."""
        self._corpus, self.pair = corpus, None
        self.sentence = corpus.find(self._id) if corpus else None
        self.changed.emit()
