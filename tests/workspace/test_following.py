"""Choices follow their articles by content, whatever happens to the files between saving and opening."""

import json
import os
import random
import shutil
from dataclasses import dataclass, replace

import pytest

import sumlens as lens
from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.library import analyse_folder, read_articles
from sumlens.engine.workspace.choices import Mark, StoryName, Workspace
from sumlens.engine.workspace.file import load_workspace, save_workspace
from sumlens.engine.workspace.following import carried_over
from sumlens.engine.workspace.marks import excluded_by, locate
from sumlens.engine.workspace.opening import moved_to
from sumlens.engine.workspace.regrouping import narrowed
from tests.mixed import pages, stories_of

MEMO = "The board will dismiss the harbour master in June, and nobody outside this room may be told before then."
ROWS = [
    "The ferry made its first crossing of the year on Monday with forty passengers aboard.",
    MEMO,
    "Anglers want the weir repaired before the salmon come back up the river in autumn.",
]
NEW_ROW = "A bakery has opened in the old customs house, and sells out of bread by nine."
_WHO = "council ferry school library market bakery museum choir union clinic garage theatre farm chapel".split()
_DID = "bought painted sold moved repaired counted lost found opened cleaned borrowed measured".split()
_WHAT = "ladders tickets boats chairs lamps maps ropes engines clocks barrels fences drums".split()
_HOW = "green heavy cheap broken narrow spare wooden rusty modern famous".split()


def read(root):
    return analyse_folder(read_articles([root]), Analyser())


def table(rows):
    return "".join(json.dumps({"text": row}) + "\n" for row in rows)


def saved(root, **choices):
    file = root.with_name("w.sumlens")
    save_workspace(carried_over(Workspace((root,), **choices), read(root)).workspace, file)
    return file


def included(file):
    documents = json.loads(lens.open(file).annotate())["documents"]
    return [" ".join(sentence["text"] for sentence in each["sentences"]) for each in documents]


@dataclass(eq=False)
class Article:
    sentences: list
    file: str

    @property
    def text(self):
        return " ".join(self.sentences)


class Desk:
    """A folder that someone keeps changing, and the truth about where each article is."""

    def __init__(self, root, seed):
        self.root, self.chance, self.articles = root, random.Random(seed), []
        for _ in range(12):
            self.add()

    def sentence(self):
        who, did, how, what, other = (self.chance.choice(words) for words in (_WHO, _DID, _HOW, _WHAT, _WHO))
        return f"The {who} {did} {self.chance.randrange(11, 9999)} {how} {what} for the {other} this year."

    def place(self):
        name = f"{self.chance.choice(['', 'old/', 'new/'])}{self.chance.randrange(10**6)}.txt"
        return self.chance.choice([name, "a.jsonl", "b.jsonl"])

    def add(self):
        article = Article([self.sentence() for _ in range(self.chance.randint(3, 12))], self.place())
        self.articles.insert(self.chance.randint(0, len(self.articles)), article)

    def move(self):
        self.chance.choice(self.articles).file = self.place()

    def swap_names(self):
        first, second = self.chance.sample(self.articles, 2)
        first.file, second.file = second.file, first.file

    def rename_table(self):
        name = f"{self.chance.randrange(10**6)}.jsonl"
        for article in self.articles:
            article.file = name if article.file == "a.jsonl" else article.file

    def sort_rows(self):
        self.chance.shuffle(self.articles)

    def change_a_word(self):
        sentences = self.chance.choice(self.articles).sentences
        place = self.chance.randrange(len(sentences))
        sentences[place] = sentences[place].replace("this year", "last year")

    def extend(self):
        self.chance.choice(self.articles).sentences.append(self.sentence())

    def delete(self):
        self.articles.remove(self.chance.choice(self.articles))

    def change(self, times):
        steps = [self.add, self.move, self.swap_names, self.rename_table, self.sort_rows]
        for step in self.chance.choices([*steps, self.change_a_word, self.extend, self.delete], k=times):
            step()

    def write(self):
        """Returns each article's path."""
        shutil.rmtree(self.root, ignore_errors=True)
        paths = {}
        for name in {article.file for article in self.articles}:
            own = [article for article in self.articles if article.file == name]
            is_table = name.endswith(".jsonl")
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_text(table(each.text for each in own) if is_table else own[0].text)
            paths |= {article: f"{name}#{row}" if is_table else name for row, article in enumerate(own, 1)}
        return paths


