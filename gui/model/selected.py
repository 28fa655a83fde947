"""The one selected sentence, which every view follows."""

from PySide6.QtCore import QObject, Signal

from sumlens.gui.model.results import Results


class SelectedSentence(QObject):
    """Sentences are numbered afresh in each corpus, so this keeps their ids."""

    changed = Signal()
    hovered = Signal(object)  # a sentence, or None
    paired = Signal()
    source_wanted = Signal()

    def __init__(self, results: Results) -> None:
        super().__init__(results)
        self._results = results
        self.column = 0
        self.pair_kernel = "ck"
        self._id = ""
        self._pair_ids = ("", "")

    def _index(self, sentence_id: str) -> int | None:
        corpus = self._results.corpus
        return corpus.find(sentence_id) if corpus else None

    @property
    def sentence(self) -> int | None:
        return self._index(self._id)

    @property
    def pair(self) -> tuple[int, int] | None:
        first, second = map(self._index, self._pair_ids)
        return None if first is None or second is None else (first, second)

    def select(self, sentence: int | None, column: int | None = None) -> None:
        column = self.column if column is None else column
        if (sentence, column) != (self.sentence, self.column):
            self.column = column
            if corpus := self._results.corpus:
                self._id = "" if sentence is None else corpus.id(sentence)
            self.changed.emit()

    def compare(self, first: int, second: int, kernel: str) -> None:
        if corpus := self._results.corpus:
            self._pair_ids, self.pair_kernel = (corpus.id(first), corpus.id(second)), kernel
            self.select(first)
            self.paired.emit()

    def forget_pair(self) -> None:
        self._pair_ids = ("", "")
