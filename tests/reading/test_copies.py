import random
from datetime import date

import pytest

from sumlens.engine.reading.copies import flag_copies
from sumlens.engine.reading.document import Document
from sumlens.engine.support.progress import silent

STORY = ("A storm closed the harbour at Tollen on Monday.", "Ferries stayed in port, and crews checked the sea wall.")


def test_of_two_versions_of_a_story_the_later_one_counts():
    versions = [Document("", date(2025, 3, day), STORY, path) for day, path in ((1, "early"), (2, "late"))]
    assert [document.copy_of for document in flag_copies(versions, silent)] == ["late", None]


def copies(*texts):
    documents = [Document("", None, tuple(text), str(number)) for number, text in enumerate(texts)]
    return sum(document.copy_of is not None for document in flag_copies(documents, silent))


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
