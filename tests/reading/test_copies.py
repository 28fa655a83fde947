from datetime import date

from sumlens.engine.reading.copies import flag_copies
from sumlens.engine.reading.document import Document
from sumlens.engine.support.progress import silent

STORY = ("A storm closed the harbour at Tollen on Monday.", "Ferries stayed in port, and crews checked the sea wall.")


def test_of_two_versions_of_a_story_the_later_one_counts():
    versions = [Document("", date(2025, 3, day), STORY, path) for day, path in ((1, "early"), (2, "late"))]
    assert [document.copy_of for document in flag_copies(versions, silent)] == ["late", None]