@pytest.mark.parametrize("seed", range(40))
def test_every_choice_follows_its_article_through_random_changes(tmp_path, seed):
    desk = Desk(tmp_path / "articles", seed)
    paths = desk.write()
    *secret, pinned, excluded = desk.chance.sample(desk.articles, 5)
    story = desk.chance.sample(desk.articles, 4)
    group = tuple(map(paths.get, story))
    file = saved(
        desk.root,
        left_out=tuple(map(paths.get, secret)),
        pinned=(Mark(paths[pinned], 2, pinned.sentences[1]),),
        excluded=(Mark(paths[excluded], 3, excluded.sentences[2]),),
        groups=(group,),
        story=group,
        names=(StoryName("Mine", group),),
    )
    for _ in range(3):
        earlier = set(desk.articles)
        desk.change(8)
        paths, library = desk.write(), read(desk.root)
        now, notes = carried_over(load_workspace(file), library)

        out = {article for article in desk.articles if paths[article] in now.left_out}
        assert out >= set(secret).intersection(desk.articles)
        # Another is left out only if it is new, a secret one has gone, and the user is told.
        for article in out.difference(secret):
            assert article not in earlier and not earlier.intersection(secret) <= set(desk.articles)
            assert paths[article] in " ".join(notes)
        secret = list(out)

        members = {paths[article] for article in story if article in paths}
        for chosen in (now.story, now.groups[0], now.names[0].articles):
            assert set(chosen).intersection(paths.values()) == members
        assert [each.id for each in locate(now.pinned[0], library)] == (
            [f"{paths[pinned]}:2"] if pinned in paths else []
        )
        barred = [each.id for each in excluded_by(now.excluded[0], library)]
        assert barred == ([f"{paths[excluded]}:3"] if excluded in paths else [])
        save_workspace(now, file)


def test_a_row_added_above_an_unticked_one_changes_nothing_else(folder):
    file = saved(folder({"rows.jsonl": table(ROWS)}), left_out=("rows.jsonl#2",))
    folder({"rows.jsonl": table([NEW_ROW, *ROWS])})
    assert (included(file), lens.open(file).notes) == ([NEW_ROW, ROWS[0], ROWS[2]], ())
    assert "dismiss" not in str(lens.open(file).briefing("lead"))


@pytest.mark.parametrize(
    "later",
    [
        {"memo.txt": MEMO, "memo (1).txt": MEMO},
        {"memo.txt": MEMO, "minutes.txt": f"{' '.join(ROWS)} {NEW_ROW}"},
        {"memo.txt": "Staff will hear in May who is to run the port from the summer on."},
    ],
    ids=["a new copy", "pasted into another", "rewritten in place"],
)
def test_what_may_hold_an_unticked_article_stays_out_and_is_named(folder, later):
    file = saved(folder({"ferry.txt": ROWS[0], "memo.txt": MEMO}), left_out=("memo.txt",))
    folder(later | {"bakery.txt": NEW_ROW})
    assert included(file) == [NEW_ROW, ROWS[0]]
    assert (
        f"Left out to be safe: {list(later)[-1]}, which may hold what you left out as memo.txt"
        in lens.open(file).notes[0]
    )


def test_a_rewritten_row_is_known_by_its_neighbours(folder):
    file = saved(folder({"rows.jsonl": table(ROWS)}), left_out=("rows.jsonl#2",))
    (file.with_name("articles") / "rows.jsonl").unlink()
    folder({"renamed.jsonl": table([NEW_ROW, ROWS[0], "Staff will hear in May who is to run the port.", ROWS[2]])})
    assert included(file) == [NEW_ROW, ROWS[0], ROWS[2]]
    assert "Left out to be safe: renamed.jsonl#3," in lens.open(file).notes[0]


def test_a_footer_that_every_article_has_keeps_no_new_one_out(folder):
    footer = (
        " This notice is sent by the press office of the harbour trust, which has run the port since the war. Write to"
        " the office if you would rather not have any more of them, and allow a week for the list to be changed."
    )
    file = saved(folder({"ferry.txt": ROWS[0] + footer, "memo.txt": MEMO + footer}), left_out=("memo.txt",))
    folder({"bakery.txt": NEW_ROW + footer})
    assert included(file) == [NEW_ROW + footer, ROWS[0] + footer]


def test_an_unticked_article_that_comes_back_is_still_out(folder):
    root = folder({"ferry.txt": ROWS[0], "memo.txt": MEMO})
    file = saved(root, left_out=("memo.txt",))
    (root / "memo.txt").unlink()
    assert lens.open(file).notes == ("memo.txt, which you left out, is gone.",)
    save_workspace(carried_over(load_workspace(file), read(root)).workspace, file)
    folder({"found/again.txt": MEMO})
    assert (included(file), lens.open(file).notes) == ([ROWS[0]], ())


