"""The facts of the articles on show, which Facts lists and Compare takes its warnings from."""

from PySide6.QtCore import QObject, Signal

from sumlens.engine.facts.rows import Facts, facts
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.meaning.encoder_files import has_encoder
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress
from sumlens.gui.model.computed import Computed, one_by_one
from sumlens.gui.model.jobs import Jobs
from sumlens.gui.model.results import Results

_STAGE = "Finding facts"
_MOST_UNASKED = 1_000  # sentences


def _find(corpus: Corpus, progress: Progress) -> Facts:
    return corpus.memo(facts)


class FoundFacts(QObject):
    changed = Signal()

    def __init__(self, jobs: Jobs, results: Results) -> None:
        super().__init__(jobs)
        self._results = results
        self._corpus: Corpus | None = None  # whose facts are wanted
        cancelled = "Cancelled. Change a setting or reload to carry on."
        self._found = Computed(jobs, _STAGE, one_by_one(_STAGE, _find), when_cancelled=cancelled)
        self._found.changed.connect(self.changed)

    def follow(self, *, is_one_story: bool) -> None:
        """A small story's facts are found unasked, after its summaries, but never at the cost of a download."""
        corpus = self._results.corpus
        if corpus is self._corpus:
            return
        is_cheap = corpus is not None and len(corpus) <= _MOST_UNASKED and len(corpus.documents) > 1
        if is_one_story and is_cheap and self._results.summarised and has_encoder():
            self.want()
        else:
            self._corpus = None
            self._found.want()

    def want(self) -> None:
        self._corpus = corpus = self._results.corpus
        self._found.want(*([corpus] if corpus else []))

    def resume(self) -> None:
        self._found.resume()

    def get(self) -> Facts | SumLensError | None:
        """The facts, or why there are none, or None while they are to come or not wanted."""
        corpus = self._results.corpus_or_why()
        return self._found.get(corpus) if isinstance(corpus, Corpus) else corpus
