"""The Folder's choices of sentences and stories, as steps that can be undone."""

from collections.abc import Callable

from sumlens.api.folder import Folder
from sumlens.engine.stories.story import Story
from sumlens.gui.model.state import State


def _choose(state: State, what: str, change: Callable[[Folder], Folder]) -> None:
    if state.is_loading:  # the articles that are arriving would replace the change unasked
        state.noticed.emit("Articles are still loading. Wait for them, or cancel.")
    else:
        state.choose(what, change)


def toggle_pin(state: State) -> None:
    if (sentence := state.selected.id) in state.steering.pinned:
        _choose(state, "unpin", lambda folder: folder.choose(unmark=sentence))
    elif sentence:
        _choose(state, "pin", lambda folder: folder.choose(pin=sentence))


def toggle_exclusion(state: State) -> None:
    if (sentence := state.selected.id) in state.steering.excluded:
        _choose(state, "include", lambda folder: folder.choose(unmark=sentence))
    elif sentence:
        _choose(state, "exclude", lambda folder: folder.choose(exclude=sentence))


def narrow_to(state: State, story: Story | None) -> None:
    """With None, the views show the whole folder again."""
    if story != state.stories.chosen or state.workspace.story_is_gone:
        _choose(state, "choice of story", lambda folder: folder.narrow(story))
    state.story_chosen.emit()


def move_article(state: State, path: str, to: Story | None) -> None:
    _choose(state, "moving an article", lambda folder: folder.move(path, to))


def merge_stories(state: State, first: Story, second: Story) -> None:
    _choose(state, "merging stories", lambda folder: folder.merge(first, second))


def rename_story(state: State, story: Story, title: str) -> None:
    if title != story.title:
        _choose(state, "renaming a story", lambda folder: folder.rename(story, title))
