"""Verdicts and repeats, by the real model, with the encoder and without."""

import subprocess
import sys

import numpy as np
import pytest

from sumlens.engine.coverage.clarity import encoding
from sumlens.engine.coverage.clarity.model import shipped_model
from sumlens.engine.coverage.clarity.repeats import repeats
from sumlens.engine.coverage.clarity.verdicts import verdicts
from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.annotation.names import short_forms
from sumlens.engine.language.cache import Cache
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.subsets import main_text_of
from sumlens.engine.meaning.encoder_files import VARIABLE
from sumlens.engine.reading.document import Document
from sumlens.engine.support.errors import Cancelled, SumLensError
from sumlens.engine.support.progress import reporting_to

FIRST = """A ferry carrying 200 passengers ran aground off Port Halden on Tuesday, the coast guard said.
Harbour master Ingrid Okafor closed Port Halden to all shipping.
Okafor said that tugs would try to free the ferry at high tide.
She has run the harbour for nine years.
"We were terrified. The lights went out. It was a long night," said passenger Tom Reyes.
"This should never have happened."
"The crew kept everyone calm," said passenger Mina Voss.
I think the owners ought to be ashamed of themselves.
Who could have seen it coming?
Rough seas and a long wait on the
The sailings are shown in Table 3.
The ferry's cook, a keen chess player, keeps a parrot named Biscuit."""
SECOND = """A ferry with 200 people on board ran aground near Port Halden on Tuesday, officials said.
The coast guard rescued all 200 passengers from the ferry by Wednesday morning."""


def corpus_of(*articles, cache=None):
    documents = [Document("", None, tuple(text.split("\n")), f"{n}.txt") for n, text in enumerate(articles)]
    return Corpus(documents, Analyser().split(documents), Analyser(cache=cache))


def verdict_on(corpus, opening):
    return verdicts(corpus, [next(n for n, text in enumerate(corpus.texts) if text.startswith(opening))])[0]


def chance_of_a_repeat(one, other):
    corpus = corpus_of(f"{FIRST}\n{one}", f"{SECOND}\n{other}")
    return repeats(corpus, [corpus.texts.index(one), corpus.texts.index(other)])[0, 1]


@pytest.fixture(params=["with the encoder", "without"])
def ferry(request, monkeypatch, tmp_path):
    if request.param == "without":
        monkeypatch.setenv(VARIABLE, str(tmp_path))
    corpus = corpus_of(FIRST, SECOND)
    assert (encoding.token_vectors(corpus, [0]) is None) == (request.param == "without")
    return corpus


def test_a_lead_opens_and_has_no_fault(ferry):
    lead = verdict_on(ferry, "A ferry carrying")
    assert lead.opens > 0.5 > verdict_on(ferry, "Harbour master").opens
    assert max(lead.leans, lead.speakerless, lead.broken, lead.strays) < 0.1


def test_a_pronoun_leans(ferry):
    verdict = verdict_on(ferry, "She has")
    assert (verdict.leans > 0.8, verdict.leaning_word, verdict.speakerless < 0.2) == (True, "She", True)


def test_a_quotation_or_an_opinion_needs_its_speaker(ferry):
    assert verdict_on(ferry, '"This should').speakerless > 0.8
    assert verdict_on(ferry, "I think").speakerless > 0.8
    assert verdict_on(ferry, '"The crew').speakerless < 0.1


@pytest.mark.parametrize("opening", ["Who could", "Rough seas", "The sailings"])
def test_what_is_broken(ferry, opening):
    assert verdict_on(ferry, opening).broken > 0.25 > verdict_on(ferry, "Harbour master").broken


def test_colour_strays_further_than_news(ferry):
    assert verdict_on(ferry, "The ferry's cook").strays > 3 * verdict_on(ferry, "The coast guard rescued").strays


def test_a_surname_needs_the_sentence_that_introduces_it(ferry):
    full, short = verdict_on(ferry, "Harbour master"), verdict_on(ferry, "Okafor said")
    assert short.short_names == {"Okafor": 1}
    assert "Okafor" in full.introduces - short.introduces
    assert not full.short_names


def test_a_surname_that_no_article_gives_in_full_needs_nothing():
    assert not verdict_on(corpus_of(FIRST.replace("Ingrid Okafor", "staff")), "Okafor said").short_names


def test_short_forms():
    assert short_forms("Ada K. Okafor's aide met the Board of Inland Waters.") >= {"Okafor", "BIW"}
    assert "Tolex" in short_forms("It sued the mining firm (Tolex).")
    assert not short_forms("The Okafor plan pleased Mr Reyes and Dr Voss.") & {"Okafor", "plan"}


def test_a_diary_is_its_own_speaker():
    diary = 'I walked to the weir at dawn.\nI think the herons have left for good.\n"You never look up."'
    assert verdict_on(corpus_of(diary), "I think").speakerless == 0
    corpus = corpus_of(diary, "We mended my boat today.\nI was too tired to cook.")
    assert 0 < verdict_on(corpus, "I think").speakerless < 0.5  # whose "I" is it?
    assert verdict_on(corpus, '"You never').speakerless > 0.5


