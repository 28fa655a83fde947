"""The corpus, summaries, answers and checks that follow from a workspace."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.library import Library
from sumlens.engine.language.subsets import withholding
from sumlens.engine.summaries.given import CheckedSummary, GivenSummary, check_given
from sumlens.engine.summaries.runner import Result, run_methods
from sumlens.engine.summaries.summary import Steering
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.failed_downloads import forget_failures
from sumlens.engine.support.progress import Progress
from sumlens.engine.workspace.file import Workspace
from sumlens.engine.workspace.marks import steering_of
from sumlens.gui.model.answers import Found, Question, find_answers
from sumlens.gui.model.computed import Computed, one_by_one
from sumlens.gui.model.jobs import Jobs

_STAGE = "Summarising"
_SLOW_TO_PARSE = 1_000  # sentences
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


@dataclass(frozen=True)
class _CheckKey:
    corpus: Corpus
    excluded: tuple[str, ...]
    given: GivenSummary


def _build_corpus(key: _CorpusKey, progress: Progress) -> Corpus:
    return key.library.corpus(key.left_out)


def _check(key: _CheckKey, progress: Progress) -> CheckedSummary:
    return check_given(withholding(key.corpus, key.excluded), key.given)


class Results(QObject):
    changed = Signal()

    def __init__(self, jobs: Jobs) -> None:
        super().__init__(jobs)
        self.steering = Steering()
        self._articles: _CorpusKey | None = None
        self._folder: _CorpusKey | None = None
        self.columns_are_unseen = self._are_insisted_on = False
        self._variants: tuple[Variant, ...] = ()
        self.given: tuple[GivenSummary, ...] = ()
        self._corpora = Computed(jobs, _STAGE, one_by_one(_STAGE, _build_corpus), when_cancelled=_CANCELLED)
        self._summaries: Computed[_SummaryKey, Result] = Computed(jobs, _STAGE, self._run, when_cancelled=_CANCELLED)
        self._answers = Computed(jobs, "Searching", one_by_one("Searching", find_answers), when_cancelled=_CANCELLED)
        self._checks = Computed(jobs, "Checking", one_by_one("Checking", _check), when_cancelled=_CANCELLED)
        self._corpora.changed.connect(self._want_results)
        for computed in (self._corpora, self._summaries, self._answers, self._checks):
            computed.changed.connect(self.changed)

    def follow(self, library: Library, workspace: Workspace, out_of_view: frozenset[str]) -> None:
        forget_failures()  # the user has opened, reloaded or changed something
        if self._articles and self._articles.library is not library:
            self._are_insisted_on = False
        self._articles = _CorpusKey(library, out_of_view)
        self._folder = _CorpusKey(library, frozenset(workspace.left_out))
        self._variants, self.steering = workspace.columns, steering_of(workspace, library)
        self.given = workspace.checked
        self._corpora.want(self._articles, self._folder)
        self._want_results()
        self.resume()

    def put_off_columns(self, are_unseen: bool) -> None:
        """While nobody sees them, a large folder's parse must not hold up its stories' summaries."""
        if are_unseen != self.columns_are_unseen:
            self.columns_are_unseen = are_unseen
            self._want_results()

    def insist_on_columns(self) -> None:
        """For a copy or an export."""
        self._are_insisted_on = True
        self._want_results()

    def resume(self) -> None:
        for computed in (self._corpora, self._summaries, self._answers, self._checks):
            computed.resume()

    @property
    def corpus(self) -> Corpus | None:
        return self._corpora.value(self._articles) if self._articles else None

    @property
    def folder(self) -> Corpus | None:
        """Every included article, whichever story is chosen."""
        return self._corpora.value(self._folder) if self._folder else None

    @property
    def summarised(self) -> bool:
        return not (self._corpora.missing or self._summaries.missing)

    @property
    def complete(self) -> bool:
        """Whether every column has its result, the checked ones too."""
        return self.summarised and not self._checks.missing

    def corpus_or_why(self) -> Corpus | SumLensError | None:
        return self._corpora.get(self._articles) if self._articles else None

    def of(self, variant: Variant) -> Result | None:
        """The method's summary, or why it has none, or None while it is to come."""
        if not isinstance(corpus := self.corpus_or_why(), Corpus):
            return corpus
        return self._summaries.get(_SummaryKey(corpus, self.steering, variant))

    @property
    def answers(self) -> Found | SumLensError | None:
        if not isinstance(corpus := self.corpus_or_why(), Corpus):
            return corpus
        return self._answers.get(Question(corpus, self.steering.query))

    def check_of(self, given: GivenSummary) -> CheckedSummary | SumLensError | None:
        """Its text needs no encoder, so that is there before its sources are."""
        if not isinstance(corpus := self.corpus_or_why(), Corpus):
            return corpus
        result = self._checks.get(_CheckKey(corpus, self.steering.excluded, given))
        if isinstance(result, CheckedSummary):
            return result
        return CheckedSummary.unchecked(corpus, given, str(result or "Looking for the closest sentences…"))

    def _want_results(self) -> None:
        if (corpus := self.corpus) is None:
            for computed in (self._summaries, self._answers, self._checks):
                computed.want()
            return
        keys = [_SummaryKey(corpus, self.steering, variant) for variant in self._variants]
        if self.columns_are_unseen and not self._are_insisted_on and len(corpus) > _SLOW_TO_PARSE:
            keys = [key for key in keys if self._summaries.value(key)]
        self._summaries.want(*keys)
        self._checks.want(*(_CheckKey(corpus, self.steering.excluded, given) for given in self.given))
        if self.steering.query.strip():
            self._answers.want(Question(corpus, self.steering.query))
        else:
            self._answers.want()

    def _run(self, keys: Sequence[_SummaryKey], progress: Progress) -> Iterator[tuple[_SummaryKey, Result]]:
        corpus, steering = keys[0].corpus, keys[0].steering  # keys that are wanted together differ only in variant
        for variant, result in run_methods(corpus, [key.variant for key in keys], steering, progress):
            yield _SummaryKey(corpus, steering, variant), result
