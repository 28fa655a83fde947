"""What follows from the user's choices, as the engine's data types.

This is the one place that decides which articles count, which story is on show, what a summary is steered by and what
an export may hold. A script's results are made from a Folder's scope, and the window draws it.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from sumlens.api.arguments import format_of
from sumlens.api.articles import Articles
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.library import Library
from sumlens.engine.language.subsets import SomeArticles, withholding
from sumlens.engine.methods import DEFAULT_METHOD
from sumlens.engine.selection.budget import Budget
from sumlens.engine.stories.story import Story, is_mixed, without
from sumlens.engine.stories.summaries import story_in_brief
from sumlens.engine.summaries.given import CheckedSummary, GivenSummary, check_given
from sumlens.engine.summaries.summary import Steering, Summary
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress
from sumlens.engine.workspace.choices import Workspace
from sumlens.engine.workspace.marks import steering_of
from sumlens.engine.workspace.regrouping import as_chosen, chosen, out_of_view

if TYPE_CHECKING:  # an export imports its own parts, so that a summary does not wait for them
    from sumlens.engine.export.briefing import Briefing


@dataclass(frozen=True, eq=False)
class ArrangedStories:
    """As the user has regrouped, named and narrowed them."""

    every: tuple[Story, ...] = ()  # with the articles that are left out
    included: tuple[Story, ...] = ()
    chosen: Story | None = None  # one of `every`
    are_mixed: bool = False  # those that are included
    matter: bool = False  # a folder on one story says nothing of stories

    @classmethod
    def of(cls, found: tuple[Story, ...], workspace: Workspace) -> ArrangedStories:
        every = as_chosen(found, workspace)
        included = without(every, workspace.left_out) if workspace.left_out else every
        are_mixed = is_mixed(included)
        matter = bool(workspace.story or workspace.groups or workspace.names) or are_mixed or is_mixed(every)
        return cls(every, included, chosen(workspace, every), are_mixed, matter)

    def holding(self, path: str) -> Story:
        for story in self.every:
            if path in story.paths:
                return story
        raise SumLensError(f"There is no article {path}.")


def _arrangement(workspace: Workspace) -> tuple[object, ...]:
    return workspace.left_out, workspace.groups, workspace.names, workspace.story


class Scope:
    """Each part is made when it is first used. A corpus takes time, so the window asks for one in a worker."""

    def __init__(self, articles: Articles, workspace: Workspace, stories: ArrangedStories | None = None) -> None:
        self.articles = articles
        self.workspace = workspace
        self.left_out = frozenset(workspace.left_out)
        self._stories = stories

    def with_workspace(self, workspace: Workspace) -> Scope:
        """Choices that were made before the articles were read again follow them by content."""
        if workspace.articles != self.workspace.articles:
            workspace = self.articles.carry_over(workspace).workspace
        has_same_stories = _arrangement(workspace) == _arrangement(self.workspace)
        return Scope(self.articles, workspace, self._stories if has_same_stories else None)

    @property
    def library(self) -> Library:
        return self.articles.library

    @property
    def stories(self) -> ArrangedStories:
        if self._stories is None:
            self._stories = ArrangedStories.of(self.articles.stories, self.workspace)
        return self._stories

    @cached_property
    def out_of_view(self) -> frozenset[str]:
        """The articles that are left out, or outside the chosen story. If that is gone, all the others are in view."""
        return out_of_view(self.workspace, self.stories.every) if self.workspace.story else self.left_out

    @cached_property
    def stories_in_view(self) -> tuple[Story, ...]:
        return without(self.stories.every, self.out_of_view)

    @cached_property
    def corpus(self) -> Corpus:
        """Of the articles in view."""
        return self.articles.corpus(self.out_of_view)

    @cached_property
    def steering(self) -> Steering:
        return steering_of(self.workspace, self.library)

    @property
    def quotable(self) -> Corpus:
        """The corpus without the excluded sentences, for whatever quotes from it."""
        return withholding(self.corpus, self.steering.excluded)

    def exportable(self, *, names_skipped: bool) -> Library:
        """It has no trace of an article out of view. A script is told of skipped files, and other people are not."""
        library = self.library.included(self.out_of_view)
        return library if names_skipped else replace(library, skipped=())

    def check(self, given: GivenSummary) -> CheckedSummary:
        return check_given(self.quotable, given)

    def story_summary(self, paths: Collection[str], budget: Budget) -> Summary | None:
        """Of any story, on show or not. It follows only the exclusions: a pin could outgrow so short a summary."""
        story = SomeArticles(self.articles.corpus(self.left_out), paths)
        return story_in_brief(story, Variant.of(DEFAULT_METHOD), Steering(budget, excluded=self.steering.excluded))

    def briefing(self, variant: Variant, *, title: str, timeline: bool, figures: bool) -> Briefing:
        from sumlens.engine.export.briefing_draft import Contents, briefing

        contents = Contents(title, timeline, figures)
        return briefing(self.corpus, self.stories_in_view, variant, self.steering, contents)

    def parses(self, format: str, progress: Progress, *, names_skipped: bool) -> str:
        from sumlens.engine.export.parses import FORMATS

        write = format_of(format, FORMATS)
        return write(self.exportable(names_skipped=names_skipped), self.steering.excluded, progress)
