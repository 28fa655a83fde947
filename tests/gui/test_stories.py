"""A mixed folder in the window: its stories, their facts, and a briefing."""

import random
import re
import zipfile

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialogButtonBox

from sumlens.gui.actions import dialogs
from sumlens.gui.model.choosing import merge_stories, move_article, narrow_to
from sumlens.gui.widgets.facts import Mode
from tests import mixed

TRAIN = {f"downloads.jsonl#{number}" for number in range(1, 5)}


@pytest.fixture
def reader(user):
    user.menu("File", "Open the Mixed Sample")
    return user


def paths(user):
    return {document.path for document in user.state.corpus.documents}


def listed(user):
    model = user.panes.articles.list.model()
    return [model.index(row).data(Qt.ItemDataRole.AccessibleTextRole) for row in range(model.rowCount())]


def click_listed(user, text):
    rows = user.panes.articles.list
    index = rows.model().index(next(row for row, shown in enumerate(listed(user)) if text in shown))
    rows.scrollTo(index)
    user.click(rows.viewport(), rows.visualRect(index).center())


def open_story(user, article):
    user.click_link(user.panes.stories.page, user.state.stories.holding(article).title)


def confirm(user, button):
    button.click()
    with user.qtbot.waitActive(user.window):
        user.window.activateWindow()
    user.settle()


def pick(user, text):
    dialog = QApplication.activeModalWidget()
    dialog.search.setText(text)
    confirm(user, dialog.confirm)


def export_briefing(user, path, *, extras=False):
    user.will_choose(path)
    user.menu("File", "Export", "Briefing")
    dialog = QApplication.activeModalWidget()
    dialog.format.setCurrentIndex(dialog.format.findData(path.suffix[1:]))
    dialog.timeline.setChecked(extras)
    dialog.figures.setChecked(extras)
    if extras:
        user.snap("briefing-export")
    confirm(user, dialog.export)


def facts(user, mode):
    user.menu("View", "Facts")
    user.click(user.panes.facts.buttons[mode])
    return user.panes.facts.page.toPlainText()


def test_from_a_mixed_folder_through_a_story_and_a_question_to_a_word_briefing(reader, tmp_path):
    panes, state = reader.panes, reader.state
    assert panes.above.currentWidget() is panes.stories
    page = panes.stories.page.toPlainText()
    assert "3 stories in 9 articles" in page
    assert "4 articles · 2–11 Jun 2025 · Harbour Herald, Northgate News, The Weekly Lantern" in page
    assert "Summarising" not in page
    reader.snap("briefing-stories")

    open_story(reader, "downloads.jsonl#1")
    assert (panes.above.currentWidget(), paths(reader)) == (panes.compare, TRAIN)
    reader.snap("briefing-story")
    assert re.search(r"Four people were injured.*Seven people were injured", facts(reader, Mode.FIGURES), re.DOTALL)
    reader.snap("briefing-facts")

    reader.menu("View", "Compare")
    reader.type(reader.controller.toolbar.focus, "What caused the derailment?")
    assert "cracked rail" in panes.compare.answers.cards.cards[0].spoken

    export_briefing(reader, tmp_path / "briefing.docx", extras=True)
    xml = zipfile.ZipFile(tmp_path / "briefing.docx").read("word/document.xml").decode()
    text = re.sub(r"<[^>]+>", "", xml.replace("</w:p>", "\n")).replace("&apos;", "'").replace("&quot;", '"')
    body, sources = text.split("\nSources\n")
    for chosen in state.summary.picks:
        number = int(re.search(re.escape(chosen.text) + r"[^\[]*\[(\d+)", body)[1])
        article = state.corpus.documents[state.corpus.document[chosen.index]]
        assert f"{article.outlet}, “{article.title}”" in sources.splitlines()[number - 1]
    assert all(part in body for part in ("What caused the derailment?", "Timeline", "Figures that differ"))
    assert not re.search("librar|osprey", text, re.IGNORECASE)


def test_a_renamed_story_has_its_name_everywhere_until_that_is_undone(reader):
    name, state = "The <b>Ansley</b> crash", reader.state
    reader.click_link(reader.panes.stories.page, "Rename…")
    dialog = QApplication.activeModalWidget()
    dialog.setTextValue(f" {name} ")
    confirm(reader, dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Ok))
    assert name in reader.panes.stories.page.toPlainText()
    assert (listed(reader)[0], reader.controller.files.unsaved) == (f"{name} (4)", True)
    state.history.undo()
    assert listed(reader)[0].startswith("Freight train derails")


