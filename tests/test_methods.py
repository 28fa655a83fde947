"""What holds for every row of the table of methods."""

import gc
import weakref
from contextlib import suppress

import numpy as np
import pytest

from sumlens.engine.methods import METHODS
from sumlens.engine.selection.budget import Budget
from sumlens.engine.summaries.summary import Steering, summarize
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.support.errors import Cancelled, SumLensError
from sumlens.engine.support.progress import reporting_to
from tests.builders import corpus_of, flat, random_corpus

pytestmark = pytest.mark.parametrize("name", METHODS)


def run(corpus, name, **steering):
    return summarize(corpus, Variant.of(name), Steering(**steering))


def assert_adds_up(summary):
    for index in range(len(summary.corpus)):
        why = summary.explain(index)
        assert np.isfinite(why.score)
        assert why.score == pytest.approx(sum(part.value for part in why.parts), abs=1e-9)
        for part in why.parts:
            assert part.value == pytest.approx(sum(item.value for item in part.evidence), abs=1e-9), part.name
        assert why.reason.text.startswith("Chosen" if why.selected else "Left out")


@pytest.mark.parametrize("seed", range(4))
def test_parts_and_evidence_add_up_on_random_trees_with_random_settings(name, seed):
    random = np.random.default_rng(seed)
    variant = Variant.of(name, {s.name: random.uniform(s.minimum, s.maximum) for s in METHODS[name].settings})
    steering = Steering(Budget(int(random.integers(12, 60))), "flood bridge" * (seed % 2))
    assert_adds_up(summarize(random_corpus(seed, articles=3), variant, steering))


def test_parts_and_evidence_add_up_on_the_sample(name, sample):
    assert_adds_up(run(sample.corpus(), name, query="spillway repairs", pinned=("2-valley-courier.txt:2",)))


@pytest.mark.parametrize("budget", [Budget(30), Budget(250), Budget(300, "bytes"), Budget(3, "sentences")], ids=str)
def test_a_summary_keeps_to_its_length_in_whole_sentences(name, budget, sample):
    summary = run(sample.corpus(), name, budget=budget)
    joined = " ".join(summary.lines)
    size = {"words": len(joined.split()), "bytes": len(joined.encode()), "sentences": len(summary.lines)}[budget.unit]
    assert budget.limit / 2 < size <= budget.limit
    assert all(line.rstrip('"').endswith(".") for line in summary.lines)
    assert name == "coverage-trim" or set(summary.lines) <= set(summary.corpus.texts)
    assert "model-written" not in joined  # every article's last line


def test_cut_fills_the_length_exactly(name, sample):
    assert (
        sum(len(line.encode()) for line in run(sample.corpus(), name, budget=Budget(665, "bytes", True)).lines) == 665
    )
    assert len(" ".join(run(sample.corpus(), name, budget=Budget(100, "words", True)).lines).split()) == 100


def test_pins_are_kept_whole_and_exclusions_stay_out(name, sample):
    corpus = sample.corpus()
    excluded = run(corpus, name).picks[0].index
    summary = run(corpus, name, pinned=("7-public-radio.txt:3",), excluded=(corpus.id(excluded),))
    assert corpus.texts[corpus.find("7-public-radio.txt:3")] in summary.lines
    assert summary.explain(excluded).reason.text == "Left out: you excluded it."


def test_a_focus_steers_the_summary_or_says_why_not(name, sample):
    corpus = sample.corpus()
    focused, lost = run(corpus, name, query="Why did the siren fail?"), run(corpus, name, query="penguins")
    assert lost.lines == run(corpus, name).lines
    if METHODS[name].takes_focus:
        assert "siren" in " ".join(focused.lines)
        assert "No close match" in lost.notes[0]
    else:
        assert "ignores the focus" in focused.notes[0]


def test_repeats_are_chosen_once(name, parsed):
    text = (
        "The council voted on Friday to close the old bridge over the river. Repairs to the bridge will take two years."
    )
    lines = run(parsed(text, text), name).lines
    assert 0 < len(lines) == len(set(lines))


@pytest.mark.parametrize(
    "text", ["Rain fell. Roads closed. Crews worked.", "Chaos in the capital.", "It is. It is.", "Word"]
)
def test_the_smallest_inputs_still_give_a_summary(name, text, parsed):
    summary = run(parsed(text), name)
    assert 0 < len(summary.lines) == len(set(summary.lines))
    assert_adds_up(summary)


def test_a_length_that_nothing_fits_is_an_error(name):
    with pytest.raises(SumLensError, match="No sentence fits in 2 words: the shortest has 3 words"):
        run(corpus_of([flat("The dam failed."), flat("The old town flooded.")]), name, budget=Budget(2))


def test_a_run_cancelled_at_any_point_leaves_nothing_half_done(name):
    def cancel_after(checks):
        def check():
            if next(checks, None) is None:
                raise Cancelled

        return reporting_to(lambda *_: check(), "Summarising")

    expected, corpus, calls = random_corpus(1, articles=3), random_corpus(1, articles=3), []
    with reporting_to(lambda *_: calls.append(None), "Summarising"):
        wanted = run(expected, name)
    assert len(calls) > len(wanted.picks)
    with pytest.raises(Cancelled), cancel_after(iter(())):
        run(corpus, name)
    for allowed in range(1, len(calls), 1 + len(calls) // 40):  # what the earlier runs remembered stays
        with suppress(Cancelled), cancel_after(iter(range(allowed))):
            run(corpus, name)
    summary = run(corpus, name)
    assert (summary.lines, summary.scores.tolist()) == (wanted.lines, wanted.scores.tolist())


def test_a_summary_is_freed_without_the_collector(name, sample):
    gc.disable()
    try:
        summary = run(sample.corpus(), name)
        summary.explain(1)
        references = [weakref.ref(summary), weakref.ref(summary.selection.reason)]
        del summary
        assert [reference() for reference in references] == [None, None]
    finally:
        gc.enable()


def test_reviews_with_no_full_stops_are_chosen(name, parsed):
    reviews = [
        "The kettle boils a full litre in well under three minutes",
        "The handle came loose within a month and nobody answered the phone",
    ]
    assert set(reviews) <= set(run(parsed(*reviews, "Meh."), name).lines)


def test_news_in_lower_case_fills_the_length(name, parsed, sample):
    corpus = parsed(*("\n".join(document.paragraphs).lower() for document in sample.documents[:3]))
    assert len(" ".join(run(corpus, name, budget=Budget(100)).lines).split()) > 85


def test_why_quotes_a_word_as_the_sentence_writes_it(name, parsed):
    corpus = parsed("Computational tools help. Computational work pays.", "We compute the tide tables every day.")
    words = [
        item.label for part in run(corpus, name).explain(2).parts for item in part.evidence if "×" not in item.label
    ]
    assert not any("Computational" in label for label in words)
