"""Trees to frames."""

import numpy as np

from sumlens.engine.language.analysis import SPAN, Records
from sumlens.engine.language.labels import RELATIONS, ROLES
from sumlens.engine.language.roles.candidates import Candidates, find_candidates
from sumlens.engine.language.roles.decoding import decode, expected_coverage
from sumlens.engine.language.roles.network import SCREEN, inputs_of, role_scores, token_states
from sumlens.engine.language.roles.prefixes import without_prefixes
from sumlens.engine.language.roles.weights import weights
from sumlens.engine.language.trees import Trees
from sumlens.engine.lexicon.stemming import stem
from sumlens.engine.support.arrays import Floats, Ints, offsets_of

_HEAD_START = 0.03  # the root's, as a share of the sentence's words; chosen on ewt-dev


def _chances(trees: Trees, candidates: Candidates) -> Floats:
    """[candidate, role]. A candidate that the screen drops has only zeros."""
    net, chances = weights(), np.zeros((len(candidates.frame), len(ROLES)), np.float32)
    if len(chances):
        inputs = inputs_of(trees, candidates)
        net.check(inputs.feature_names)
        if (kept := net.screen(inputs.span_features) > SCREEN).any():
            odds = np.exp(role_scores(net, inputs.only(kept), token_states(net, inputs, inputs.vectors)))
            chances[kept] = odds / odds.sum(1, keepdims=True)
    return chances


def _claims_to_be_main(trees: Trees, candidates: Candidates, chances: Floats, sentences: Ints) -> Floats:
    """SrlSum's main frame leaves the fewest words unlabelled. The root wins a close call."""
    is_word = np.array([bool(stem(word)) for word in trees.words])
    is_root = trees.relation[candidates.predicates] == RELATIONS["ROOT"]
    lengths = np.diff(offsets_of(is_word)[trees.offsets])
    return expected_coverage(candidates, chances, is_word) + _HEAD_START * lengths[sentences] * is_root


def label_roles(trees: Trees) -> tuple[Records, Ints]:
    """The spans of all frames, and how many belong to each sentence."""
    offsets = trees.offsets.tolist()
    trees, boundaries = without_prefixes(trees)
    candidates = find_candidates(trees)
    chances = _chances(trees, candidates)
    sentences = np.searchsorted(trees.offsets, candidates.predicates, "right") - 1
    claims = _claims_to_be_main(trees, candidates, chances, sentences)

    frames = []
    main: dict[int, tuple[float, int]] = {}  # each sentence's best claim; the first verb wins a tie
    for sentence, verb, arguments, claim in zip(
        sentences.tolist(), candidates.predicates.tolist(), decode(trees, candidates, chances), claims.tolist()
    ):
        if arguments:
            frames.append((sentence, verb, sorted(arguments)))
            main[sentence] = max((claim, -verb), main.get(sentence, (claim, -verb)))
    rows, counts, at = [], np.zeros(len(offsets) - 1, np.int64), boundaries.tolist()
    for sentence, verb, arguments in frames:
        base, is_main = offsets[sentence], main[sentence][1] == -verb
        own = at[verb + 1] - 1  # past any prefix
        spans = [(own, own + 1, 0), *((at[start], at[end], role) for start, end, role in arguments)]
        rows += [(own - base, start - base, end - base, role, is_main) for start, end, role in spans]
        counts[sentence] += len(spans)
    return np.array(rows, SPAN), counts
