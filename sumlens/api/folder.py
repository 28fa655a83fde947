"""A Folder: the articles and the user's choices, and all that a script can ask of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from sumlens.api.arguments import PathLike, article_of, budget_of, count_of, path_of, storable, text_of
from sumlens.api.choosing import Ids, Paths, Texts, marks_of, with_articles, with_marks, with_texts, without_marks
from sumlens.api.documents import Document, documents_of
from sumlens.api.method_names import variants_of
from sumlens.api.scope import Scope
from sumlens.api.summaries import Comparison, Summary
from sumlens.engine.methods import DEFAULT_METHOD
from sumlens.engine.reading.document import Reference, Skipped
from sumlens.engine.selection.budget import Budget
from sumlens.engine.stories import story as found
from sumlens.engine.stories.summaries import overview
from sumlens.engine.summaries import summary as engine
from sumlens.engine.summaries.given import GivenSummary
from sumlens.engine.summaries.runner import Result, check_sizes, run_methods
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import reporting_to
from sumlens.engine.support.threads import one_thread
from sumlens.engine.workspace.choices import Workspace
from sumlens.engine.workspace.file import check_replaceable, save_workspace
from sumlens.engine.workspace.following import STORY_IS_GONE
from sumlens.engine.workspace.marks import unmarked, what_changed
from sumlens.engine.workspace.regrouping import for_story, merged, moved, narrowed, renamed
from sumlens.engine.workspace.seen import seen_of

if TYPE_CHECKING:  # each job imports its own parts, so that a summary does not wait for them
    from sumlens.api.facts import Facts, Quotes
    from sumlens.api.matches import Check, Matches
    from sumlens.api.stories import Briefing, Stories, Story

    AnyStory = Story["Folder"] | found.Story | PathLike  # the path of any of its articles

_ONE_STORY = "A story's folder has only some of the articles. Save the whole folder's narrow(story) instead."


class Folder:
    """Articles that have been read, and what is chosen of them. It never changes. Make one with `sumlens.open`."""

    def __init__(self, scope: Scope, notes: tuple[str, ...] = ()) -> None:
        self.scope = scope
        self.skipped: tuple[Skipped, ...] = scope.articles.read.skipped
        self._notes = notes  # on the choices that could not be followed when it was opened

    @cached_property
    def documents(self) -> tuple[Document, ...]:
        """Every article, with copies and those that are left out."""
        return documents_of(self.scope.articles)

    @property
    def workspace(self) -> Workspace:
        """Everything that is chosen."""
        return self.scope.workspace

    @property
    def notes(self) -> tuple[str, ...]:
        """What has changed since the workspace was saved."""
        return (*self._notes, *what_changed(self.workspace, self.scope.library))

    def __repr__(self) -> str:
        read = self.scope.articles.read
        return f"<Folder {read.root}: {len(read.documents):,} read, {len(read.skipped):,} skipped>"

    # Choices. Each gives a new Folder, which shares the work that has been done for this one.

    def choose(
        self,
        *,
        leave_out: Paths = (),
        include: Paths = (),
        pin: Ids = (),
        exclude: Ids = (),
        unmark: Ids = (),
        methods: str | Iterable[str] | None = None,
        words: int | None = None,
        sentences: int | None = None,
        bytes: int | None = None,
        query: str | None = None,
        references: Texts | None = None,
        checked: Texts | None = None,
    ) -> Folder:
        """With these choices added to its own. `unmark="all"` clears every pin and exclusion."""
        library = self.scope.library
        workspace = with_articles(self.workspace, library, leave_out, include)
        workspace = without_marks(workspace, library, unmark)
        pins, exclusions = marks_of(workspace, library, pin, exclude)
        workspace = unmarked(workspace, library, pins)  # a pin that is chosen replaces an earlier exclusion
        workspace = with_marks(workspace, library, pins, exclusions)
        workspace = replace(
            workspace,
            columns=workspace.columns if methods is None else tuple(variants_of(methods)),
            budget=budget_of(workspace.budget, words=words, sentences=sentences, bytes=bytes),
            query=self._query(query),
            references=with_texts(workspace.references, references, Reference),
            checked=with_texts(workspace.checked, checked, GivenSummary),
        )
        return self.with_workspace(workspace)

    def narrow(self, story: AnyStory | None) -> Folder:
        """With only this story on show, or with None, all of them. Any of its articles' paths names a story."""
        return self.with_workspace(narrowed(self.workspace, None if story is None else self._story(story)))

    def move(self, path: PathLike, to: AnyStory | None = None) -> Folder:
        """With an article and its copies in another story, or with None, in one of their own."""
        story = None if to is None else self._story(to)
        return self.with_workspace(moved(self.workspace, self.scope.stories.every, article_of(path), story))

    def merge(self, first: AnyStory, second: AnyStory) -> Folder:
        """With two stories as one."""
        every = self.scope.stories.every
        return self.with_workspace(merged(self.workspace, every, self._story(first), self._story(second)))

    def rename(self, story: AnyStory, title: str) -> Folder:
        """With an empty title, the story has one of its headlines again."""
        every = self.scope.stories.every
        return self.with_workspace(renamed(self.workspace, every, self._story(story), text_of(title, "The title")))

    def with_workspace(self, workspace: Workspace) -> Folder:
        """With these choices in place of its own, as for undo."""
        return Folder(self.scope.with_workspace(workspace), self._notes)

    def save(self, path: PathLike) -> None:
        """As a workspace, such as "work.sumlens". It replaces no file but another workspace."""
        articles = self.scope.articles
        if articles.why_unsaveable:
            raise SumLensError(f"This folder cannot be saved. {articles.why_unsaveable}")
        file = path_of(path)
        check_replaceable(file)
        save_workspace(replace(self.workspace, articles=tuple(map(seen_of, articles.read.documents))), file)

    def _story(self, story: AnyStory) -> found.Story:
        path = story.paths[0] if hasattr(story, "paths") else article_of(story)
        return self.scope.stories.holding(path)

    # Results

    def summarize(
        self,
        method: str | None = None,
        *,
        words: int | None = None,
        sentences: int | None = None,
        bytes: int | None = None,
        query: str | None = None,
        pin: Ids = (),
        exclude: Ids = (),
    ) -> Summary:
        """One method's summary, as in "ck" or "ck:theta=4". What is not given is the workspace's, or the default."""
        variant = self._variant(method)
        budget = budget_of(self.workspace.budget, words=words, sentences=sentences, bytes=bytes)
        self._check_sizes([variant])
        scope = self._steered(budget, query, pin=pin, exclude=exclude)
        results = self._run(scope, [variant], is_named=method is not None)
        return Comparison(scope, results)[variant.name]

    def compare(
        self,
        methods: str | Iterable[str] | None = None,
        *,
        words: int | None = None,
        sentences: int | None = None,
        bytes: int | None = None,
        query: str | None = None,
        pin: Ids = (),
        exclude: Ids = (),
    ) -> Comparison:
        """As `summarize`, for several methods, "all", or the workspace's columns. It fails only if every one does."""
        variants = self._columns() if methods is None else variants_of(methods)
        budget = budget_of(self.workspace.budget, words=words, sentences=sentences, bytes=bytes)
        self._check_sizes(variants)
        scope = self._steered(budget, query, pin=pin, exclude=exclude)
        results = self._run(scope, variants, is_named=methods is not None)
        given = self.workspace.checked if methods is None else ()
        with self._working("Checking"):
            return Comparison(scope, results, [scope.check(each) for each in given])

    def briefing(
        self,
        method: str | None = None,
        *,
        words: int | None = None,
        sentences: int | None = None,
        bytes: int | None = None,
        query: str | None = None,
        pin: Ids = (),
        exclude: Ids = (),
        title: str = "",
        timeline: bool = False,
        figures: bool = False,
    ) -> Briefing:
        """As `summarize`, with citations, to `save`. A mixed folder with no focus gets a section for each story."""
        from sumlens.api.stories import Briefing

        variant = self._variant(method)
        budget = budget_of(self.workspace.budget, words=words, sentences=sentences, bytes=bytes)
        title = text_of(title, "The title")
        scope = self._steered(budget, query, pin=pin, exclude=exclude)
        with self._working("Writing the briefing"):
            made = scope.briefing(variant, title=title, timeline=timeline, figures=figures)
        return Briefing(made, self.workspace.paths)

    def find(self, question: str, *, top: int = 5) -> Matches:
        """The sentences closest to a question. There are none if nothing comes close."""
        from sumlens.api.matches import Matches
        from sumlens.engine.export.answers import Answers
        from sumlens.engine.meaning.find import search_for
        from sumlens.engine.meaning.index import meaning_index
        from sumlens.engine.meaning.texts import check_question

        question = check_question(text_of(question, "The question"))
        top = count_of(top, "top")
        with self._working("Searching"):
            corpus = self.scope.quotable
            search = corpus.memo(search_for, corpus.memo(meaning_index), question)
            return Matches(Answers(corpus, question, search.answers(top), search.why_none))

    def check(self, summary: str) -> Check:
        """The articles' closest sentences to each of any summary's, and the words in which they differ."""
        from sumlens.api.matches import Check
        from sumlens.engine.meaning.check import check
        from sumlens.engine.meaning.index import meaning_index
        from sumlens.engine.meaning.texts import sentences_to_check

        sentences_to_check(text_of(summary, "The summary"))  # before any slow work
        with self._working("Checking"):
            corpus = self.scope.quotable
            return Check(corpus, check(corpus.memo(meaning_index), summary))

    @property
    def facts(self) -> Facts:
        """Sentences grouped by their closest matches in other articles, with their outlets and dates."""
        return copy(self._facts)

    @property
    def quotes(self) -> Quotes:
        """Each sentence with a quotation or reported speech, and its speaker if that is sure."""
        return copy(self._quotes)

    @property
    def stories(self) -> Stories[Folder]:
        """The articles that report the same events, as the workspace regroups them. It needs no parse."""
        return copy(self._stories)

    def annotate(self, format: str = "json") -> str:
        """Every sentence's tree and roles, as `sumlens annotate` prints them: json or conllu."""
        with self._working("Exporting"):
            return self.scope.parses(format, self.scope.articles.progress, names_skipped=True)

    @cached_property
    def _facts(self) -> Facts:
        from sumlens.api.facts import Facts
        from sumlens.engine.facts.rows import facts

        with self._working("Finding facts"):
            every = self.scope.quotable.memo(facts)
        return Facts(self.scope.quotable, every, every.rows)

    @cached_property
    def _quotes(self) -> Quotes:
        from sumlens.api.facts import Quotes
        from sumlens.engine.facts.voices import quotes

        with self._working("Finding speakers"):
            return Quotes(self.scope.quotable, self.scope.quotable.memo(quotes))

    @cached_property
    def _stories(self) -> Stories[Folder]:
        from sumlens.api.stories import Stories

        self._check_story()
        corpus = self.scope.corpus
        excluded = corpus.indices_of(self.scope.steering.excluded)
        titled = found.without_sentences(self.scope.stories_in_view, corpus, excluded)
        return Stories(titled, self._open_story, self._story_summary)

    def _open_story(self, story: found.Story) -> Folder:
        articles = self.scope.articles.only(story.paths, why_unsaveable=_ONE_STORY)
        return Folder(Scope(articles, for_story(self.workspace, story, articles.library)))

    def _story_summary(self, story: found.Story, budget: Budget) -> engine.Summary | None:
        with self._working("Summarising"):
            return self.scope.story_summary(story.paths, budget)

    def _check_story(self) -> None:
        """The window says so and shows the other stories. In a script, they would pass for the one asked for."""
        if self.workspace.story_is_gone:
            raise SumLensError(f"{STORY_IS_GONE} Put them back, or choose another story in the window.")

    def _check_sizes(self, variants: Sequence[Variant]) -> None:
        self._check_story()
        documents = self.scope.articles.read.documents
        check_sizes([each for each in documents if each.path not in self.scope.out_of_view], variants)

    @contextmanager
    def _working(self, stage: str) -> Iterator[None]:
        self._check_story()
        with one_thread(), reporting_to(self.scope.articles.progress, stage):
            yield

    def _columns(self) -> list[Variant]:
        return list(dict.fromkeys(self.workspace.columns)) or [Variant.of(DEFAULT_METHOD)]

    def _variant(self, method: str | None) -> Variant:
        return self._columns()[0] if method is None else Variant.parse(text_of(method, "A method's name"))

    def _query(self, query: str | None) -> str:
        return self.workspace.query if query is None else storable(query, "The query")

    def _steered(self, budget: Budget, query: str | None, *, pin: Ids, exclude: Ids) -> Scope:
        """For one call, which may mark only the sentences that are in view."""
        self._check_story()
        library = self.scope.library
        corpus = self.scope.corpus
        workspace = replace(self.workspace, budget=budget, query=self._query(query))
        pins, exclusions = marks_of(workspace, library, pin, exclude)
        for mark in (*pins, *exclusions):
            library.index_in(corpus, mark.id)  # which says why it is not
        return self.scope.with_workspace(with_marks(workspace, library, pins, exclusions))

    def _run(self, scope: Scope, variants: Sequence[Variant], *, is_named: bool) -> dict[Variant, Result]:
        """Where no method is named or chosen, and there is no focus, a mixed folder gets an overview."""
        steering = scope.steering
        is_default = not (is_named or scope.workspace.columns or steering.query.strip())
        with self._working("Summarising"):
            if is_default and found.is_mixed(scope.stories_in_view):
                return {variants[0]: overview(scope.corpus, scope.stories_in_view, variants[0], steering)}
            results = dict(run_methods(scope.corpus, variants, steering, scope.articles.progress, together=True))
        errors = [error for variant in variants if isinstance(error := results[variant], SumLensError)]
        if len(errors) == len(variants):
            raise errors[0]
        return {variant: results[variant] for variant in variants}
