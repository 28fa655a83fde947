"""Undoable edits to the stories."""

from sumlens.engine.stories.story import Story
from sumlens.engine.workspace.choices import Workspace
from sumlens.engine.workspace.regrouping import merged, moved, narrowed, renamed
from sumlens.gui.model.state import State


def _adopt(state: State, what: str, after: Workspace) -> None:
    if state.is_loading:  # the articles that are arriving would replace the change unasked
        state.noticed.emit("Articles are still loading. Wait for them, or cancel.")
    else:
        state.edit(what, groups=after.groups, names=after.names, story=after.story)


def narrow_to(state: State, story: Story | None) -> None:
    """With None, the views show the whole folder again."""
    if story != state.stories.chosen or state.workspace.story_is_gone:
        _adopt(state, "choice of story", narrowed(state.workspace, story))
    state.story_chosen.emit()


def move_article(state: State, path: str, to: Story | None) -> None:
    _adopt(state, "moving an article", moved(state.workspace, state.stories.every, path, to))


def merge_stories(state: State, first: Story, second: Story) -> None:
    _adopt(state, "merging stories", merged(state.workspace, state.stories.every, first, second))


def rename_story(state: State, story: Story, title: str) -> None:
    if title != story.title:
        _adopt(state, "renaming a story", renamed(state.workspace, state.stories.every, story, title))