def older(root, version, **choices):
    fields = {
        "format": "sumlens-workspace",
        "version": version,
        "paths": [{"absolute": str(root), "relative": root.name}],
    }
    fields |= {"columns": [], "length": {"limit": 100, "unit": "words"}, "query": "", "left_out": [], "pinned": []}
    fields |= {"excluded": [], "references": [], "checked": []}
    (file := root.with_name("old.sumlens")).write_text(json.dumps(fields | choices))
    return file


@pytest.mark.parametrize("version", [1, 2])
def test_an_older_workspace_learns_its_articles_when_it_is_first_opened(folder, version):
    file = older(folder({"rows.jsonl": table(ROWS)}), version, left_out=["rows.jsonl#2"])
    before = file.read_bytes()
    assert lens.open(file).notes == ()
    folder({"rows.jsonl": table([NEW_ROW, *ROWS])})
    assert (included(file), file.read_bytes()) == ([NEW_ROW, ROWS[0], ROWS[2]], before)


def test_an_older_workspace_says_when_its_table_changed_before_it_could_learn(folder):
    file = older(folder({"rows.jsonl": table(ROWS)}), 2, left_out=["rows.jsonl#2"])
    os.utime(file, (0, 0))
    assert "rows.jsonl is newer than old.sumlens" in lens.open(file).notes[0]


def test_the_stories_of_version_2_are_found_by_their_fingerprints(folder):
    [first, second, _] = (
        story.articles[0] for story in stories_of(read(folder({"a.jsonl": table(ROWS)})), Workspace())
    )
    members = [{"path": each.path, "fingerprint": each.fingerprint} for each in (first, second)]
    root = folder({"a.jsonl": table([NEW_ROW, *ROWS])})
    opened = lens.open(older(root, 2, groups=[members], story=members, names=[{"title": "Mine", "articles": members}]))
    shifted = {f"a.jsonl#{int(each.path[-1]) + 1}" for each in (first, second)}
    assert [(story.title, set(story.paths)) for story in opened.stories] == [("Mine", shifted)]


def test_a_missing_file_is_named_and_the_other_is_opened(folder, tmp_path):
    root = folder({"a.txt": ROWS[0], "b.txt": ROWS[2], "memo.txt": MEMO})
    save_workspace(Workspace((root / "a.txt", root / "b.txt")), file := tmp_path / "w.sumlens")
    (root / "b.txt").rename(root / "c.txt")
    assert included(file) == [ROWS[0]]
    assert [(each.path, each.reason[:10]) for each in lens.open(file).skipped] == [("b.txt", "is missing")]


def test_chosen_files_that_have_moved_never_give_way_to_their_whole_folder(folder, tmp_path):
    new = folder({"a.txt": ROWS[0], "memo.txt": MEMO}, "new")
    old = tmp_path / "old"
    assert moved_to(new, Workspace((old / "a.txt", old / "b.txt"))).paths == (new / "a.txt", new / "b.txt")
    assert moved_to(new, Workspace((old / "b.txt",))).paths == (new / "b.txt",)
    assert moved_to(new, Workspace((old,))).paths == (new,)


def test_a_story_that_is_gone_is_not_replaced_by_the_others(folder, sumlens):
    root = folder(pages("ferry", "nurses"))
    story = narrowed(Workspace(), stories_of(read(root), Workspace())[1]).story
    file = saved(root, story=story)
    (root / story[0]).unlink()
    assert lens.open(file).notes == (f"Gone from the story that this workspace is narrowed to: {story[0]}.",)
    for path in story[1:]:
        (root / path).unlink()
    run = sumlens("summarize", file)
    assert (run.status, run.out, "narrowed to is gone" in run.err) == (1, "", True)


def test_a_workspace_holds_no_text_of_an_article(folder):
    file = saved(folder({"rows.jsonl": table(ROWS)}), left_out=("rows.jsonl#2",))
    assert not any(word in file.read_text() for word in ("harbour", "dismiss", "ferry"))
    assert replace(load_workspace(file), articles=()).left_out == ("rows.jsonl#2",)


def test_a_file_that_is_rewritten_on_another_subject_leaves_its_story(folder):
    root = folder(pages("ferry", "nurses"))
    story = narrowed(Workspace(), stories_of(read(root), Workspace())[1]).story
    file = saved(root, story=story)
    (root / story[0]).write_text("The orchard's first pears went on sale today. Pickers expect a heavy crop this year.")
    assert lens.open(file).notes == (f"Gone from the story that this workspace is narrowed to: {story[0]}.",)
