"""Sentences that recur across articles because of the publisher, not the story."""

import re
from collections import defaultdict

import numpy as np

from sumlens.engine.language.tokens import Tokens
from sumlens.engine.support.arrays import Bools, Ints

_APPEAL = re.compile(
    r"^\W*(?:please )?(?:subscribe|sign up|click|follow us|share this|read more|support our|download our|contact us"
    r"|copyright|©|this (?:article|story|site|website|material|content)|we use cookies)|all rights reserved"
    r"|\bour (?:\w+ ){0,2}(?:newsletter|journalism|privacy policy|app)\b|contributed (?:reporting|to this)",
    re.IGNORECASE,
)
_EDGE = 3  # sentences from either end of an article
_SAMPLE = 12  # articles to look at for one sentence


def find_boilerplate(texts: list[str], document: Ints, starts: Ints, tokens: Tokens) -> Bools:
    """Wire stories repeat real background too. That shares its words with the story around it; boilerplate does not."""
    places = defaultdict(list)
    for index, text in enumerate(texts):
        places[text].append(index)
    groups = [group for group in places.values() if len(group) > 1 and document[group[0]] != document[group[-1]]]
    in_story = np.ones(len(texts), bool)
    for group in groups:
        in_story[group] = False
    stories: dict[int, set[int]] = {}

    def story_terms(number: int) -> set[int]:
        if number not in stories:
            span = slice(tokens.offsets[starts[number]], tokens.offsets[starts[number + 1]])
            stories[number] = set(tokens.term[span][tokens.content[span] & in_story[tokens.sentence[span]]].tolist())
        return stories[number]

    def is_foreign(group: list[int]) -> bool:
        span = slice(tokens.offsets[group[0]], tokens.offsets[group[0] + 1])
        terms = set(tokens.term[span][tokens.content[span]].tolist())
        sample = [(index, int(document[index])) for index in group[:_SAMPLE]]
        at_edge = all(min(index - starts[n], starts[n + 1] - 1 - index) < _EDGE for index, n in sample)
        if not terms or not (at_edge or len(group) > 2):
            return False
        shares = [len(terms & story) / len(terms) for _, number in sample if (story := story_terms(number))]
        widespread = len(group) > max(2, (len(starts) - 1) / 2)
        return len(shares) > 1 and sum(shares) / len(shares) < (0.4 if at_edge and widespread else 0.15)

    found = np.zeros(len(texts), bool)
    for group in groups:
        found[group] = bool(_APPEAL.search(texts[group[0]])) or is_foreign(group)
    return found if not found.all() else ~found
