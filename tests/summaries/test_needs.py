"""What a method says that it needs, and the order that follows from it."""

from dataclasses import replace

import pytest

import sumlens as lens
from sumlens.engine.language import annotator
from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.sentence import Sentence
from sumlens.engine.language.tokens import Tokens
from sumlens.engine.meaning.encoder import Encoder
from sumlens.engine.methods import METHODS
from sumlens.engine.summaries.runner import run_methods
from sumlens.engine.summaries.summary import Steering, summarize
from sumlens.engine.summaries.variant import Variant
from sumlens.plugin import POSITION, Needs, Scorer
from tests.mixed import ROWS, pages

SIGNS = {
    Analyser: {"parse": Needs.TREES, "parse_alone": Needs.TREES},
    Corpus: {"spans": Needs.ROLES},
    Sentence: {"frames": Needs.ROLES},
    Tokens: {"entity": Needs.ENTITIES},
    Encoder: {"encode": Needs.ENCODER, "encode_tokens": Needs.ENCODER},
}


@pytest.fixture
def ferry(library):
    return library(pages("ferry")).corpus()


@pytest.mark.parametrize("name", METHODS)
def test_a_method_uses_just_what_it_declares(name, ferry, monkeypatch):
    def watch(owner, signs):
        def read(self, attribute):
            used.add(signs.get(attribute))
            return object.__getattribute__(self, attribute)

        monkeypatch.setattr(owner, "__getattribute__", read)

    used = set()
    for owner, signs in SIGNS.items():
        watch(owner, signs)
    summarize(ferry, Variant.of(name), Steering())
    assert used - {None} == set(METHODS[name].needs)


def order(corpus, variants, query=""):
    return [variant.name for variant, _ in run_methods(corpus, variants, Steering(query=query))]


def test_no_method_waits_for_a_stage_that_it_does_not_need(ferry):
    names = ["dtk", "meaning", "ck", "coverage-trim", "lead", "coverage"]
    assert order(ferry, [*map(Variant.of, names)]) == names[::-1]
    assert order(ferry, [Variant.of("coverage"), Variant.of("lead")], "fog") == ["lead", "coverage"]


def test_a_scorer_that_declares_nothing_may_parse_and_runs_after_the_quick_ones(ferry):
    def score(context):
        assert len(context.corpus.tokens.head)
        return POSITION.score(context)

    silent = Variant(replace(METHODS["lead"], name="silent", scorers=(Scorer(score),)))
    results = dict(run_methods(ferry, [silent, Variant.of("lead")], Steering()))
    assert list(results) == [Variant.of("lead"), silent]
    assert results[silent].lines == results[Variant.of("lead")].lines


def test_a_comparison_with_entities_parses_once_whatever_was_asked_before(monkeypatch):
    parsed = []
    annotate = annotator.annotate
    monkeypatch.setattr(annotator, "annotate", lambda *job: parsed.append(job) or annotate(*job))
    folder = lens.from_texts(ROWS["ferry-1"]["text"], cache=False)
    folder.summarize("lead")
    assert list(folder.compare(["ck", "dtk"])) == ["ck", "dtk"]
    assert len(parsed) == 1
