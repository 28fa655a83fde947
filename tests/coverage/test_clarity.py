"""The shipped clarity model, on sentences that it has not seen, and what the search makes of its verdicts."""

import re

import numpy as np
import pytest

from sumlens.engine.coverage.clarity.model import shipped_model
from sumlens.engine.coverage.clarity.verdicts import Verdicts
from sumlens.engine.coverage.search.candidates import Candidates
from sumlens.engine.coverage.search.repeats import repeats
from sumlens.engine.selection.budget import Budget
from sumlens.engine.summaries.summary import Steering, summarize
from sumlens.engine.summaries.variant import Variant

STORY = (
    "A fire destroyed a furniture factory in Tollen on Monday and killed three workers, officials said.\n"
    "Mayor Dana Okafor proposed a plan to inspect every factory in the city.\n"
    "Tollen is a city of 90,000 people on the Averne River.\n"
    "Business owners attacked the plan as too costly.\n"
    "Okafor will meet union leaders in Tollen next week."
)


def chances(corpus, sentences):
    candidates = Candidates(corpus, shipped_model())
    return repeats(corpus, candidates.model, [candidates.whole(index)[0] for index in sentences], limit=1)


def test_the_model_finds_the_word_that_leans_on_its_article(parsed):
    corpus = parsed(STORY)
    verdicts = Verdicts(corpus, shipped_model())
    assert corpus.sentence(3).tokens[verdicts.of(3).unclear.argmax()].text == "plan"
    assert verdicts.of(3).unclear.sum() > 5 * verdicts.of(0).unclear.sum()
    assert verdicts.of(4).short_name[0] > 0.5 > verdicts.of(1).short_name.max()
    assert max(range(5), key=lambda index: verdicts.of(index).opens) == 0


def test_one_fact_in_other_words_is_a_likelier_repeat_than_another_fact(parsed):
    corpus = parsed(STORY, "Three people died when a blaze tore through a Tollen furniture plant on Monday.")
    twin, *others = chances(corpus, [5, 0, 1, 2, 4])[0, 1:]
    assert twin > 0.3
    assert max(others) < 0.1


def test_a_verdict_does_not_depend_on_what_is_read_with_it(sample):
    corpus = sample.corpus()
    together, alone = Verdicts(corpus, shipped_model()), Verdicts(corpus, shipped_model())
    together.read(range(len(corpus)))
    some = np.random.default_rng(0).choice(len(corpus), 12, replace=False).tolist()
    for index in some:
        assert alone.of(index).unclear == pytest.approx(together.of(index).unclear, abs=1e-4)
    assert chances(corpus, some[:4]) == pytest.approx(chances(corpus, some)[:4, :4], abs=1e-4)


@pytest.mark.parametrize("name", ["coverage", "coverage-trim"])
@pytest.mark.parametrize("length", [15, 25, 35, 45, 60])
def test_nothing_comes_before_what_it_leans_on(parsed, name, length):
    text = " ".join(summarize(parsed(STORY), Variant.of(name), Steering(Budget(length))).lines)
    assert text
    for short, introduction in (("the plan", "a plan"), ("Okafor will", "Dana Okafor")):
        assert short not in text or introduction in text[: text.index(short)]


def test_a_sentence_left_out_names_the_one_that_it_leans_on(parsed):
    corpus = parsed(f"{STORY}\nHowever, union leaders in Tollen refused to discuss the factory fire.")
    reason = summarize(corpus, Variant.of("coverage"), Steering(excluded=("0.txt:5",))).explain(5).reason
    assert (reason.text, reason.other) == ("Left out: its “however” leans on 0.txt:5, which the summary lacks.", 4)


def test_a_chosen_sentence_adds_more_than_its_risks_cost(sample):
    corpus = sample.corpus()
    summary = summarize(corpus, Variant.of("coverage-trim"), Steering(Budget(150)))
    reasons = [summary.explain(pick.index).reason.text for pick in summary.picks]
    assert any("Its risks cost" in reason for reason in reasons)
    for reason in reasons:
        added, *penalties = map(float, re.findall(r"\d+\.\d\d\b", reason))
        assert added > sum(penalties)


@pytest.mark.parametrize("budget", [Budget(30), Budget(3, cut=True)])
def test_a_summary_is_made_even_if_no_sentence_is_worth_its_risk(sample, budget):
    assert summarize(sample.corpus(), Variant.parse("coverage:words=0,pairs=0,links=0"), Steering(budget)).lines


def test_a_sentence_left_out_of_a_summary_with_room_does_not_blame_the_length(sample):
    corpus = sample.corpus()
    summary = summarize(corpus, Variant.parse("coverage:words=0,pairs=0,links=0"), Steering(Budget(1_000)))
    reasons = [summary.explain(index).reason.text for index in range(len(corpus))]
    assert any("not worth its risks" in reason for reason in reasons)
    assert not any("no room" in reason for reason in reasons)


def test_a_sentence_that_the_search_never_saw_says_so(sample, monkeypatch):
    monkeypatch.setattr("sumlens.engine.coverage.search.pool._LARGEST_POOL", 5)
    corpus = sample.corpus()
    summary = summarize(corpus, Variant.of("coverage"), Steering(Budget(30)))
    reasons = " ".join(summary.explain(index).reason.text for index in range(len(corpus)))
    assert "no room, and the chosen set covers more" in reasons
    assert re.search(r"the search looked at [2-5] sentences with more weight for their length", reasons)
