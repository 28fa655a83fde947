import shutil
from pathlib import Path

from sumlens.engine.language.cache import Cache
from sumlens.engine.language.library import read_articles
from sumlens.engine.reading import files

FILES = Path(__file__).parents[1] / "reading/files"
ROWS = '{"text": "The weir held on Monday.", "date": "2024-03-05"}\n{"text": \n{"text": "Crews left the weir."}\n'


def test_a_second_reading_is_the_same_and_runs_no_slow_reader(tmp_path, monkeypatch):
    folder, cache = shutil.copytree(FILES, tmp_path / "articles"), Cache(tmp_path / "cache")
    (folder / "rows.jsonl").write_text(ROWS)
    (folder / "report.md").write_text("# Weir\n\nIt held.\n\n## Costs\n\nThey rose.\n\n## Plans\n\nThere are none.")
    first = read_articles([folder], cache=cache)
    assert any(document.sections for document in first.documents)
    ran, run_reader = set(), files.run_reader
    monkeypatch.setattr(files, "run_reader", lambda name, data: ran.add(name) or run_reader(name, data))
    assert read_articles([folder], cache=cache) == first
    assert not ran & {"web", "word", "markdown", "json_lines"}


def test_a_changed_file_or_a_damaged_entry_is_read_afresh(tmp_path):
    file, cache = tmp_path / "note.md", Cache(tmp_path / "cache")
    for text in ("The weir held.", "The weir fell."):
        file.write_text(text)
        assert read_articles([file], cache=cache).documents[0].paragraphs == (text,)
    for entry in cache.folder.iterdir():
        entry.write_bytes(entry.read_bytes()[:-3])
    assert read_articles([file], cache=cache).documents[0].paragraphs == ("The weir fell.",)
