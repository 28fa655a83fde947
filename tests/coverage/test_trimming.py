import re

import numpy as np
import pytest

from sumlens.engine.coverage.clarity.model import shipped_model
from sumlens.engine.coverage.concepts.weights import concepts_of
from sumlens.engine.coverage.search.candidates import Candidates
from sumlens.engine.coverage.trimming.deletions import deletable_spans, safe_deletions, without
from sumlens.engine.coverage.trimming.phrasing import Tree
from sumlens.engine.language.sentence import Sentence, Token


def trimmings(corpus, index):
    """With no concept worth keeping, only truth and grammar hold a phrase in place."""
    worthless = np.zeros(corpus.memo(concepts_of).starts[-1])
    return [form.pick for form in corpus.memo(Candidates, shipped_model()).trimmed(index, worthless, 1, choices=6)]


def offered(text, rows):
    """What the rules let go, given a parse as (word, tag, head, relation)."""
    starts = [match.start() for match in re.finditer(r"\w+|\S", text)]
    tokens = tuple(Token(word, start, *rest) for start, (word, *rest) in zip(starts, rows, strict=True))
    return deletable_spans(Tree(Sentence("", text, tokens, ()), [False] * len(tokens)))


def texts_of(parsed, text):
    return [text, *(pick.text for pick in trimmings(parsed(text), 0))]


@pytest.mark.parametrize(
    ("text", "shorter"),
    [
        (
            "The council closed the old bridge over the river on Friday.",
            "The council closed the old bridge over the river.",
        ),
        (
            "Ann Lee, a retired nurse, rescued two children from the river.",
            "Ann Lee rescued two children from the river.",
        ),
        (
            "The dam, which was built in 1963, held back a lake of nine square miles.",
            "The dam held back a lake of nine square miles.",
        ),
        (
            "A storm tore the roof off the school, forcing pupils to stay at home, police said.",
            "A storm tore the roof off the school, police said.",
        ),
        (
            "But the governor ordered an inquiry into the disaster.",
            "The governor ordered an inquiry into the disaster.",
        ),
        (
            "Police said Tuesday that the driver had crossed the border at night.",
            "Police said the driver had crossed the border at night.",
        ),
        (
            "Officers arrested a man at the main station after a long chase through the town.",
            "Officers arrested a man at the main station.",
        ),
    ],
)
def test_adjuncts_can_go(parsed, text, shorter):
    assert shorter in texts_of(parsed, text)


def test_the_rules_offer_a_last_outcome_to_the_model(parsed):
    sentence = parsed("The dam burst at night, flooding the town and killing six people, officials said.").sentence(0)
    spans = deletable_spans(Tree(sentence, [False] * len(sentence.tokens)))
    shorter = "The dam burst at night, flooding the town, officials said."
    assert shorter in [without(sentence, [span])[0] for span in spans]


def test_harmless_deletions_combine(parsed):
    text = "Ann Lee, a retired nurse, rescued two children from the river on Friday."
    assert "Ann Lee rescued two children from the river." in texts_of(parsed, text)


@pytest.mark.parametrize(
    ("text", "must_stay"),
    [
        ("The council did not vote on the new housing plan on Friday.", "not vote on the new housing plan on Friday"),
        ("The bridge, which is not safe for trucks, carries the main road north.", "which is not safe"),
        ("If the rain continues, the river will flood the lower town by night.", "If the rain continues"),
        ("Lee, who allegedly forged the papers, left the firm for a rival bank.", "allegedly forged"),
        ("The dam failed because of cracks in the spillway, according to engineers.", "according to engineers"),
        ("Residents who live below the dam must leave their homes before dark.", "who live below the dam"),
        (
            'The mayor said "the dam, which is old, failed on Monday" in a radio address.',
            '"the dam, which is old, failed on Monday"',
        ),
        ("The dam was safe when it was last checked, said Ann Lee, a company spokeswoman.", "a company spokeswoman"),
        ("The hamper holds a jar of honey, a fruit cake and a tin of tea.", "a fruit cake"),
        ("Otters have raised cubs in just a few northern streams.", "in just a few"),
        ("In a dry summer, the mill wheel stands still for weeks.", "In a dry summer"),
        ("As the dough rests, the loaf will double in size.", "As the dough rests"),
        (
            "The choir considers the hall a listed building and, as such, different from the barn.",
            "different",
        ),
        ("In Tollen, most gardens have a pear tree by the gate.", "In Tollen"),
        ("The club voted last month against selling its boathouse.", "last month"),
        ("The crew inspected a ship that carried stolen cars (though it was later cleared).", "later cleared"),
        ("The former minister often visited the nearly empty northern towns.", "former minister often"),
        ("The union reached a tentative deal that was not very generous.", "tentative deal that was not very"),
        ("Crews ended their search of the town, bringing the final death toll to 14.", "toll to 14"),
        ("Geese prefer the south meadow, according to a survey published on Friday.", "published on Friday"),
        ("The baker said the oven was cold when he opened the shop.", "when he opened"),
        ("Keepers at the town zoo said the oldest tortoise was very shy.", "very shy"),
        ("The coach denied a rumour on Tuesday that the goalkeeper had left the team.", "that the goalkeeper"),
        ("In Tollen, however, the largest town in the valley, Ann Lee won the race for mayor.", "Tollen, "),
        ("The museum wants to hang the borrowed maps beside its own paintings.", "its own"),
        ("Ann Lee (Warden of the Harbour Trust) praised the new lamps on the pier.", "Warden"),
        ("The orchard gave its largest crop of plums in 1997.", "in 1997"),
        ("The shelters in the valley will stay open until Friday.", "until Friday"),
        ("The poet died at home in Oslo on Saturday, her 85th birthday.", "on Saturday"),
    ],
)
def test_what_the_meaning_rests_on_stays(parsed, text, must_stay):
    assert all(must_stay in form for form in texts_of(parsed, text))