@pytest.mark.parametrize(
    ("paragraph", "inside"),
    [
        ('"We ran. It was dark. We hid," Voss said. Then it rained.', [True, True, True, False]),
        ("“We ran,” Voss said. “It was dark.” Then it rained.", [False, False, False]),
        ("Voss said: ‘We ran. It was dark.’ The sailors’ boat sank.", [True, True, False]),
        ('It was dark," Voss said. Then it rained.', [True, False]),
        ('"We ran. It was dark.', [True, True]),
        ("The 6\" pipe burst. Voss didn't see the workers' van.", [False, False]),
        ('"We ran. Voss said: "It was dark." Then it rained.', [True, False, False]),
    ],
)
def test_inside_a_quotation(paragraph, inside):
    corpus = corpus_of(f"{paragraph}\nThe road is open.")
    assert [each.is_inside_quotation for each in verdicts(corpus, range(len(corpus)))] == [*inside, False]


def test_quoted_characters():
    corpus = corpus_of('Voss called it "a mess" on Monday.')
    assert [corpus.texts[0][start:end] for start, end in corpus.quoted(0).ranges] == ['"a mess"']


def test_a_verdict_does_not_depend_on_what_else_is_asked():
    alone = [verdicts(corpus_of(FIRST, SECOND), [index])[0] for index in (5, 2)]
    together = verdicts(corpus_of(FIRST, SECOND), range(14))
    assert [each.leans for each in alone] == pytest.approx([together[5].leans, together[2].leans], abs=0.002)


def test_a_story_corpus_and_an_empty_request():
    whole = corpus_of(f"Sign up for our newsletter\n{FIRST}", SECOND)
    story = main_text_of(whole)
    assert story.texts[0].startswith("A ferry")
    assert verdicts(story, [0])[0].opens > 0.5
    assert verdicts(story, []) == []
    assert repeats(story, []).shape == (0, 0)


def test_two_leads_repeat_and_nothing_else_does(ferry):
    sentences = [ferry.texts.index(SECOND.split("\n")[0]), 0, 1, 3]
    chances = repeats(ferry, sentences)
    assert (chances == chances.T).all()
    assert np.argwhere(np.triu(chances, 1) > 0.5).tolist() == [[0, 1]]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("The flood killed 12 people in Tollen.", "The flood killed 40 people in Tollen."),
        ("At least 12 people were killed when a bridge fell on Monday.", "The bridge collapse left 31 people dead."),
        (
            "The firm will shut its Tollen factory and lay off 400 workers.",
            "Some 400 employees will lose their jobs when the company closes its plant in Tollen.",
        ),
        ("The council did not approve the dam on Monday.", "The council didn't approve the dam."),
    ],
)
def test_one_fact_twice(one, other):
    assert chance_of_a_repeat(one, other) > 0.4


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("The council approved the new dam on Monday.", "The council did not approve the new dam on Monday."),
        ("The council approved the new dam on Monday.", "The council rejected the new dam on Monday."),
        ("Prices of wheat rose sharply in March.", "Prices of wheat fell sharply in March."),
    ],
)
def test_a_contradiction_is_no_repeat(one, other):
    assert chance_of_a_repeat(one, other) == 0


def test_the_cache_spares_the_encoder_and_may_be_damaged(tmp_path, monkeypatch):
    cache = Cache(tmp_path)
    first = verdicts(corpus_of(FIRST, cache=cache), [0, 3])
    files = list(tmp_path.iterdir())
    assert len(files) == 2
    files[0].write_bytes(files[0].read_bytes()[:-400])
    assert verdicts(corpus_of(FIRST, cache=cache), [0, 3]) == first
    monkeypatch.setattr(encoding, "ensure_encoder", lambda _: pytest.fail("the encoder was loaded"))
    assert verdicts(corpus_of(FIRST, cache=cache), [0, 3]) == first


@pytest.mark.parametrize(("layer", "ask"), [("words", verdicts), ("whole", verdicts), ("pairs", repeats)])
def test_other_features_are_refused(monkeypatch, layer, ask):
    arrays = shipped_model().arrays
    monkeypatch.setitem(arrays, f"{layer}.names", arrays[f"{layer}.names"][:-1])
    with pytest.raises(SumLensError, match=r"clarity\.npz was trained with “nothing”"):
        ask(corpus_of(FIRST), [0, 1])


def test_sentences_with_no_content_word():
    corpus = corpus_of(f"{FIRST}\nIt was not so.\nWho?")
    assert np.isfinite(repeats(corpus, [len(corpus) - 1, len(corpus) - 2])).all()
    assert verdicts(corpus, [len(corpus) - 2])[0].leans > 0.5


def test_encoding_can_be_cancelled(tmp_path):
    def cancel(*_):
        raise Cancelled

    with reporting_to(cancel, "Judging"), pytest.raises(Cancelled):
        verdicts(corpus_of(FIRST, cache=Cache(tmp_path)), range(10))
    assert not list(tmp_path.iterdir())


def test_a_second_process_imports_no_heavy_library():
    script = """
import sys
from sumlens import resources
from sumlens.engine.coverage.clarity import repeats, verdicts
from sumlens.engine.language import analyser, cache, library
articles = library.read_articles([resources.SAMPLE / "docs"])
corpus = library.analyse_folder(articles, analyser.Analyser(cache=cache.Cache())).corpus()
verdicts.verdicts(corpus, range(5)), repeats.repeats(corpus, range(5))
print(*sorted({"onnxruntime", "scipy", "spacy"} & set(sys.modules)))
"""
    first, second = (subprocess.check_output([sys.executable, "-c", script], text=True).split() for _ in range(2))
    assert "spacy" not in first
    assert second == []
