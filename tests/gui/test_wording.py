"""The window says only what was measured."""

import re

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from sumlens.gui.widgets.facts import Mode

GREEN_HUES = range(75, 180)


def test_a_checked_sentence_has_nothing_green_and_no_verdict(user):
    user.open().paste("Marrow Ford flooded the Kestrel Dam after days of heavy rain.")
    column = user.panes.compare.checked[0]
    shades = re.findall(r'<span style="background-color:([^";]+)">', column.cards.cards[0].html)
    assert shades
    assert [shade for shade in shades if QColor(shade).hue() in GREEN_HUES] == []
    assert "words closest to" in column.footer.text()
    user.click_row(column.cards, 0)
    assert "has not been judged" in user.why


def test_compare_says_that_the_others_are_columns(user):
    user.open().state.edit("the focus", query="who was warned")
    user.settle()
    cards = [card.html for column in user.panes.compare.columns for card in column.cards.cards]
    notes = [note for card in cards for note in re.findall(r"also in [^<·]+", card)]
    assert "also in 2 other columns" in notes
    assert all("column" in note for note in notes)


def test_facts_claims_no_agreement_and_no_lone_source(user):
    facts = user.open().panes.facts
    user.panes.bring_up(facts)
    user.settle()
    own_words = [text for mode in Mode for text in (mode.title, mode.about, mode.if_empty)]
    assert not re.search(r"Agreed|One source|articles? reports?\b|found to differ", " ".join(own_words))
    assert "matched in" in facts.page.toPlainText()
    user.type(facts.since, "March 2025")
    assert "matched in" in facts.page.toPlainText()


def test_the_banner_names_what_a_pdf_could_not_show(user, tmp_path):
    user.open().will_choose(tmp_path / "brief.pdf")
    user.menu("File", "Export", "Briefing")
    dialog = QApplication.activeModalWidget()
    dialog.title.setText("For سلمى")
    user.choose(dialog.format, "PDF")
    user.click(dialog.export)
    assert "cannot show “سلمى”" in user.notice
