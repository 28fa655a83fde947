"""An order that reads naturally: the main event first, then by date, and nothing before its introduction."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from engine.arrays import Floats
from engine.language.corpus import Corpus
from engine.scoring.concepts.inventory import WORD, inventory
from engine.selection import vocabulary as words
from engine.selection.forms import Form
from engine.selection.order import source_order
from engine.selection.repeats import main_verb

OPENING = "the main event"
_NEARLY_AS_GOOD = 0.75
_VERB_WEIGHT = 6


def _prominence(corpus: Corpus, form: Form, worth: Floats) -> float:
    """The main event holds the weightiest concepts, and tends to open its article."""
    weights = np.sort(worth[np.unique(form.concepts), 0])[::-1]
    is_dated = not words.DAYS.isdisjoint(re.findall(r"\w+", corpus.texts[form.pick.index].lower()))
    # Its verb is the one that the articles share: "the dam collapsed", not "shares fell since it collapsed".
    verb = np.flatnonzero(corpus.memo(inventory)[WORD].keys == main_verb(corpus, form.pick.index))
    mass = weights[:15].sum() + _VERB_WEIGHT * worth[verb, 0].sum()
    return float(mass * (1 + 0.45 / corpus.position[form.pick.index] ** 2 + 0.1 * is_dated))


def with_an_opening(corpus: Corpus, pool: list[list[Form]], worth: Floats) -> list[list[Form]]:
    """Make every sentence need one of the few that state the main event."""
    able = [usable[0] for usable in pool if any(not form.needs for form in usable)]
    prominence = {form.pick.index: _prominence(corpus, form, worth) for form in able}
    least = _NEARLY_AS_GOOD * max(prominence.values())
    openers = {index for index, value in prominence.items() if value >= least}
    return [
        [
            replace(form, gives=form.gives | {OPENING})
            if form.pick.index in openers and not form.needs
            else replace(form, needs=form.needs | {OPENING})
            for form in usable
        ]
        for usable in pool
    ]


def narrative_order(corpus: Corpus, forms: Sequence[Form], worth: Floats) -> list[Form]:
    by_index = {form.pick.index: form for form in forms}
    waiting = [by_index[index] for index in source_order(corpus, list(by_index))]
    main = max(
        [form for form in waiting if not form.needs] or waiting, key=lambda form: _prominence(corpus, form, worth)
    )
    ordered, known = [main], set(main.gives)
    waiting.remove(main)
    while waiting:
        form = next((form for form in waiting if form.needs <= known), waiting[0])
        waiting.remove(form)
        ordered.append(form)
        known |= form.gives
    return ordered
