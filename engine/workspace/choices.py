"""Everything that the user has chosen."""

from dataclasses import dataclass
from pathlib import Path

from sumlens.engine.reading.document import Reference
from sumlens.engine.selection.budget import Budget
from sumlens.engine.summaries.given import GivenSummary
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.workspace.seen import Seen

Group = tuple[str, ...]  # articles, by their keys


@dataclass(frozen=True)
class StoryName:
    title: str
    articles: Group


@dataclass(frozen=True)
class Mark:
    """A pinned or excluded sentence, as it stood when it was marked."""

    path: str
    number: int  # from 1
    text: str

    @property
    def id(self) -> str:
        return f"{self.path}:{self.number}"


@dataclass(frozen=True)
class Workspace:
    """Choices name an article by its key, which is its path once `carried_over` has found it."""

    paths: tuple[Path, ...] = ()
    columns: tuple[Variant, ...] = ()
    budget: Budget = Budget()  # noqa: RUF009 (immutable)
    query: str = ""
    left_out: tuple[str, ...] = ()
    pinned: tuple[Mark, ...] = ()
    excluded: tuple[Mark, ...] = ()
    references: tuple[Reference, ...] = ()  # those added by hand
    checked: tuple[GivenSummary, ...] = ()  # their columns follow the methods'
    groups: tuple[Group, ...] = ()  # the stories that the user has regrouped
    story: Group = ()  # the one that the views are narrowed to
    names: tuple[StoryName, ...] = ()  # the titles that the user has given to stories
    articles: tuple[Seen, ...] = ()  # all that there were when these choices were made
    gone: tuple[Seen, ...] = ()  # earlier ones that a choice still names

    @property
    def keys(self) -> list[str]:
        """Of every article that a choice names."""
        marked = [mark.path for mark in (*self.pinned, *self.excluded)]
        groups = [self.left_out, marked, self.story, *self.groups, *(name.articles for name in self.names)]
        return list(dict.fromkeys(key for group in groups for key in group))

    @property
    def story_is_gone(self) -> bool:
        return bool(self.story) and {seen.key for seen in self.gone}.issuperset(self.story)

    def path_of(self, key: str) -> str:
        """Where the article is, or last was."""
        return next((seen.path for seen in self.gone if seen.key == key), key)
