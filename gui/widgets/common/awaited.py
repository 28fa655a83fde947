"""A result that one view computes for itself, in the background."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QTimer

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.sentence import Sentence
from sumlens.engine.support.progress import Progress
from sumlens.gui.model.computed import Computed, Key, Value, one_by_one
from sumlens.gui.widgets.common.view import View

_UNNOTICED_MS = 300


class Awaited(Computed[Key, Value]):
    """It redraws its view as results arrive. Any click or change resumes what was cancelled."""

    def __init__(
        self,
        view: View,
        stage: str,
        compute: Callable[[Key, Progress], Value],
        when_cancelled: str = "Cancelled. Select a sentence to carry on.",
    ) -> None:
        state = view.state
        super().__init__(state.jobs, stage, one_by_one(stage, compute), when_cancelled=when_cancelled)
        self._patience = QTimer(self, singleShot=True, interval=_UNNOTICED_MS)
        self._patience.timeout.connect(self._say_if_late)
        self.changed.connect(view.invalidate)
        state.corpus_dropped.connect(self.want)  # a hidden view must not keep the old articles alive
        for signal in (state.edited, state.selected.changed, state.selected.paired):
            signal.connect(self.resume)

    def want(self, *keys: Key) -> None:
        was_waiting = bool(self.missing)
        super().want(*keys)
        if self.missing and not was_waiting:
            self._patience.start()

    @property
    def is_imminent(self) -> bool:
        """For a moment a view keeps what it shows, so that a quick result causes no flicker."""
        return bool(self.missing) and self._patience.isActive()

    def _say_if_late(self) -> None:
        if self.missing:
            self.changed.emit()


class SentenceKey(NamedTuple):
    corpus: Corpus
    sentence: int


def parsed_sentence(key: SentenceKey, progress: Progress) -> Sentence:
    return key.corpus.sentence(key.sentence)