def test_one_story_opens_on_compare_with_no_word_of_stories(reader):
    panes = reader.open().panes
    assert panes.above.currentWidget() is panes.compare
    assert not panes.above.isTabVisible(panes.above.indexOf(panes.stories))
    assert (panes.story_bar.isVisible(), panes.why.isVisible(), len(listed(reader))) == (False, True, 8)


def test_the_list_is_grouped_searched_and_narrows_the_views(reader):
    assert len(listed(reader)) == 9 + 3
    click_listed(reader, "(4)")
    assert (paths(reader), len(listed(reader))) == (TRAIN, 4 + 3)
    reader.type(reader.panes.articles.search, "lantern OSPREYS")
    assert [text[:2] for text in listed(reader)[1:]] == ["H:"]
    reader.click(reader.panes.story_bar.back)
    assert (len(paths(reader)), reader.panes.above.currentWidget()) == (9, reader.panes.stories)
    reader.menu("Edit", "Undo")
    assert paths(reader) == TRAIN


def test_a_sentence_of_another_story_opens_in_its_article(reader):
    open_story(reader, "downloads.jsonl#1")
    reader.menu("View", "Stories")
    reader.click_link(reader.panes.stories.page, "more than a century")
    assert "more than a century" in reader.state.corpus.texts[reader.state.selected.sentence]
    assert (reader.panes.above.currentWidget(), len(paths(reader))) == (reader.panes.read, 2)


def test_regrouping_is_undone_and_saved(reader, tmp_path):
    def sizes():
        return [story.size for story in reader.state.stories.every]

    click_listed(reader, "D: Coast line reopens")
    reader.menu("Edit", "Move Article")
    pick(reader, "osprey")
    assert sizes() == [3, 3, 3]
    reader.menu("Edit", "Undo")
    reader.click_link(reader.panes.stories.page, "Merge with")
    pick(reader, "librar")
    assert sizes() == [7, 2]
    reader.answer(dialogs.Answer.Save)
    reader.will_choose(tmp_path / "saved.sumlens")
    reader.menu("File", "Open the Sample")  # which asks first
    assert reader.questions
    reader.open(tmp_path / "saved.sumlens")
    assert sizes() == [7, 2]


def test_exports_hold_only_the_story_on_show_or_a_section_for_each(reader, tmp_path):
    export_briefing(reader, tmp_path / "all.md")
    assert len(re.findall("^## ", (tmp_path / "all.md").read_text("utf-8"), re.MULTILINE)) == 3 + 1
    open_story(reader, "downloads.jsonl#1")
    reader.will_choose(tmp_path / "one.json")
    reader.menu("File", "Export", "JSON")
    assert set(re.findall(r"downloads\.jsonl#\d", (tmp_path / "one.json").read_text("utf-8"))) == TRAIN


def test_a_story_with_every_article_unticked_says_so(reader, tmp_path):
    open_story(reader, "downloads.jsonl#1")
    reader.state.edit("choice of articles", left_out=tuple(TRAIN))
    assert "No articles are included" in facts(reader, Mode.SHARED)
    export_briefing(reader, tmp_path / "none.md")
    assert reader.notice.startswith("none.md was not saved. No article")


def test_facts_by_support_date_and_speaker_lead_to_their_sentences(reader):
    open_story(reader, "downloads.jsonl#1")
    view, state = reader.panes.facts, reader.state
    assert "of 4 articles" in facts(reader, Mode.SHARED)
    reader.snap("facts")
    assert "broken wrist" not in view.page.toPlainText()
    assert "broken wrist" in facts(reader, Mode.SINGLE)
    reader.click_link(view.page, "broken wrist")
    assert state.corpus.texts[state.selected.sentence].startswith("The driver was treated")
    text = facts(reader, Mode.TIMELINE)
    assert re.findall(r"^(?:\d+ )?\w+ 2025$", text, re.MULTILINE)[:3] == ["Apr 2025", "2 Jun 2025", "3 Jun 2025"]
    assert "dated by “Monday" in text
    reader.type(view.since, "2025-06-07")
    assert "broken wrist" not in view.page.toPlainText()
    assert "reopened" in view.page.toPlainText()
    reader.type(view.since, "soon")
    assert "'soon' is not a date" in view.page.toPlainText()
    facts(reader, Mode.QUOTES)
    reader.type(view.speaker, "anand")
    assert re.fullmatch(r"Priya Anand\n.*The driver did nothing wrong.*", view.page.toPlainText(), re.DOTALL)
    reader.click_link(view.page, "C4")
    assert reader.panes.above.currentWidget() is reader.panes.read
    assert state.corpus.id(state.selected.sentence) == "downloads.jsonl#3:4"


