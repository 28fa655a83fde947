"""The one selected sentence, which every view follows."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from sumlens.engine.summaries.given import CheckedSummary, GivenSummary
from sumlens.gui.model.answers import Found
from sumlens.gui.model.results import Results


class SelectedClaim(NamedTuple):
    """A sentence of a checked summary."""

    given: GivenSummary
    number: int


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
        self._claim: SelectedClaim | None = None
        self._clicked_as_answer = False
        self._pair_ids = ("", "")

    def _index(self, sentence_id: str) -> int | None:
        corpus = self._results.corpus
        return corpus.find(sentence_id) if corpus else None

    @property
    def sentence(self) -> int | None:
        """While a checked sentence is selected, this is one of its sources, if it has any."""
        index = self._index(self._id)
        if (claim := self.claim) is None:
            return index
        summary = self._results.check_of(claim.given)
        if not isinstance(summary, CheckedSummary) or claim.number >= len(summary.claims):
            return None
        sources = [source.index for source in summary.claims[claim.number].sources]
        return index if index in sources else next(iter(sources), None)

    @property
    def id(self) -> str:
        """Of `sentence`, or empty."""
        corpus = self._results.corpus
        return corpus.id(index) if corpus and (index := self.sentence) is not None else ""

    @property
    def claim(self) -> SelectedClaim | None:
        return self._claim if self._claim and self._claim.given in self._results.given else None

    @property
    def is_answer(self) -> bool:
        found = self._results.answers
        return self._clicked_as_answer and isinstance(found, Found) and found.rank_of(self.sentence) is not None

    @property
    def pair(self) -> tuple[int, int] | None:
        first, second = map(self._index, self._pair_ids)
        return None if first is None or second is None else (first, second)

    def _set(self, sentence: int | None, column: int, claim: SelectedClaim | None, as_answer: bool) -> None:
        before = self._id, self.column, self._claim, self._clicked_as_answer
        if corpus := self._results.corpus:
            self._id = "" if sentence is None else corpus.id(sentence)
        self.column, self._claim, self._clicked_as_answer = column, claim, as_answer
        if (self._id, column, claim, as_answer) != before:
            self.changed.emit()

    def select(self, sentence: int | None, column: int | None = None) -> None:
        self._set(sentence, self.column if column is None else column, None, False)

    def select_answer(self, sentence: int) -> None:
        self._set(sentence, self.column, None, True)

    def select_claim(self, given: GivenSummary, number: int) -> None:
        self._set(None, self.column, SelectedClaim(given, number), False)

    def show_source(self, sentence: int) -> None:
        """Open one of the selected claim's sources in its article. Why stays on the claim."""
        self._set(sentence, self.column, self._claim, False)
        self.source_wanted.emit()

    def show_by_id(self, sentence_id: str) -> None:
        """Open a sentence in its article, even if the story that holds it is still on its way."""
        self._id, self._claim, self._clicked_as_answer = sentence_id, None, False
        self.changed.emit()
        self.source_wanted.emit()

    def compare(self, first: int, second: int, kernel: str) -> None:
        if corpus := self._results.corpus:
            self._pair_ids, self.pair_kernel = (corpus.id(first), corpus.id(second)), kernel
            self.select(first)
            self.paired.emit()

    def forget_pair(self) -> None:
        self._pair_ids = ("", "")
