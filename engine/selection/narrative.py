"""An order that reads naturally: the main event first, then by date, and nothing before its introduction."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from engine.arrays import Floats
from engine.language.corpus import Corpus
from engine.selection import vocabulary as words
from engine.selection.forms import Form
from engine.selection.order import source_order

OPENING = "the main event"
_OPENERS = 5


def _prominence(corpus: Corpus, form: Form, worth: Floats) -> float:
    """The main event holds the weightiest concepts, and tends to open its article."""
    weights = np.sort(worth[np.unique(form.concepts), 0])[::-1]
    is_dated = not words.DAYS.isdisjoint(re.findall(r"\w+", corpus.texts[form.pick.index].lower()))
    return float(weights[:15].sum() * (1 + 0.45 / corpus.position[form.pick.index] ** 2 + 0.1 * is_dated))


def with_an_opening(corpus: Corpus, pool: list[list[Form]], worth: Floats) -> list[list[Form]]:
    """Make every sentence need one of the few that state the main event."""
    able = [usable[0] for usable in pool if any(not form.needs for form in usable)]
    openers = {form.pick.index for form in sorted(able, key=lambda form: -_prominence(corpus, form, worth))[:_OPENERS]}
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
