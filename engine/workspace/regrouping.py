"""The user's changes to the stories, and the one story that the views are narrowed to.

A story is remembered by its articles, since its title and its place change when articles come and go.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from sumlens.engine.language.library import Library
from sumlens.engine.stories.story import Article, Story, largest_first
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.workspace.choices import Group, StoryName, Workspace
from sumlens.engine.workspace.marks import excluded_by, locate


def _paths(articles: Sequence[Article]) -> Group:
    return tuple(article.path for article in articles)


def _original(article: Article) -> str:
    return article.copy_of or article.path


def regrouped(found: Sequence[Story], groups: Sequence[Group]) -> tuple[Story, ...]:
    """An article that the user has not placed goes where most of the story that it was found in went."""
    originals = {article.path: _original(article) for story in found for article in story.articles}
    placed = {originals[path]: number for number, group in enumerate(groups) for path in group if path in originals}
    made: dict[int, list[Article]] = defaultdict(list)
    for number, story in enumerate(found, len(groups)):
        votes = Counter(placed[path] for path in story.paths if path in placed)
        usual = min(votes, key=lambda group: (-votes[group], group), default=number)
        for article in story.articles:
            home = placed.get(_original(article), usual)
            # Its title was apt for the story that it has left.
            made[home].append(article if home == usual else replace(article, aptness=0))
    return largest_first(made.values())


def _holding_most(members: Collection[str], shown: Sequence[Story]) -> Story | None:
    paths = set(members)
    holding = [story for story in shown if not paths.isdisjoint(story.paths)]
    return max(holding, key=lambda story: len(paths.intersection(story.paths)), default=None)


def _named(found: Sequence[Story], names: Sequence[StoryName]) -> tuple[Story, ...]:
    """A name goes with most of its articles. Of two that are now one story's, the later holds."""
    titles = {story.paths[0]: name.title for name in names if (story := _holding_most(name.articles, found))}
    return tuple(
        Story(tuple(replace(each, story_name=title) for each in story.articles))
        if (title := titles.get(story.articles[0].path))
        else story
        for story in found
    )


def as_chosen(found: Sequence[Story], workspace: Workspace) -> tuple[Story, ...]:
    """As the user has regrouped and named them."""
    every = regrouped(found, workspace.groups) if workspace.groups else tuple(found)
    return _named(every, workspace.names) if workspace.names else every


def _with_groups(workspace: Workspace, shown: Sequence[Story], *new: Sequence[Article]) -> Workspace:
    """These replace the groups that had their articles. An absent article keeps its place, in case it comes back."""
    present = {path for story in shown for path in story.paths}
    made = [list(_paths(group)) for group in new]
    homes = {article.path: number for number, group in enumerate(new) for article in group}
    kept = []
    for group in workspace.groups:
        if votes := Counter(homes[path] for path in group if path in homes):
            made[votes.most_common(1)[0][0]] += [path for path in group if path not in present]
        else:
            kept.append(group)
    return replace(workspace, groups=(*kept, *(tuple(group) for group in made if group)))


def moved(workspace: Workspace, shown: Sequence[Story], path: str, to: Story | None) -> Workspace:
    """The article and its copies in another of the stories `shown`, or with None, in a new one."""
    source = next((story for story in shown if path in story.paths), None)
    if source is None:
        raise SumLensError(f"There is no article {path} to move.")
    original = _original(source.articles[source.paths.index(path)])
    going = [article for article in source.articles if _original(article) == original]
    staying = [article for article in source.articles if _original(article) != original]
    if (to and path in to.paths) or not (to or staying):
        return workspace
    changed = _with_groups(workspace, shown, staying, [*(to.articles if to else ()), *going])
    if name := source.articles[0].story_name:  # which does not leave with the article
        others = renamed(workspace, shown, source, "").names
        changed = replace(changed, names=(*others, StoryName(name, _paths(staying))) if staying else others)
    # The views stay on the story that the article has left.
    return replace(changed, story=_paths(staying)) if staying and chosen(workspace, shown) == source else changed


def merged(workspace: Workspace, shown: Sequence[Story], first: Story, second: Story) -> Workspace:
    return workspace if first == second else _with_groups(workspace, shown, [*first.articles, *second.articles])


def renamed(workspace: Workspace, shown: Sequence[Story], story: Story, title: str) -> Workspace:
    """With an empty title, the story has one of its headlines again."""
    others = [name for name in workspace.names if _holding_most(name.articles, shown) != story]
    # Half of a surrogate pair, as a cut-off copy leaves, cannot be exported.
    title = " ".join(title.split()).encode(errors="replace").decode()
    return replace(workspace, names=(*others, StoryName(title, story.paths)) if title else tuple(others))


def narrowed(workspace: Workspace, story: Story | None) -> Workspace:
    """With the views on this story, or with None, on the whole folder."""
    return replace(workspace, story=story.paths if story else ())


def chosen(workspace: Workspace, shown: Sequence[Story]) -> Story | None:
    """The story that has most of the chosen one's articles. It is None if none is chosen, or all of them are gone."""
    return _holding_most(workspace.story, shown) if workspace.story else None


def for_story(workspace: Workspace, story: Story, library: Library) -> Workspace:
    """The choices that apply to a `library` of just this story's articles, which stay one story."""
    name = story.articles[0].story_name
    return replace(
        workspace,
        names=(StoryName(name, story.paths),) if name else (),
        left_out=(),
        pinned=tuple(mark for mark in workspace.pinned if locate(mark, library)),
        excluded=tuple(mark for mark in workspace.excluded if excluded_by(mark, library)),
        groups=(story.paths,),
        story=(),
    )


def out_of_view(workspace: Workspace, shown: Sequence[Story]) -> frozenset[str]:
    """What to give `library.corpus`: the articles that are left out, and those outside the chosen story."""
    story = chosen(workspace, shown)
    others = (path for other in shown if story and other is not story for path in other.paths)
    return frozenset([*workspace.left_out, *others])
