"""The corpus, summaries, answers and checks that follow from a Folder's scope, computed in the background."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QObject, Signal

from sumlens.api.articles import Articles
from sumlens.api.scope import Scope
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.summaries.given import CheckedSummary, GivenSummary
from sumlens.engine.summaries.runner import Result, run_methods
from sumlens.engine.summaries.summary import Steering
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.failed_downloads import forget_failures
from sumlens.engine.support.progress import Progress
from sumlens.gui.model.answers import Found, Question, find_answers
from sumlens.gui.model.computed import Computed, one_by_one
from sumlens.gui.model.jobs import Jobs

_STAGE = "Summarising"
_SLOW_TO_PARSE = 1_000  # sentences
_CANCELLED = "Cancelled. Change a setting or reload to run it again."


@dataclass(frozen=True)
class _CorpusKey:
    articles: Articles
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
    scope: Scope = field(compare=False)  # any with this corpus and these exclusions will do


def _in_view(scope: Scope) -> _CorpusKey:
    return _CorpusKey(scope.articles, scope.out_of_view)


def _included(scope: Scope) -> _CorpusKey:
    return _CorpusKey(scope.articles, scope.left_out)


def _build_corpus(key: _CorpusKey, progress: Progress) -> Corpus:
    return key.articles.corpus(key.left_out)


def _check(key: _CheckKey, progress: Progress) -> CheckedSummary:
    return key.scope.check(key.given)


class Results(QObject):
    changed = Signal()

    def __init__(self, jobs: Jobs) -> None:
        super().__init__(jobs)
        self.steering = Steering()
        self._scope: Scope | None = None
        self.columns_are_unseen = False
        self._are_insisted_on = False
        self.given: tuple[GivenSummary, ...] = ()
        self._corpora = Computed(jobs, _STAGE, one_by_one(_STAGE, _build_corpus), when_cancelled=_CANCELLED)
        self._summaries: Computed[_SummaryKey, Result] = Computed(jobs, _STAGE, self._run, when_cancelled=_CANCELLED)
        self._answers = Computed(jobs, "Searching", one_by_one("Searching", find_answers), when_cancelled=_CANCELLED)
        self._checks = Computed(jobs, "Checking", one_by_one("Checking", _check), when_cancelled=_CANCELLED)
        self._corpora.changed.connect(self._want_results)
        for computed in (self._corpora, self._summaries, self._answers, self._checks):
            computed.changed.connect(self.changed)

    def follow(self, scope: Scope) -> None:
        forget_failures()  # the user has opened, reloaded or changed something
        if self._scope and self._scope.articles is not scope.articles:
            self._are_insisted_on = False
        self._scope = scope
        self.steering = scope.steering
        self.given = scope.workspace.checked
        self._corpora.want(_in_view(scope), _included(scope))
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
        return self._corpora.value(_in_view(self._scope)) if self._scope else None

    @property
    def included(self) -> Corpus | None:
        """Every included article, whichever story is chosen."""
        return self._corpora.value(_included(self._scope)) if self._scope else None

    @property
    def summarised(self) -> bool:
        return not (self._corpora.missing or self._summaries.missing)

    @property
    def complete(self) -> bool:
        """Whether every column has its result, the checked ones too."""
        return self.summarised and not self._checks.missing

    def corpus_or_why(self) -> Corpus | SumLensError | None:
        return self._corpora.get(_in_view(self._scope)) if self._scope else None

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
        result = self._checks.get(self._check_key(corpus, given))
        if isinstance(result, CheckedSummary):
            return result
        return CheckedSummary.unchecked(corpus, given, str(result or "Looking for the closest sentences…"))

    def _check_key(self, corpus: Corpus, given: GivenSummary) -> _CheckKey:
        assert self._scope is not None
        return _CheckKey(corpus, self.steering.excluded, given, self._scope)

    def _want_results(self) -> None:
        if self._scope is None or (corpus := self.corpus) is None:
            for computed in (self._summaries, self._answers, self._checks):
                computed.want()
            return
        keys = [_SummaryKey(corpus, self.steering, variant) for variant in self._scope.workspace.columns]
        if self.columns_are_unseen and not self._are_insisted_on and len(corpus) > _SLOW_TO_PARSE:
            keys = [key for key in keys if self._summaries.value(key)]
        self._summaries.want(*keys)
        self._checks.want(*(self._check_key(corpus, given) for given in self.given))
        if self.steering.query.strip():
            self._answers.want(Question(corpus, self.steering.query))
        else:
            self._answers.want()

    def _run(self, keys: Sequence[_SummaryKey], progress: Progress) -> Iterator[tuple[_SummaryKey, Result]]:
        corpus, steering = keys[0].corpus, keys[0].steering  # keys that are wanted together differ only in variant
        for variant, result in run_methods(corpus, [key.variant for key in keys], steering, progress):
            yield _SummaryKey(corpus, steering, variant), result
