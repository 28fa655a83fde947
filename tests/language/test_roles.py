import dataclasses
import hashlib

import pytest

from sumlens import resources
from sumlens.engine.language.analyser import REVISION
from sumlens.engine.language.annotator import annotate
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.model import ensure_model
from sumlens.engine.reading.document import Document

MITCH = "Hurricane Mitch cut through the Honduran coast like a rip saw on Friday."
QIN = (
    "Qin said a civil affairs official in the Hubei provincial capital of Wuhan accused him of engaging in illegal "
    "activities."
)


def frames(corpus):
    sentence = corpus.sentence(0)
    return {
        sentence.tokens[frame.predicate].text: {a.role: sentence.span(a.start, a.end) for a in frame.arguments}
        | {"main": frame.main}
        for frame in sentence.frames
    }


def test_table_1_of_the_paper(parsed):
    cut = frames(parsed(MITCH))["cut"]
    assert (cut["ARG0"], cut["ARGM-TMP"], cut["main"]) == ("Hurricane Mitch", "on Friday", True)


def test_table_2_of_the_paper(parsed):
    found = frames(parsed(QIN))
    assert found["said"] == {"ARG0": "Qin", "ARG1": QIN.removeprefix("Qin said ")[:-1], "main": True}
    assert (found["accused"]["ARG1"], found["accused"]["ARG2"]) == ("him", "of engaging in illegal activities")
    assert not found["accused"]["main"]
    assert not found["engaging"]["main"]


@pytest.mark.parametrize(
    ("text", "verb", "roles"),
    [
        ("The bridge is unsafe.", "is", {"ARG1": "The bridge", "ARG2": "unsafe"}),
        ("The town was flooded by the river.", "flooded", {"ARG1": "The town", "ARG0": "by the river"}),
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


def test_frames_are_well_formed(sample):
    corpus = sample.corpus()
    for sentence in map(corpus.sentence, range(len(corpus))):
        assert sum(token.relation == "ROOT" for token in sentence.tokens) == 1
        assert sum(frame.main for frame in sentence.frames) == bool(sentence.frames)
        for frame in sentence.frames:
            covered = [frame.predicate, *(n for a in frame.arguments for n in range(a.start, a.end))]
            assert len(covered) == len(set(covered))
            assert max(covered) < len(sentence.tokens)


def test_another_model_gets_roles_without_the_parsers_vectors():
    other = dataclasses.replace(ensure_model(), name="en_core_web_md-3.8.0")
    corpus = Corpus([Document("", None, (), "a")], [annotate(other, False, ["Crews closed the road on Friday."])])
    assert frames(corpus)["closed"] == {"ARG0": "Crews", "ARG1": "the road", "ARGM-TMP": "on Friday", "main": True}


def test_new_weights_come_with_a_new_cache_revision():
    names = ("roles.npz", "vectors.npz", "verbs.tsv.gz", "supersenses.tsv.gz", "irregular.tsv.gz")
    digest = hashlib.sha256(b"".join((resources.FOLDER / name).read_bytes() for name in names)).hexdigest()
    assert REVISION.endswith(digest[:8])
