import pytest

from sumlens.engine.language.glosses import gloss, own_gloss
from sumlens.engine.language.sentence import Argument


@pytest.mark.parametrize(
    ("verb", "particle", "role", "opening", "expected"),
    [
        ("moved", "", "ARG2", "to", "destination"),
        ("Told", "", "ARG2", "us", "hearer"),
        ("rose", "", "ARG2", "5", "amount risen"),
        ("rose", "", "ARG3", "from", "start point"),
        ("charged", "", "ARG2", "with", "role or crime"),
        ("charged", "", "ARG2", "tenants", "buyer"),
        ("’s", "", "ARG2", "late", "comment"),
        ("turned", "down", "ARG3", "from", "start state"),
        ("snorfled", "", "ARG2", "to", None),
    ],
)
def test_a_numbered_role_is_glossed_by_the_verbs_likeliest_sense(verb, particle, role, opening, expected):
    assert own_gloss(verb, particle, role, opening) == expected


def test_other_roles_and_unknown_verbs_keep_the_general_gloss(parsed):
    sentence = parsed("The keeper moved the goats to the barn.").sentence(0)
    (frame,) = sentence.frames
    assert [gloss(sentence, frame, argument) for argument in frame.arguments] == ["who", "what", "destination"]
    assert gloss(sentence, frame, Argument("C-ARG2", 7, 8)) == "destination, continued"
    assert gloss(sentence, frame, Argument("ARG4", 5, 8)) == "end point"
