"""The folder's stories, as the user has regrouped and narrowed them."""

import datetime
from dataclasses import dataclass
from functools import cache, partial

from sumlens.engine.language.library import Library
from sumlens.engine.stories.story import Story, is_mixed, without
from sumlens.engine.workspace.choices import Workspace
from sumlens.engine.workspace.following import carried_over
from sumlens.engine.workspace.regrouping import as_chosen, chosen, out_of_view


class Opened:
    """It is made in a worker, so that listing thousands of articles leaves the window's thread little to do."""

    def __init__(self, library: Library, found: tuple[Story, ...]) -> None:
        self.library, self.found = library, found  # before any regrouping
        self.carried = cache(partial(carried_over, library=library))
        self.titles = {article.path: article.title for story in found for article in story.articles}
        self.numbers = {document.path: number for number, document in enumerate(library.documents)}
        self.days = [(each.date or datetime.date.max).toordinal() for each in library.documents]
        self.search_texts = [
            " ".join(filter(None, [d.title, self.titles[d.path], d.outlet, d.author, d.url, d.path])).casefold()
            for d in library.documents
        ]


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
        are_mixed = is_mixed(included)
        matter = bool(workspace.story or workspace.groups or workspace.names) or are_mixed or is_mixed(every)
        return cls(every, included, story, out_of_view(workspace, every), are_mixed, matter)

    def holding(self, path: str) -> Story:
        return next(story for story in self.every if path in story.paths)
