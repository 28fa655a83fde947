"""Nothing waits for a parse that it does not need, and the window's thread never does one."""

import threading

from sumlens import resources
from sumlens.engine.language import analyser
from sumlens.engine.language.analyser import Analyser
from sumlens.engine.meaning.encoder import Encoder
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.support.workers import Workers


def test_columns_and_a_clicked_tree_arrive_while_the_folder_is_still_being_parsed(user, monkeypatch):
    def held(workers, function, items, tick):
        while len(items) > 2 and not go.wait(0.002):
            tick()
        return real(workers, function, items, tick)

    go, real, state = threading.Event(), Workers.map, user.state
    monkeypatch.setattr(Workers, "map", held)
    monkeypatch.setattr(state.analyser, "cache", None)
    monkeypatch.setattr(analyser, "_CHARACTERS_PER_PARSER", 5_000)
    state.edit("methods", columns=(Variant.of("srlsum"), Variant.of("lead")))
    user.controller.files.open([resources.SAMPLE / "docs"])
    user.qtbot.waitUntil(lambda: 1 in state.summaries and state.jobs.status.stage == "Parsing", timeout=30_000)
    state.selected.select(0, 1)
    user.qtbot.waitUntil(lambda: user.panes.roles.canvas.has_drawing() and "Rank" in user.why, timeout=60_000)
    assert list(state.summaries) == [1]
    go.set()
    user.settle()
    assert list(state.summaries) == [0, 1]


def test_the_default_column_arrives_first(user):
    state, arrived = user.state, []
    state.edit("methods", columns=tuple(map(Variant.of, ("lead", "srlsum", "coverage"))))
    state.results_changed.connect(lambda: arrived.extend(state.summaries))
    user.open()
    assert arrived[0] == 2


def test_the_windows_thread_never_parses_or_encodes(user, monkeypatch):
    def watch(owner, name):
        def watched(*arguments, **keywords):
            threads.add(threading.current_thread())
            return real(*arguments, **keywords)

        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, watched)

    threads = set()
    for owner, name in ((Analyser, "parse"), (Analyser, "parse_alone"), (Encoder, "encode")):
        watch(owner, name)
    user.open().type(user.controller.toolbar.focus, "Who was warned?")
    user.paste("The siren failed.")
    user.state.selected.compare(0, 20, "meaning")
    for number, view in enumerate(user.panes.tabbed):
        user.state.selected.select(7 * number, number % 3)
        user.panes.bring_up(view)
        user.settle()
    assert threads
    assert threading.main_thread() not in threads


def test_why_does_not_blink_between_two_sentences(user):
    why, seen = user.open().panes.why, []
    why._explanations._patience.setInterval(60_000)  # however busy the machine is
    why.page.textChanged.connect(lambda: seen.append(user.why))
    sentence = user.click_card(1, 1)
    assert seen
    assert all(user.state.corpus.texts[sentence] in text for text in seen if text)
