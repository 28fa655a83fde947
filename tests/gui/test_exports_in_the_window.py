"""A workspace that was saved when an export, or a row of Multi-News, was read as one article."""

import json

from PySide6.QtCore import Qt

import sumlens
from tests.reading import exports
from tests.reading.pages import A, B, D, E


def old_workspace(folder, **choices):
    rows = [
        {"document": "Nothing else happened in the town that week."},
        {"document": f"{B} NEWLINE_CHAR {D} ||||| {E}"},
    ]
    root = folder(
        {
            "export.txt": "\n\n".join(exports.proquest(exports.STORIES)),
            "rows.jsonl": "\n".join(map(json.dumps, rows)),
        }
    )
    fields = {"format": "sumlens-workspace", "version": 1, "paths": [{"absolute": str(root), "relative": root.name}]}
    fields |= {"columns": [{"method": "lead", "settings": {}}], "length": {"limit": 100, "unit": "words"}, "query": ""}
    fields |= {"left_out": [], "pinned": [], "excluded": [], "references": []}
    file = root.with_name("old.sumlens")
    file.write_text(json.dumps(fields | choices), encoding="utf-8")
    return file


def test_all_its_articles_stay_left_out_and_one_can_be_ticked_again(user, folder):
    file = old_workspace(folder, left_out=["export.txt", "rows.jsonl#2"])
    assert [each["path"] for each in json.loads(sumlens.open(file).annotate())["documents"]] == ["rows.jsonl#1"]
    user.open(file)
    assert [document.path for document in user.state.corpus.documents] == ["rows.jsonl#1"]
    assert (user.notice, user.controller.files.unsaved) == ("", False)
    articles = user.panes.articles.list
    articles.setCurrentIndex(articles.model().index(1))
    articles.setFocus()
    user.keys("Space")
    assert [document.path for document in user.state.corpus.documents] == ["export.txt#2", "rows.jsonl#1"]
    assert "The Estuary Post (London) · Ivo Brandt" in articles.currentIndex().data(Qt.ItemDataRole.AccessibleTextRole)


def test_pins_follow_their_sentences_into_the_records(user, folder):
    pinned = [
        {"path": "export.txt", "number": 9, "text": f"Full text: {A}"},
        {"path": "export.txt", "number": 30, "text": "Their crews cheered."},
        {"path": "rows.jsonl#2", "number": 2, "text": f"NEWLINE_CHAR {D} ||||| {E}"},
    ]
    user.open(old_workspace(folder, pinned=pinned))
    assert user.state.steering.pinned == ("export.txt#1:1", "export.txt#2:2", "rows.jsonl#2.1:2", "rows.jsonl#2.2:1")


def test_scripts_and_json_get_the_source(folder):
    opened = sumlens.open(folder({"a.ris": "\n".join(exports.ris(exports.STORIES))}))
    fields = json.loads(opened.annotate())["documents"][0]
    assert (opened.documents[0].outlet, opened.documents[0].author) == ("Quay News", "Nora Quill")
    assert [fields[key] for key in ("outlet", "author", "url", "date")] == [
        "Quay News",
        "Nora Quill",
        None,
        "2024-05-03",
    ]
