import pytest

from sumlens.engine.language.library import with_sentences
from sumlens.engine.reading.folder import read_texts

STORY = (
    "The harbour wall gave way on Monday night, and the sea flooded forty homes.",
    "Engineers said that repairs would take until the spring.",
)


def opened(first_line):
    return with_sentences(read_texts({"a.txt": "\n\n".join([first_line, *STORY])})).documents[0]


@pytest.mark.parametrize("line", ["AP", "Play Facebook", "Please enable Javascript to watch this video", "Page 1 of 2"])
def test_a_credit_or_a_control_is_no_title_and_stays_in_the_text(line):
    document = opened(line)
    assert (document.title, document.paragraphs) == ("a.txt", (line, *STORY))


@pytest.mark.parametrize("line", ["Harbour", "Sea floods forty homes", "A town counts the cost of a long neglect"])
def test_a_headline_is_the_title(line):
    document = opened(line)
    assert (document.title, document.paragraphs) == (line, STORY)


def test_a_boxs_label_is_no_part_of_the_title():
    assert opened("Story highlights Sea floods forty homes").title == "Sea floods forty homes"
