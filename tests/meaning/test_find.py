import hashlib

import pytest

import sumlens as lens
from sumlens.engine.meaning import encoder_files, encoding, find
from sumlens.engine.meaning.encoder import Encoder
from sumlens.engine.meaning.vectors import trained
from sumlens.engine.support import downloads, pretrained
from sumlens.engine.support.errors import Cancelled

DOCS = lens.SAMPLE / "docs"


@pytest.mark.parametrize(
    ("question", "answer", "asked", "matched"),
    [
        ("Did the boss quit?", "resigned", "quit", "resigned"),
        ("Was anybody sued?", "lawsuit", "sued", "lawsuit"),
        ("How much did the stock drop?", "58 percent", "stock", "Shares"),
    ],
)
def test_a_question_in_other_words_is_answered(articles, question, answer, asked, matched):
    match = next(match for match in articles.find(question, top=3) if answer in match.text)
    assert (asked, matched) in [(word.word, word.match) for word in match.words]
    assert sum(item.value for item in match.evidence) == pytest.approx(match.score)


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        ("What did Okonjima say about the dam?", "do not mention “Okonjima”"),
        ("what did okonjima say about the dam?", "do not mention “okonjima”"),
        ("How do vaccines work?", "No close match"),
        ("penguins", "No close match"),
    ],
)
def test_a_question_that_the_articles_do_not_answer_gets_nothing(articles, question, reason):
    found = articles.find(question)
    assert (list(found), reason in found.reason) == ([], True)


@pytest.mark.parametrize("question", ["Who built the Kestrell Dam?", "Why did the spilway fail?"])
def test_a_slip_of_the_finger_is_not_an_absent_name(articles, question):
    assert articles.find(question)


def test_a_place_that_only_a_dateline_names_is_there():
    folder = lens.from_texts(["OSLO, May 3 (Wire) -- A fire closed the main harbour for two days."])
    assert folder.find("What closed the harbour in Oslo?")


@pytest.mark.parametrize("size", [find._SEARCHED, 10])
@pytest.mark.parametrize(
    ("question", "words"),
    [("carpet", "carpet"), ('Who said "like that one"?', "like that one"), ("but it was not", "but it was not")],
)
def test_exact_words_and_quoted_phrases_come_first(monkeypatch, question, words, size):
    monkeypatch.setattr(find, "_SEARCHED", size)
    assert words in lens.open(DOCS).find(question)[0].text


def test_a_large_folder_encodes_only_its_likeliest_passages_whatever_is_cached(tmp_path, monkeypatch):
    monkeypatch.setenv("SUMLENS_CACHE", str(tmp_path))
    monkeypatch.setattr(find, "_SEARCHED", 8)
    texts = {f"{n}.txt": f"The choir sang {n} hymns. Its concert ended at dusk." for n in range(20, 40)}
    texts["firm.txt"] = "The weather was mild. The company's chief resigned after the audit."
    encoded, encode = [], Encoder.encode
    monkeypatch.setattr(Encoder, "encode", lambda self, text: encoded.append(text) or encode(self, text))
    cold = lens.from_texts(texts).find("Did the boss quit?")
    assert cold[0].id == "firm.txt:2"
    assert len(encoded) <= 1 + 8
    warm = lens.from_texts(texts)
    assert warm.facts  # which encodes every sentence
    assert warm.find("Did the boss quit?") == cold


def test_exact_words_are_found_in_more_passages_than_are_shortlisted(monkeypatch):
    monkeypatch.setattr(find, "_SEARCHED", 5)
    filler = "Rain fell on day {0}. Shops shut {0} doors. Buses ran {0} times. Gulls flew {0} miles. "
    folder = lens.from_texts([f"{filler.format(n)}The harbour master counted {n} boats." for n in range(20, 26)])
    assert sum("harbour master" in match.text for match in folder.find('"harbour master"', top=10)) == 6


def test_an_answer_does_not_depend_on_the_cache_or_the_other_files(articles):
    files = sorted(DOCS.iterdir(), reverse=True)
    assert lens.open(files, cache=False).find("Who resigned?") == articles.find("Who resigned?")


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        (" ? ", "is empty"),
        ("why " * 600, "over the limit of 2,000"),
        ("Pourquoi est-ce que le barrage a cédé?", "English"),
    ],
    ids=["empty", "huge", "french"],
)
def test_a_bad_question_is_named(articles, question, cause):
    with pytest.raises(lens.SumLensError, match=cause):
        articles.find(question)


def test_encoding_is_cached_and_can_be_cancelled(tmp_path, monkeypatch):
    def cancel_part_way(stage, done, total):
        if stage == "Encoding" and done == 2:
            raise Cancelled

    monkeypatch.setenv("SUMLENS_CACHE", str(tmp_path))
    with pytest.raises(Cancelled):
        lens.open(DOCS, progress=lambda stage, done, total: cancel_part_way(stage, min(done, 2), total)).find("dam")
    totals = []
    for _ in range(2):
        reports = []
        lens.open(DOCS, progress=lambda *report, reports=reports: reports.append(report)).find("dam")
        totals.append(max((total for stage, _, total in reports if stage == "Encoding"), default=0))
    assert 0 == totals[1] < totals[0] <= 6


def test_with_no_encoder_one_message_says_what_to_do_and_the_rest_works(sumlens, tmp_path, monkeypatch):
    def unreachable(*_):
        raise OSError("Network is unreachable")

    monkeypatch.delenv(encoder_files.VARIABLE, raising=False)
    monkeypatch.setattr(pretrained, "data_folder", lambda: tmp_path / "encoder")
    monkeypatch.setattr(downloads, "_PAUSES", ())
    monkeypatch.setattr(downloads, "_get", unreachable)
    run = sumlens("find", "Who was warned?")
    assert (run.status, "Network is unreachable" in run.err, "--encoder" in run.err) == (1, True, True)
    run = sumlens("summarize", "-m", "coverage", "-m", "ck", "--query", "siren")
    assert (run.status, "siren" in run.out, run.err.count("identical words only")) == (0, True, 1)
    assert run.err.count("Downloading the encoder") == 1
    assert "may read a little worse" in sumlens("summarize", "--no-cache").err


def test_the_command_gives_context_source_and_marked_words(sumlens):
    out = sumlens("find", DOCS, "Was anybody sued?", "--top", 1).out
    assert ("*lawsuit*" in out, "[6-market-daily.txt:4" in out, "Before: " in out) == (True, True, True)
    nothing = sumlens("find", "--query", "penguins", "--format", "json").json()
    assert (nothing["matches"], nothing["reason"]) == ([], "No close match was found in the articles.")
    assert sumlens("find", DOCS).status == 2


def test_a_new_projection_comes_with_a_new_cache_revision():
    assert encoding.REVISION.endswith(hashlib.sha256(trained()["projection"].tobytes()).hexdigest()[:8])
