"""Trees to frames."""

import numpy as np

from sumlens.engine.language.analysis import SPAN, Records
from sumlens.engine.language.labels import RELATIONS, ROLES
from sumlens.engine.language.roles.candidates import find_candidates, is_certain_predicate
from sumlens.engine.language.roles.decoding import decode
from sumlens.engine.language.roles.network import SCREEN, forward, inputs_of
from sumlens.engine.language.roles.weights import weights
from sumlens.engine.language.trees import Trees
from sumlens.engine.lexicon.stemming import stem
from sumlens.engine.support.arrays import Ints, offsets_of


def label_roles(trees: Trees) -> tuple[Records, Ints]:
    """The spans of all frames, and how many belong to each sentence."""
    candidates, net = find_candidates(trees), weights()
    chances = np.zeros((len(candidates.frame), len(ROLES)), np.float32)
    if len(chances):
        inputs = inputs_of(trees, candidates)
        net.check(inputs.feature_names)
        if (kept := net.screen(inputs.span_features) > SCREEN).any():
            odds = np.exp(forward(net, inputs.only(kept), inputs.vectors))
            chances[kept] = odds / odds.sum(1, keepdims=True)

    certain, offsets = is_certain_predicate(trees), trees.offsets.tolist()
    words_before = offsets_of([bool(stem(word)) for word in trees.words]).tolist()
    sentences = np.searchsorted(trees.offsets, candidates.predicates, "right") - 1
    frames = []
    main: dict[int, tuple[int, bool, int]] = {}
    for sentence, verb, arguments in zip(
        sentences.tolist(), candidates.predicates.tolist(), decode(candidates, chances)
    ):
        if arguments or certain[verb]:
            frames.append((sentence, verb, [(verb, verb + 1, 0), *sorted(arguments)]))
            # SrlSum's main frame leaves the fewest words unlabelled. The root wins a tie, then the first.
            labelled = sum(words_before[end] - words_before[start] for start, end, _ in arguments)
            claim = labelled, trees.relation[verb] == RELATIONS["ROOT"], -verb
            main[sentence] = max(claim, main.get(sentence, claim))
    rows, counts = [], np.zeros(len(offsets) - 1, np.int64)
    for sentence, verb, spans in frames:
        base, is_main = offsets[sentence], main[sentence][2] == -verb
        rows += [(verb - base, start - base, end - base, role, is_main) for start, end, role in spans]
        counts[sentence] += len(spans)
    return np.array(rows, SPAN), counts