def test_compare_marks_a_figure_that_others_dispute(reader):
    open_story(reader, "downloads.jsonl#1")
    reader.state.selected.select(reader.state.corpus.find("downloads.jsonl#1:3"))
    reader.keys("Ctrl+P")
    card = next(card for card in reader.panes.compare.columns[0].cards.cards if "Four people" in card.spoken)
    assert "Harbour Herald, 2 Jun 2025" in card.spoken
    assert "Later reports: Seven" in card.spoken


def test_markup_in_titles_outlets_and_sentences_stays_text(user, folder):
    tag = "<b>x</b> &amp;"
    rows = [
        row
        | {"title": f"{row['title']} {tag}", "outlet": f"Post {tag}", "text": row["text"].replace("fog", "fog < <i")}
        for row in mixed.ROWS.values()
    ]
    user.open(folder(mixed.table(rows)))
    story = user.state.stories.every[0]
    assert "<b>" in story.title + story.outlets[0]
    assert all(text in user.panes.stories.page.toPlainText() for text in (story.title, story.outlets[0]))
    open_story(user, story.paths[0])
    text = facts(user, Mode.TIMELINE)
    assert story.outlets[0] in text
    assert all(fact.text in text for fact in user.state.facts.get().rows)


@pytest.mark.parametrize("way", ["look", "export"])
def test_a_large_folders_columns_wait_until_they_are_wanted(user, monkeypatch, tmp_path, way):
    monkeypatch.setattr("sumlens.gui.model.results._SLOW_TO_PARSE", 0)
    user.menu("File", "Open the Mixed Sample")
    assert "more than a century" in user.panes.stories.page.toPlainText()
    assert not user.state.summaries
    if way == "look":
        user.menu("View", "Compare")
        assert all(column.cards.cards for column in user.panes.compare.columns)
    else:
        user.will_choose(tmp_path / "all.txt")
        user.menu("File", "Export", "Text")
        assert user.lines(2)[0] in (tmp_path / "all.txt").read_text("utf-8")


def test_stories_come_a_page_at_a_time_and_untitled_articles_are_listed_by_their_openings(user, folder):
    user.panes.stories._pager._size = 3
    user.open(folder({f"{name}.txt": row["text"] for name, row in mixed.ROWS.items()}))
    page = user.panes.stories.page
    assert "leeks" not in page.toPlainText()
    user.click_link(page, "Next ›")
    assert all(text in page.toPlainText() for text in ("Soften the sliced leeks", "4–4 of 4"))
    assert listed(user)[-2] == "Single articles (1)"
    assert listed(user)[-1].startswith("J: Soften the sliced leeks")


def test_after_any_regrouping_the_columns_draw_only_on_what_is_in_view(reader):
    chance, state, panes = random.Random(0), reader.state, reader.panes
    rows = panes.articles.list.model()

    def story():
        return chance.choice(state.stories.every)

    actions = [
        lambda: narrow_to(state, chance.choice([story(), story(), None])),
        lambda: move_article(state, chance.choice(story().paths), chance.choice([story(), None, None])),
        lambda: merge_stories(state, story(), story()),
        lambda: rows.setData(rows.index(chance.randrange(rows.rowCount())), None),
        lambda: panes.articles.list.activated.emit(rows.index(chance.randrange(rows.rowCount()))),
        lambda: panes.bring_up(chance.choice([panes.stories, panes.facts, panes.read])),
        lambda: chance.choice(list(panes.facts.buttons.values())).click(),
        state.history.undo,
        reader.controller.files.reload,
    ]
    for _ in range(12):
        for action in chance.choices(actions, k=5):
            action()
            QApplication.processEvents()
        reader.settle()
        reader.menu("View", "Compare")
        in_view = set(state.stories.chosen.paths if state.stories.chosen else state.article_numbers)
        in_view -= set(state.workspace.left_out)
        cards = [card for column in panes.compare.columns for card in column.cards.cards]
        assert bool(cards) == bool(in_view)
        assert {state.corpus.id(card.sentence).rpartition(":")[0] for card in cards} <= in_view
