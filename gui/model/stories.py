"""The folder's stories, as the user has regrouped and narrowed them."""

from dataclasses import dataclass
from functools import cached_property

from sumlens.engine.language.library import Library
from sumlens.engine.overview.stories import Story, is_mixed, without
from sumlens.engine.workspace.choices import Workspace
from sumlens.engine.workspace.regrouping import as_chosen, chosen, out_of_view


@dataclass(frozen=True, eq=False)
class Opened:
    library: Library
    found: tuple[Story, ...]  # before any regrouping


@dataclass(frozen=True, eq=False)
class Stories:
    every: tuple[Story, ...] = ()  # with the articles that are left out, so that unticking regroups nothing
    included: tuple[Story, ...] = ()
    chosen: Story | None = None  # one of `every`
    out_of_view: frozenset[str] = frozenset()  # the articles that are left out, or outside the chosen story
    are_mixed: bool = False  # those that are included
    matter: bool = False  # a folder on one story says nothing of stories

    @classmethod
    def of(cls, opened: Opened, workspace: Workspace) -> "Stories":
        every = as_chosen(opened.found, workspace)
        included = without(every, workspace.left_out) if workspace.left_out else every
        story = chosen(workspace, every)
        matter = bool(story or workspace.groups or workspace.names) or is_mixed(every)
        return cls(every, included, story, out_of_view(workspace, every), is_mixed(included), matter)

    @cached_property
    def titles(self) -> dict[str, str]:
        """By path, each article's headline, or else its opening words."""
        return {article.path: article.title for story in self.every for article in story.articles}

    def holding(self, path: str) -> Story:
        return next(story for story in self.every if path in story.paths)
