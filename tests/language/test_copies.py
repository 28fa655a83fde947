import random
from datetime import date

import pytest

from sumlens.engine.language.copies import flag_copies
from sumlens.engine.language.kinds.model import is_furniture
from sumlens.engine.reading.document import Document
from sumlens.engine.support.progress import silent

STORY = ("A storm closed the harbour at Tollen on Monday.", "Ferries stayed in port, and crews checked the sea wall.")


def test_of_two_versions_of_a_story_the_later_one_counts():
    versions = [Document("", date(2025, 3, day), STORY, path) for day, path in ((1, "early"), (2, "late"))]
    assert [document.copy_of for document in flag_copies(versions, is_furniture, silent)] == ["late", None]


def copies(*texts):
    documents = [Document("", None, tuple(text), str(number)) for number, text in enumerate(texts)]
    return sum(document.copy_of is not None for document in flag_copies(documents, is_furniture, silent))


CLAIM = "The inspector, Okafor, said that 12 of the {}pumps at Tollen were safe and would start on Monday."
CHANGES = [
    ("were safe", "were not safe"),
    ("were safe", "weren’t safe"),
    ("would start", "would never start"),
    ("were safe", "were unsafe"),
    ("start", "stop"),
    ("12", "21"),
    ("12", "1.2"),
    ("12", "none"),
    ("12", "nine"),
    ("Okafor", "Baker"),
    ("Okafor", "Ōkubo"),
    ("Monday", "Friday"),
    ("would start", "would start in Vannes"),
    ("would start", "would possibly start"),
    ("Okafor, said that 12 of the pumps at Tollen", "Tollen, said that 12 of the pumps at Okafor"),
]


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(("old", "new"), CHANGES)
def test_articles_that_differ_in_a_negation_a_number_or_a_name_are_two(sample, seed, old, new):
    chance = random.Random(seed)
    paragraphs = list(chance.choice(sample.documents).paragraphs[: (0, 1, 3, 99)[seed % 4]])
    place, claim = chance.randint(0, len(paragraphs)), CLAIM.format("")
    one, other = ([*paragraphs[:place], text, *paragraphs[place:]] for text in (claim, claim.replace(old, new)))
    assert (copies(one, one), copies(one, other), copies(other, one, other)) == (1, 0, 1)


def test_in_a_short_text_every_word_counts():
    assert copies(*([CLAIM.format(kind)] for kind in ("diesel ", "electric "))) == 0


def test_a_story_saved_three_times_with_small_edits_counts_once(sample):
    for document in sample.documents:
        story = document.paragraphs
        reworded = [text.replace(" said", " stated").replace(" the ", " a ", 1).replace("’", "'") for text in story]
        assert copies(story, [*reworded, "Copyright 2025 The Courier."], story[:-1]) == 2


@pytest.mark.parametrize("place", [0, 2, 99])
@pytest.mark.parametrize("own", [("Lee sued Ek.", "Ek sued Lee."), ("Cook resigned.", "Rice resigned.")])
def test_a_sentence_of_its_own_is_no_credit(sample, place, own):
    story = sample.documents[0].paragraphs
    longest = [*story, "The talks will go on next week in a hotel by the harbour."]
    assert copies(longest, *([*story[:place], text, *story[place:]] for text in own)) == 0


def test_a_name_that_opens_a_sentence_counts(sample):
    story = sample.documents[0].paragraphs
    assert copies(*([*story, f"{name} resigned from the board."] for name in ("Cook", "Rice"))) == 0


def test_each_copy_may_have_its_own_furniture(sample):
    story = sample.documents[0].paragraphs
    longest = [*story, "The talks will go on next week in a hotel by the harbour, where both sides have booked rooms."]
    ends = ("Jo Tarn in Marrow Ford contributed to this report.", "Sign up for the Tollen Post newsletter.")
    assert copies(longest, *([*story[:2], "Advertisement", *story[2:], end] for end in ends)) == 2
