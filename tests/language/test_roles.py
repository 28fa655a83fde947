import dataclasses
import hashlib
from itertools import pairwise
from types import SimpleNamespace

import numpy as np
import pytest

from sumlens import resources
from sumlens.engine.language.analyser import REVISION
from sumlens.engine.language.annotator import annotate, parser_for
from sumlens.engine.language.labels import ROLES
from sumlens.engine.language.model import ensure_model
from sumlens.engine.language.roles.candidates import find_candidates
from sumlens.engine.language.roles.decoding import expected_coverage
from sumlens.engine.language.roles.network import Inputs, inputs_of, token_states
from sumlens.engine.language.roles.weights import weights
from sumlens.engine.language.splitter import split_of
from sumlens.engine.reading.document import Document
from tests.builders import corpus_with

PLAIN = "Captain Ferrante steered the old tug into the harbour on Friday."
REPORT = "Okafor said a clerk at the county office in Tollen accused him of forging two permits."


def frames(corpus):
    sentence = corpus.sentence(0)
    return {
        sentence.tokens[frame.predicate].text: {a.role: sentence.span(a.start, a.end) for a in frame.arguments}
        | {"main": frame.main}
        for frame in sentence.frames
    }


def test_a_plain_sentence_has_one_main_frame(parsed):
    steered = frames(parsed(PLAIN))["steered"]
    assert (steered["ARG0"], steered["ARGM-TMP"], steered["main"]) == ("Captain Ferrante", "on Friday", True)


def test_the_main_frame_of_a_report_is_its_verb_of_saying(parsed):
    found = frames(parsed(REPORT))
    assert found["said"] == {"ARG0": "Okafor", "ARG1": REPORT.removeprefix("Okafor said ")[:-1], "main": True}
    assert (found["accused"]["ARG1"], found["accused"]["ARG2"]) == ("him", "of forging two permits")
    assert not found["accused"]["main"]
    assert not found["forging"]["main"]


@pytest.mark.parametrize(
    ("text", "verb", "roles"),
    [
        ("The bridge is unsafe.", "is", {"ARG1": "The bridge", "ARG2": "unsafe"}),
        ("The town was sued by a farmer.", "sued", {"ARG1": "The town", "ARG0": "by a farmer"}),
        ("The mayor tried to close the road.", "close", {"ARG0": "The mayor", "ARG1": "the road"}),
        ("We met the nurse who saved him.", "saved", {"ARG0": "the nurse", "R-ARG0": "who", "ARG1": "him"}),
        ("Crews will not return.", "return", {"ARGM-MOD": "will", "ARGM-NEG": "not"}),
    ],
)
def test_roles_are_more_than_renamed_relations(parsed, text, verb, roles):
    assert frames(parsed(text))[verb].items() >= roles.items()


def test_no_verb_gives_no_frame_but_a_tree(parsed):
    sentence = parsed("Chaos in the capital.").sentence(0)
    assert (sentence.frames, sentence.tokens[0].relation) == ((), "ROOT")


def test_a_verb_with_a_prefix_has_one_frame(parsed):
    found = frames(parsed("The council re-introduced the levy in March."))
    assert found == {"introduced": {"ARG0": "The council", "ARG1": "the levy", "ARGM-TMP": "in March", "main": True}}


def test_spans_keep_their_words_after_prefixes_in_earlier_sentences(parsed):
    corpus = parsed("Voters re-elected the mayor. Her deputy said that the firm will re-open the co-owned mine.")
    sentence = corpus.sentence(1)
    opening = next(frame for frame in sentence.frames if sentence.tokens[frame.predicate].text == "open")
    assert [sentence.span(each.start, each.end) for each in opening.arguments] == [
        "the firm",
        "will",
        "the co-owned mine",
    ]


def test_a_doubtful_span_counts_towards_the_main_frame_by_its_chance():
    frame, start, end = np.array([(0, 0, 2), (0, 3, 13), (1, 3, 7), (1, 3, 9), (1, 10, 13)]).T
    chances = np.zeros((5, len(ROLES)))
    chances[:, ROLES["ARG1"]] = 1, 0.3, 0.75, 0.5, 0
    candidates = SimpleNamespace(predicates=np.array([2, 9]), frame=frame, start=start, end=end)
    is_word = np.arange(13) != 8
    assert expected_coverage(candidates, chances, is_word) == pytest.approx([2 + 0.3 * 9, 4 + 0.5])


def test_a_sentence_is_read_the_same_beside_longer_and_shorter_ones():
    trees = parser_for(ensure_model()).parse(["Crews left.", REPORT, "Go!", PLAIN])
    inputs = inputs_of(trees, find_candidates(trees))
    together = token_states(weights(), inputs, inputs.vectors)
    for start, end in pairwise(trees.offsets):
        own = slice(start, end)
        alone = dataclasses.replace(
            inputs,
            head=inputs.head[own] - start,
            offsets=np.array([0, end - start]),
            token_features=inputs.token_features[own],
        )
        assert token_states(weights(), alone, inputs.vectors[own]) == pytest.approx(together[own], abs=1e-3)


def test_the_lstms_read_each_sentence_from_its_two_ends():
    orders, counts = Inputs.readings.func(SimpleNamespace(offsets=np.array([0, 2, 5])))
    assert (orders.tolist(), counts.tolist()) == ([[2, 0, 3, 1, 4], [4, 1, 3, 0, 2]], [2, 2, 1])


def test_a_participle_after_a_comma_is_not_the_main_verb(parsed):
    text = "The crowd filed out of the old stadium at dusk, their banners trailing behind them in the mud."
    assert frames(parsed(text))["filed"]["main"]


def test_frames_are_well_formed(sample):
    corpus = sample.corpus()
    for sentence in map(corpus.sentence, range(len(corpus))):
        assert sum(token.relation == "ROOT" for token in sentence.tokens) == 1
        assert sum(frame.main for frame in sentence.frames) == bool(sentence.frames)
        for frame in sentence.frames:
            assert frame.arguments
            covered = [frame.predicate, *(n for a in frame.arguments for n in range(a.start, a.end))]
            assert len(covered) == len(set(covered))
            assert max(covered) < len(sentence.tokens)


def test_another_model_gets_roles_without_the_parsers_vectors():
    other = dataclasses.replace(ensure_model(), name="en_core_web_md-3.8.0")
    texts = ["Crews closed the road on Friday."]
    corpus = corpus_with([Document("", None, (), "a")], [(split_of(texts, [0], [0]), annotate(other, False, texts))])
    assert frames(corpus)["closed"] == {"ARG0": "Crews", "ARG1": "the road", "ARGM-TMP": "on Friday", "main": True}


def test_new_weights_come_with_a_new_cache_revision():
    names = ("roles.npz", "kinds.npz", "vectors.npz", "verbs.tsv.gz", "supersenses.tsv.gz", "irregular.tsv.gz")
    digest = hashlib.sha256(b"".join((resources.FOLDER / name).read_bytes() for name in names)).hexdigest()
    assert REVISION.endswith(digest[:8])
