import shutil

import pytest

import sumlens as api
from sumlens.engine.export.briefing_file import FORMATS
from sumlens.engine.saving.saver import Saver
from tests.mixed import pages

NOTE = b"\nRing the harbour office about this.\n"


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("place", ["articles", "."])
def test_a_briefing_is_replaced_until_it_is_edited(folder, sumlens, tmp_path, suffix, place):
    out = tmp_path / place / f"brief{suffix}"
    command = ["briefing", folder(pages("ferry")), "-m", "lead", "--out", out]
    assert sumlens(*command).status == 0
    assert sumlens(*command, "--words", 40).status == 0
    edited = out.read_bytes() + NOTE
    out.write_bytes(edited)
    refused = sumlens(*command)
    assert refused.status != 0 and "--force" in refused.err
    assert out.read_bytes() == edited
    assert sumlens(*command, "--force").status == 0
    assert out.read_bytes() != edited


def test_a_script_must_ask_to_replace_another_file(folder, tmp_path):
    briefing = api.open(folder(pages("ferry"))).briefing("lead")
    out = tmp_path / "notes.md"
    out.write_bytes(NOTE)
    with pytest.raises(api.SumLensError, match="overwrite=True"):
        briefing.save(out)
    assert out.read_bytes() == NOTE
    briefing.save(out, overwrite=True)
    assert out.read_text("utf-8") == str(briefing)


def test_an_article_is_never_replaced_even_through_a_link(folder, tmp_path):
    articles = folder(pages("ferry"))
    outside = shutil.move(articles / "ferry-2.html", tmp_path / "kept-elsewhere.html")
    (articles / "ferry-2.html").symlink_to(outside)
    (tmp_path / "link.html").symlink_to(articles / "ferry-1.html")
    for path in (articles / "ferry-1.html", tmp_path / "link.html", outside):
        with pytest.raises(api.SumLensError, match="one of the articles"):
            Saver([articles], overwrite=True).save(path, NOTE)


def test_an_empty_file_holds_nothing_to_lose(tmp_path):
    out = tmp_path / "temporary.md"
    out.touch()
    Saver().save(out, NOTE)
    assert out.read_bytes() == NOTE


def test_with_nowhere_to_keep_checksums_it_saves_but_does_not_replace(tmp_path, monkeypatch):
    (tmp_path / "state").touch()
    monkeypatch.setenv("SUMLENS_STATE", str(tmp_path / "state"))
    Saver().save(tmp_path / "a.md", NOTE)
    with pytest.raises(api.SumLensError, match="exists"):
        Saver().save(tmp_path / "a.md", b"Another")


def test_evaluate_writes_nothing_if_one_of_its_summaries_was_edited(sumlens, tmp_path):
    command = ["evaluate", api.SAMPLE, "-m", "lead", "--out", tmp_path / "out"]
    assert sumlens(*command).status == 0
    assert sumlens(*command, "--words", 40).status == 0
    (summary,) = (tmp_path / "out/lead").iterdir()
    summary.write_bytes(NOTE)
    assert sumlens(*command, "-m", "random").status == 1
    assert summary.read_bytes() == NOTE
    assert not (tmp_path / "out/random").exists()
    assert sumlens(*command, "--force").status == 0
    assert summary.read_bytes() != NOTE


def test_evaluate_never_replaces_its_own_set(folder, sumlens, tmp_path):
    root = folder({"row-1.txt": '{"article": "The pier was shut on Monday.", "summary": "A pier shut."}\n'}, "lead")
    result = sumlens("evaluate", root / "row-1.txt", "-m", "lead", "--out", tmp_path, "--force")
    assert result.status == 1 and "one of the articles" in result.err
