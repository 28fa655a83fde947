import json
import multiprocessing
import os
import stat
import sys
from dataclasses import replace

import pytest

import sumlens as lens
from sumlens.engine.language import analyser as analyser_module
from sumlens.engine.language import annotator, model
from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.cache import Cache
from sumlens.engine.language.parser import Parser
from sumlens.engine.reading.document import Document
from sumlens.engine.support import downloads
from sumlens.engine.support.errors import Cancelled, SumLensError
from sumlens.engine.support.workers import Workers

ONE, TWO = (Document("", None, (text,), name) for name, text in (("a", "The dam failed."), ("b", "Crews left Oslo.")))


def analysed(analyser, documents, **options):
    return analyser.parse(analyser.split(documents), **options)


@pytest.fixture
def parses(monkeypatch):
    seen, real = [], annotator.annotate
    monkeypatch.setattr(annotator, "annotate", lambda *arguments: seen.append(arguments[2]) or real(*arguments))
    return seen


def test_only_new_content_is_parsed(tmp_path, parses):
    analyser = Analyser(cache=Cache(tmp_path))
    first = analysed(analyser, [ONE])[0]
    again = analysed(analyser, [replace(ONE, path="renamed"), TWO])[0]
    assert parses == [ONE.paragraphs, TWO.paragraphs]
    assert again.to_bytes() == first.to_bytes()


def test_a_long_article_is_parsed_in_pieces_that_join_up(parses, monkeypatch):
    texts = ("The dam failed.", "Crews left the dam.", "Photo: Ann Lee", "Oslo sent crews.", "The river fell.")
    article = replace(ONE, paragraphs=texts)
    (whole,) = analysed(Analyser(), [article])
    monkeypatch.setattr(analyser_module, "_PIECE", 2)
    (joined,) = analysed(Analyser(), [article])
    assert sorted(map(len, parses)) == [1, 2, 2, 5]
    assert [joined.words[n] for n in joined.tokens["word"]] == [whole.words[n] for n in whole.tokens["word"]]
    assert dict(zip(joined.words, joined.stems)) == dict(zip(whole.words, whole.stems))
    assert (joined.sentences.tolist(), joined.spans.tolist()) == (whole.sentences.tolist(), whole.spans.tolist())


def test_another_model_version_has_its_own_entries(tmp_path, parses, monkeypatch):
    analysed(Analyser(cache=Cache(tmp_path)), [ONE])
    newer = replace(model.ensure_model(), description="newer")
    monkeypatch.setattr(analyser_module, "ensure_model", lambda *_: newer)
    analysed(Analyser(cache=Cache(tmp_path)), [ONE])
    assert len(parses) == 2


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data[:40] + b"??" + data[42:]]
)
def test_a_damaged_entry_is_rebuilt(tmp_path, damage):
    analyser = Analyser(cache=Cache(tmp_path))
    analyser.split([ONE])
    (entry,) = tmp_path.iterdir()
    whole = entry.read_bytes()
    entry.write_bytes(damage(whole))
    assert analyser.split([ONE])[0].texts == ONE.paragraphs
    assert entry.read_bytes() == whole


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX modes")
def test_the_cache_is_private(tmp_path):
    Analyser(cache=Cache(tmp_path / "cache")).split([ONE])
    assert [stat.S_IMODE(path.stat().st_mode) for path in (tmp_path / "cache", *tmp_path.glob("cache/*"))] == [
        0o700,
        0o600,
    ]


def test_the_cache_drops_the_least_recently_used(tmp_path):
    analysis = analysed(Analyser(), [ONE])[0]
    cache = Cache(tmp_path, capacity=2 * len(analysis.to_bytes()))
    for age, key in enumerate("abc"):
        cache.put(key, analysis.to_bytes())
        os.utime(tmp_path / key, (age, age))
    cache.get("a", bytes)
    cache.trim()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a", "c"]


def test_a_cache_that_cannot_be_written_costs_only_time(tmp_path):
    (tmp_path / "file").touch()
    assert Analyser(cache=Cache(tmp_path / "file" / "cache")).split([ONE])[0].texts == ONE.paragraphs


def test_entities_are_found_only_when_asked_for():
    plain, full = (analysed(Analyser(), [TWO], entities=wanted)[0] for wanted in (False, True))
    assert (plain.tokens["entity"].any(), full.tokens["entity"].any()) == (False, True)


def test_workers_give_the_same_analyses_in_any_order(sample, monkeypatch):
    monkeypatch.setattr(analyser_module, "_CHARACTERS_PER_PARSER", 1)
    found = Analyser(processes=2).parse(sample.splits[::-1], entities=True)
    assert [a.to_bytes() for a in found[::-1]] == [a.to_bytes() for a in sample.corpus().analyses()]
    assert not multiprocessing.active_children()


@pytest.mark.parametrize("is_long", [True, False])
def test_cancelling_stops_the_workers_unless_they_have_little_left_to_do(monkeypatch, is_long):
    def progress(stage, done, total):
        if multiprocessing.active_children():
            raise Cancelled

    monkeypatch.setattr(analyser_module, "_CHARACTERS_PER_PARSER", 1 if is_long else 1_000)
    analyser = Analyser(apart=True)
    with pytest.raises(Cancelled):
        analysed(analyser, [ONE], progress=progress)
    assert bool(multiprocessing.active_children()) != is_long
    analyser.close()
    assert not multiprocessing.active_children()


def test_a_worker_that_dies_is_an_error():
    workers = Workers(1)
    with pytest.raises(SumLensError, match="worker process died"):
        list(workers.map(os._exit, [1], lambda: None))
    workers.close()


def test_no_model_and_no_network_says_what_to_do(tmp_path, monkeypatch):
    def unreachable(*_):
        raise OSError("Network is unreachable")

    monkeypatch.setattr(downloads, "_PAUSES", ())
    monkeypatch.delenv("SUMLENS_MODEL", raising=False)
    monkeypatch.setattr(model, "_installed", lambda name: None)
    monkeypatch.setattr(model, "_download_folder", lambda: tmp_path / "model")
    monkeypatch.setattr(downloads, "_get", unreachable)
    with pytest.raises(SumLensError, match=r"Network is unreachable.*Connect to the internet once.*--model"):
        model.ensure_model()
    assert not list(tmp_path.iterdir())


def test_a_model_without_an_english_parser_is_refused(tmp_path):
    import spacy

    spacy.blank("en").to_disk(tmp_path)
    with pytest.raises(SumLensError, match="lacks the tags and relations"):
        Parser(model.ensure_model(str(tmp_path)))
    with pytest.raises(SumLensError, match="neither an installed spaCy model"):
        model.ensure_model("no_such_model")
    assert json.loads(model.ensure_model().description)["name"] == "core_web_sm"


@pytest.mark.parametrize("method", ["lead", "lexrank", "centroid", "submodular", "meaning"])
def test_a_method_that_needs_no_tree_parses_nothing(method, parses):
    folder = lens.open(lens.SAMPLE / "docs", cache=False)
    assert folder.summarize(method).sentences
    assert parses == []
