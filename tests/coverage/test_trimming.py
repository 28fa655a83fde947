"""Trims, by the real parser and the real model."""

import pytest

from sumlens.engine.coverage.trimming.phrases import deletable_spans, without
from sumlens.engine.coverage.trimming.trims import trees_of, trims
from sumlens.engine.meaning.encoder_files import VARIABLE

LONG = (
    "But the council, which meets in the old granary, voted on Tuesday to close the Tollen footbridge, "
    "a rusting relic of the railway age, after engineers found cracks in two piers."
)


@pytest.fixture
def forms(parsed):
    return lambda text: [trim.pick.text for trim in trims(parsed(text), [0])[0]]


@pytest.fixture
def allowed(parsed):
    """Whatever the rules let go, however risky the model finds it."""

    def find(text):
        (tree,) = trees_of(parsed(text), [0])
        return {tree.sentence.span(*span): without(tree, [span])[0] for span in deletable_spans(tree)}

    return find


@pytest.mark.parametrize(
    ("text", "shorter"),
    [
        (
            "The ferry sank in a storm, the coast guard said on Monday.",
            "The ferry sank in a storm, the coast guard said.",
        ),
        ("However, the ferry reached Tollen safely.", "The ferry reached Tollen safely."),
        ("Police said that the driver fled the town.", "Police said the driver fled the town."),
        ("Mina Voss, 54, won the regatta.", "Mina Voss won the regatta."),
        ("The crew rowed 40 miles (64 kilometres) to Tollen.", "The crew rowed 40 miles to Tollen."),
        ("The mill, which opened in 1921, employs 300 people.", "The mill employs 300 people."),
    ],
)
def test_everyday_trims(forms, text, shorter):
    assert shorter in forms(text)


@pytest.mark.parametrize(
    ("text", "phrase", "left"),
    [
        ("The dam burst, flooding the town, police said.", "flooding the town", "The dam burst, police said."),
        ("Mina Voss, 54, a baker, won the race.", "54", "Mina Voss, a baker, won the race."),
        ("Fire hit the mill, which makes felt, on the river.", "which makes felt", "Fire hit the mill on the river."),
        ("We shut the mill, angering staff, but it reopened.", "angering staff", "We shut the mill, but it reopened."),
        ("They hired Tom Reyes, also a pilot.", "also", "They hired Tom Reyes, a pilot."),
        ("After the vote, the mayor left the hall.", "After the vote", "The mayor left the hall."),
        ("But iPads sold well in Tollen.", "But", "iPads sold well in Tollen."),
    ],
)
def test_commas_and_capitals(allowed, text, phrase, left):
    assert allowed(text)[phrase] == left


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("No rain fell in Tollen on Monday.", ["No", "in Tollen", "on Monday"]),
        ("The port will reopen if the wind drops.", ["if the wind drops"]),
        ("The clerk allegedly took the keys.", ["allegedly"]),
        ("Sunday was the tenth anniversary of the flood in Tollen.", ["Sunday"]),
        ("The tunnel could open in May.", ["in May"]),
        ("The wells are dry, according to the water board.", ["according to the water board"]),
        ("Mina Voss, a lawyer for the owners, said the mill was safe.", ["a lawyer for the owners"]),
        ('Voss called it "a very sad day for the whole town" in a letter.', ['"a very sad day for the whole town"']),
        ("Since 2004, the rowers have always won the cup.", ["Since 2004"]),
        ("Passengers who had tickets boarded the ferry.", ["who had tickets"]),
        ("Old pipes are a danger to the town.", ["Old"]),
        ("The South Korean trawler reached the port.", ["South"]),
        ("The crew found an old boat near the weir.", ["an old boat"]),
        ("The stated aim was a cleaner harbour.", ["stated", "cleaner"]),
        ("The main cause was a faulty valve.", ["main"]),
        ("The guard accidentally locked the vault on Monday.", ["accidentally"]),
        ("The clerk was charged with complicity in the fraud.", ["in the fraud", "with complicity"]),
        ("The mayor admitted involvement in the scheme on Friday.", ["in the scheme"]),
        ("The board accused the pilot of negligence.", ["of negligence"]),
    ],
)
def test_truth_is_a_rule(allowed, text, kept):
    assert [left for left in allowed(text).values() if not all(words in left for words in kept)] == []


def test_a_second_claim_keeps_its_source(allowed):
    found = allowed("Voss said the mill was safe, and that the staff had lied.").values()
    assert "Voss said the mill was safe, and the staff had lied." not in found
    assert "Voss said the mill was safe." in found


def test_a_measure_stays_with_what_it_measures(allowed):
    found = allowed("The governor on Friday fired the director four years into his term.").values()
    assert "The governor fired the director four years into his term." in found
    assert all(("four years" in text) == ("into his term" in text) for text in found)


def test_a_sentence_inside_a_quotation_stays_whole(parsed):
    corpus = parsed('"We ran. The mill, which opened in 1921, burned on Monday. It was awful," Voss said.')
    assert trims(corpus, [1]) == [[]]


@pytest.mark.parametrize("has_encoder", [True, False])
def test_forms_run_from_light_to_heavy(parsed, monkeypatch, tmp_path, has_encoder):
    if not has_encoder:
        monkeypatch.setenv(VARIABLE, str(tmp_path))
        monkeypatch.setenv("SUMLENS_CACHE", str(tmp_path / "cache"))
    (found,) = trims(parsed(LONG), [0])
    lengths = [len(trim.pick.text) for trim in found]
    assert 3 <= len(set(found)) == len(found) <= 8
    assert lengths == sorted(lengths, reverse=True)
    assert lengths[-1] < 0.7 * len(LONG)
    assert 0 <= found[0].risk < found[-1].risk < 0.3


def test_the_deleted_ranges_give_the_text(sample):
    corpus = sample.corpus()
    found = [trim.pick for own in trims(corpus, range(40)) for trim in own]
    assert len(found) > 10
    for pick in found:
        source = corpus.texts[pick.index]
        left = "".join(letter for n, letter in enumerate(source) if not any(a <= n < b for a, b in pick.deleted))
        assert pick.text == left[0].upper() + left[1:]
        assert not any(fault in pick.text for fault in ("  ", " ,", ",,", ",.", " ."))


def test_only_the_asked_sentences_are_parsed(parsed, monkeypatch):
    corpus = parsed(f"The weir is old.\n{LONG}")
    monkeypatch.setattr(corpus.analyser, "parse", lambda *_, **__: pytest.fail("the article was parsed"))
    assert {trim.pick.index for trim in trims(corpus, [1])[0]} == {1}
    assert trims(corpus, []) == []
