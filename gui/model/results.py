"""The corpus and the summaries that follow from a workspace."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.library import Library
from sumlens.engine.scoring.srlsum import phrases
from sumlens.engine.summaries.runner import Result, run_methods
from sumlens.engine.summaries.summary import Steering
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress
from sumlens.engine.workspace.file import Workspace
from sumlens.engine.workspace.marks import steering_of
from sumlens.gui.model.computed import Computed, one_by_one
from sumlens.gui.model.jobs import Jobs

_STAGE = "Summarising"
_CANCELLED = "Cancelled. Change a setting or reload to run it again."


@dataclass(frozen=True)
class _CorpusKey:
    library: Library
    left_out: frozenset[str]


@dataclass(frozen=True)
class _SummaryKey:
    corpus: Corpus
    steering: Steering
    variant: Variant


def _build_corpus(key: _CorpusKey, progress: Progress) -> Corpus:
    corpus = key.library.corpus(key.left_out)
    corpus.memo(phrases)  # for the Roles view, which must not wait for it
    return corpus


class Results(QObject):
    changed = Signal()

    def __init__(self, jobs: Jobs) -> None:
        super().__init__(jobs)
        self.steering = Steering()
        self._articles: _CorpusKey | None = None
        self._variants: tuple[Variant, ...] = ()
        self._corpora = Computed(jobs, _STAGE, one_by_one(_STAGE, _build_corpus), when_cancelled=_CANCELLED)
        self._summaries: Computed[_SummaryKey, Result] = Computed(jobs, _STAGE, self._run, when_cancelled=_CANCELLED)
        self._corpora.changed.connect(self._want_summaries)
        for computed in (self._corpora, self._summaries):
            computed.changed.connect(self.changed)

    def follow(self, library: Library, workspace: Workspace) -> None:
        self._articles = _CorpusKey(library, frozenset(workspace.left_out))
        self._variants, self.steering = workspace.columns, steering_of(workspace, library)
        self._corpora.want(self._articles)
        self._want_summaries()
        self.resume()

    def resume(self) -> None:
        self._corpora.resume()
        self._summaries.resume()

    @property
    def corpus(self) -> Corpus | None:
        return self._corpora.value(self._articles) if self._articles else None

    @property
    def complete(self) -> bool:
        return not (self._corpora.missing or self._summaries.missing)

    def of(self, variant: Variant) -> Result | None:
        """The method's summary, or why it has none, or None while it is to come."""
        corpus = self._corpora.get(self._articles) if self._articles else None
        if corpus is None or isinstance(corpus, SumLensError):
            return corpus
        return self._summaries.get(_SummaryKey(corpus, self.steering, variant))

    def _want_summaries(self) -> None:
        if (corpus := self.corpus) is None:
            self._summaries.want()
        else:
            self._summaries.want(*(_SummaryKey(corpus, self.steering, variant) for variant in self._variants))

    def _run(self, keys: Sequence[_SummaryKey], progress: Progress) -> Iterator[tuple[_SummaryKey, Result]]:
        corpus, steering = keys[0].corpus, keys[0].steering  # keys that are wanted together differ only in variant
        for variant, result in run_methods(corpus, [key.variant for key in keys], steering, progress):
            yield _SummaryKey(corpus, steering, variant), result
