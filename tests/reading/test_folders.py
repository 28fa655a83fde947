import os
import sys

import pytest

from sumlens import resources
from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.library import analyse_folder, read_articles
from sumlens.engine.reading import limits
from sumlens.engine.reading.cleanup.english import is_english
from sumlens.engine.reading.folder import read_folder
from sumlens.engine.support.errors import SumLensError

WIRE, OTHER = ((resources.SAMPLE / "docs" / n).read_text("utf-8") for n in ("1-northern-wire.txt", "4-the-ledger.txt"))


def paths(found):
    return [item.path for item in found]


@pytest.mark.skipif(sys.platform == "win32", reason="links and pipes")
def test_every_article_is_read_once_and_clutter_passes_quietly(folder):
    names = ["10.txt", "a/same.txt", "APW19981016.0240", "b/same.txt", "LOUD.TXT", "no extension", "été 1.txt"]
    clutter = [".DS_Store", "~$draft.docx", ".git/config", "page_files/frame.html", "photo.JPG", "Thumbs.db"]
    root = folder({name: f"This is the text of {name}." for name in ["2.txt", *names, *clutter]} | {"page.html": ""})
    (root / "a" / "loop").symlink_to(root)
    (root / "1-link.txt").symlink_to(root / "2.txt")
    (root / "dangling.txt").symlink_to(root / "gone")
    os.mkfifo(root / "pipe.txt")
    found = read_folder([root, root / "a"])
    assert sorted(paths(found.documents)) == sorted(["2.txt", *names])
    assert paths(found.documents)[:2] == ["2.txt", "10.txt"]
    assert paths(found.skipped) == ["dangling.txt", "page.html", "pipe.txt"]


@pytest.mark.parametrize("opened", ["", "docs"])
def test_references_are_found_and_never_summarised(folder, opened):
    root = folder({"docs/a.txt": WIRE, "refs/A.txt": "A dam failed.", "query.txt": "Dams"})
    found = read_folder([root / opened])
    assert (len(found.documents), [reference.text for reference in found.references]) == (1, ["A dam failed."])


def test_copies_with_small_edits_count_once(folder):
    edited = WIRE.replace("about 40 minutes", "under an hour").replace("Forecasters expect", "Experts expect")
    root = folder({"a.txt": WIRE, "b.txt": edited, "c.txt": WIRE.rsplit("\n\n", 3)[0], "d.txt": OTHER})
    library = analyse_folder(read_articles([root]), Analyser())
    assert [document.copy_of for document in library.documents] == [None, "a.txt", "a.txt", None]
    assert paths(library.corpus().documents) == ["a.txt", "d.txt"]
    assert paths(library.corpus({"a.txt"}).documents) == ["b.txt", "d.txt"]


def test_short_notes_with_one_long_footer_are_not_copies(folder):
    root = folder({"a.txt": f"Owls hunt mice at dusk.\n\n{OTHER}", "b.txt": f"Copper prices slipped again.\n\n{OTHER}"})
    assert not any(document.copy_of for document in read_articles([root]).documents)


@pytest.mark.parametrize(
    ("text", "english"),
    [
        ("Le barrage a cédé lundi après quatre jours de pluie, et la ville est sous les eaux.", False),
        ("Der Damm ist am Montag nach vier Tagen Regen gebrochen, und die Stadt steht unter Wasser.", False),
        ("La presa se rompió el lunes tras cuatro días de lluvia.", False),
        ("Pato murtui maanantaina neljän päivän sateiden jälkeen ja kaupunki jäi veden alle.", False),
        ("Плотина рухнула в понедельник после четырёх дней дождя.", False),
        ("大坝在连续四天暴雨后于周一垮塌。", False),
        ("José María de la Peña told François Dupont: “La ville est sous les eaux, et le pont est tombé.”", True),
        ("Rates rose. Markets fell. Copper slipped.", True),
        ("THE DAM FAILED ON MONDAY. CREWS ARRIVED AT DAWN.", True),
        ("Mitochondrial dysfunction impairs oxidative phosphorylation in dopaminergic neurons.", True),
    ],
)
def test_english(text, english):
    assert is_english([text]) == english


def test_a_passage_with_no_full_stop_is_named_and_the_rest_is_read(folder):
    endless = "the river rose and " * 5000
    root = folder({"a.txt": endless, "b.txt": f"The dam failed.\n\n{endless}", "c.txt": WIRE})
    library = analyse_folder(read_articles([root]), Analyser())
    assert (paths(library.documents), paths(library.skipped)) == (["b.txt", "c.txt"], ["a.txt", "b.txt"])
    assert "over 2,000 characters with no sentence end" in library.skipped[0].reason


def test_a_file_over_spacys_own_limit_is_read_whole(folder):
    sentence = f"The crew of {'Llanfairpwllgwyngyll' * 45} left."  # few tokens, to keep the test quick
    library = analyse_folder(read_articles([folder({"big.txt": "\n\n".join([sentence] * 1320)})]), Analyser())
    assert sum(map(len, library.splits[0].texts)) == 1320 * len(sentence) > 1_200_000


def test_a_file_past_the_limit_is_refused_unread(folder):
    root = folder({"a.txt": WIRE, "huge.txt": ""})
    os.truncate(root / "huge.txt", limits.FILE_BYTES + 1)
    assert read_folder([root]).skipped[0].reason == "is over the limit of 100 MB: split it"


@pytest.mark.parametrize(
    ("limit", "noun"), [("FOLDER_FILES", "files"), ("FOLDER_ARTICLES", "articles"), ("FOLDER_CHARACTERS", "characters")]
)
def test_a_folder_past_a_limit_is_refused(folder, monkeypatch, limit, noun):
    monkeypatch.setattr(limits, limit, 2)
    with pytest.raises(SumLensError, match=f"over 2 {noun}"):
        read_folder([folder({f"{n}.txt": WIRE for n in range(3)})])