def test_an_age_keeps_its_closing_comma(parsed):
    assert not any(
        "75 opened" in form for form in texts_of(parsed, "Ann Lee, 75, who runs the bakery, opened a new shop.")
    )


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee, 82, who founded the rowing club, was given a medal at the hall in Tollen.",
        "Tollen Brass, the oldest band in the valley, last week asked the school to lend it a room.",
    ],
)
def test_no_comma_is_left_between_a_subject_and_its_verb(parsed, text):
    commas = [form.count(",") for form in texts_of(parsed, text)]
    assert 0 in commas
    assert 1 not in commas


def test_an_abbreviation_is_not_left_before_the_full_stop(parsed):
    text = "The twins opened a small kite shop in Eureka, Calif., where their aunt kept bees."
    assert not any(form.endswith("..") for form in texts_of(parsed, text))


def test_a_name_in_apposition_keeps_its_closing_comma(parsed):
    found = texts_of(parsed, "The baker's niece, Wilma, 19, was crowned at the harvest fair in April.")
    assert any("Wilma, was" in form for form in found)
    assert not any("Wilma was" in form for form in found)


def test_a_report_that_is_parsed_as_an_adjunct_stays():
    rows = [("Because", "IN", 3, "mark"), ("roads", "NNS", 3, "nsubjpass"), ("were", "VBD", 3, "auxpass")]
    rows += [("shut", "VBN", 6, "advcl"), (",", ",", 6, "punct"), ("Lee", "NNP", 6, "nsubj")]
    rows += [("said", "VBD", 6, "ROOT"), (".", ".", 6, "punct")]
    assert not offered("Because roads were shut, Lee said.", rows)


def test_a_list_keeps_its_commas():
    rows = [("Doctors", "NNS", 6, "nsubj"), (",", ",", 0, "punct"), ("including", "VBG", 0, "prep")]
    rows += [("Lee", "NNP", 2, "pobj"), (",", ",", 0, "punct"), ("nurses", "NNS", 0, "conj")]
    rows += [("left", "VBD", 6, "ROOT"), (".", ".", 6, "punct")]
    assert not offered("Doctors, including Lee, nurses left.", rows)


def test_trimming_only_deletes_and_leaves_tidy_punctuation(sample):
    corpus = sample.corpus()
    trimmed = [pick for index in range(len(corpus)) for pick in trimmings(corpus, index)]
    assert len(trimmed) > 15
    for pick in trimmed:
        text = corpus.texts[pick.index]
        for start, end in reversed(pick.deleted):
            text = text[:start] + text[end:]
        assert pick.text == text[0].upper() + text[1:]
        assert not re.search(r"^[ ,]|  | [,.]|,[,.]", pick.text)


@pytest.mark.parametrize(
    "phrase",
    [
        "because water flowed over its top and washed away the earth embankment",
        "eight feet deep in Market Square",
    ],
)
def test_the_model_vetoes_a_deletion_that_the_rules_allow(sample, phrase):
    corpus = sample.corpus()
    index = next(index for index, text in enumerate(corpus.texts) if phrase in text)
    sentence, verdicts = corpus.sentence(index), corpus.memo(Candidates, shipped_model()).verdicts
    tree = Tree(sentence, [False] * len(sentence.tokens))
    safe = safe_deletions(tree, shipped_model(), verdicts.of(index))
    assert phrase in [sentence.span(*span) for span in deletable_spans(tree)]
    assert phrase not in [sentence.span(*deletion.span) for deletion in safe]
