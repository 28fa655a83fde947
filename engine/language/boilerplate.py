"""Sentences that recur across articles because of the publisher, not the news."""

from collections import Counter, defaultdict

import numpy as np

from sumlens.engine.language.tokens import Words
from sumlens.engine.support.arrays import Bools, Ints, offsets_of

_EDGE = 3  # sentences from either end of an article
_SAMPLE = 12  # articles to look at for one sentence
_LEAST_OWN = 1 / 3  # an article with less text of its own is a copy, and what is left of it shows no subject


def find_boilerplate(texts: list[str], document: Ints, starts: Ints, tokens: Words, main_text: Bools) -> Bools:
    """Wires repeat real background too. That shares its words with the text around it, and boilerplate does not.

    Only the sentences that pass for `main_text` on their own are looked at.
    """
    places, uses = defaultdict(list), Counter(texts)
    for index in np.flatnonzero(main_text).tolist():
        if uses[texts[index]] > 1:
            places[texts[index]].append(index)
    groups = [group for group in places.values() if len(group) > 1 and document[group[0]] != document[group[-1]]]
    in_main_text, before = main_text.copy(), offsets_of(main_text)
    articles = len(np.unique(document[main_text]))
    for group in groups:
        in_main_text[group] = False
    terms_of: dict[int, set[int]] = {}

    def main_terms(number: int) -> set[int]:
        if number not in terms_of:
            span = slice(tokens.offsets[starts[number]], tokens.offsets[starts[number + 1]])
            is_own = in_main_text[tokens.sentence[span]]
            is_a_copy = is_own.sum() < _LEAST_OWN * main_text[tokens.sentence[span]].sum()
            terms_of[number] = set() if is_a_copy else set(tokens.term[span][tokens.content[span] & is_own].tolist())
        return terms_of[number]

    def is_foreign(group: list[int]) -> bool:
        span = slice(tokens.offsets[group[0]], tokens.offsets[group[0] + 1])
        terms = set(tokens.term[span][tokens.content[span]].tolist())
        sample = [(index, int(document[index])) for index in group[:_SAMPLE]]
        at_edge = all(
            min(before[index] - before[starts[n]], before[starts[n + 1]] - before[index + 1]) < _EDGE
            for index, n in sample
        )
        if not terms or not (at_edge or len(group) > 2):
            return False
        shares = [len(terms & own) / len(terms) for _, number in sample if (own := main_terms(number))]
        widespread = len(group) > max(2, articles / 2)
        return len(shares) > 1 and sum(shares) / len(shares) < (0.4 if at_edge and widespread else 0.15)

    found = np.zeros(len(texts), bool)
    for group in groups:
        found[group] = is_foreign(group)
    return found
