"""The deletions that leave a sentence true and grammatical."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

import numpy as np

from sumlens.engine.coverage import prices
from sumlens.engine.coverage.clarity import word_lists as words
from sumlens.engine.coverage.clarity.cues import SpanCues, span_cues
from sumlens.engine.coverage.clarity.model import GRAMMAR, MEANING, VAGUE, ClarityModel
from sumlens.engine.coverage.clarity.verdicts import Verdict
from sumlens.engine.coverage.trimming import adjuncts, modifiers
from sumlens.engine.coverage.trimming.phrasing import Span, Tree
from sumlens.engine.language.sentence import Sentence
from sumlens.engine.language.sentences import count_words
from sumlens.engine.selection.selector import CharacterRanges
from sumlens.engine.support.arrays import Floats, logistic

_PROTECTED = words.NEGATIONS | words.CONDITIONS | words.HEDGES | words.SAYING
_FINDERS = (
    *(adjuncts.links, adjuncts.days, adjuncts.asides, adjuncts.set_off_adjuncts, adjuncts.role_adjuncts),
    *(modifiers.circumstances, modifiers.flourishes, modifiers.joiners, modifiers.extra_clauses),
)
_COMPLEMENTS = ("ccomp", "xcomp", "dobj")
_MOST_HARM, _MOST_VAGUENESS = 0.12, 0.12  # chances
_SLACK, _CLEAR_GAIN = 0.2, 0.3  # for each word deleted; one that loses a little may still make room


class Deletion(NamedTuple):
    span: Span
    words: int
    risk: float  # that it leaves the sentence ungrammatical, untrue or vague
    relief: float  # the doubt that goes with it


def _is_what_was_said(tree: Tree, span: Span) -> bool:
    """The parser can take the report in "Because of rain, the match was put off, Lee said" for an adjunct."""
    inside = range(*span)
    verbs = {t.head for t in tree.tokens[slice(*span)] if t.relation == "advcl" and tree.lower[t.head] in words.SAYING}
    reporting = {t.head for i, t in enumerate(tree.tokens) if i not in inside and t.relation in _COMPLEMENTS}
    return bool(verbs - reporting)


def _joins_two_nouns(tree: Tree, span: Span) -> bool:
    """In "two doctors, including Lee, three nurses and a clerk", one of the commas belongs to the list."""
    start, end = span
    is_set_off = tree.word(start) == tree.word(end - 1) == ","
    return (
        is_set_off and tree.tokens[start - 1].tag[:2] == "NN" and tree.tokens[end].tag[:2] in ("CD", "DT", "NN", "JJ")
    )


def _is_safe(tree: Tree, span: Span) -> bool:
    start, end = span
    if any(tree.quoted[start:end]) or not _PROTECTED.isdisjoint(tree.lower[start:end]):
        return False
    if any(token.tag in ("``", "''") or token.text in ("'", "‘") for token in tree.tokens[start:end]):
        return False
    if end - start > 2 and not words.CONCESSIONS.isdisjoint(tree.lower[start:end]):
        return False  # what is left would be one side of the matter
    if start == 0 and not words.DEMONSTRATIVES.isdisjoint(tree.lower[:end]):
        return False  # "After that vote," shows that the rest leans on the sentence before
    last_word = next((token for token in tree.tokens[start:end][::-1] if token.relation != "punct"), tree.tokens[start])
    if start and "CC" in (tree.tokens[start - 1].tag, last_word.tag):
        return False  # it would leave half of an "and"
    if tree.lower[start:end].count("(") != tree.lower[start:end].count(")") or end >= len(tree.tokens):
        return False
    if _is_what_was_said(tree, span) or _joins_two_nouns(tree, span):
        return False
    # Nothing that stays may depend on what goes, and the deletion must fall between words.
    orphans = any(
        start <= token.head < end and token.relation != "punct" and not start <= index < end
        for index, token in enumerate(tree.tokens)
    )
    inside_word = any(
        edge > 0 and tree.tokens[edge - 1].end == tree.tokens[edge].start and tree.word(edge) not in (",", ".")
        for edge in span
    )
    return not (orphans or inside_word or any(token.relation == "ROOT" for token in tree.tokens[start:end]))


def deletable_spans(tree: Tree) -> dict[Span, int]:
    """The spans that the rules let go, each with the number of its kind."""
    found: dict[Span, int] = {}
    for kind, find in enumerate(_FINDERS):
        for span in find(tree):
            if span and span not in found and _is_safe(tree, span):
                found[span] = kind
    return found


def describe(tree: Tree, spans: dict[Span, int]) -> SpanCues:
    """What the clarity model needs to judge these deletions."""
    tops, verbs = [], []
    for start, end in spans:
        inside = [index for index in range(start, end) if tree.tokens[index].relation != "punct"] or [start]
        top = max(inside, key=lambda index: tree.end[index] - tree.start[index])
        tops.append(top)
        verbs.append(next((above for above in tree.ancestors(top) if tree.tokens[above].tag.startswith("VB")), top))
    starts, ends = np.array(list(spans), np.int64).reshape(-1, 2).T
    kinds = np.array(list(spans.values()))
    cues = {
        **{find.__name__: kinds == kind for kind, find in enumerate(_FINDERS)},
        "asserted": np.array([tree.is_asserted(verb) for verb in verbs]),
        "qualified": np.array([tree.is_qualified(span) for span in spans]),
        "has a quantity": np.array([tree.has_quantity(verb, span) for verb, span in zip(verbs, spans)]),
        "comma first": np.array([tree.word(start) == "," for start, _ in spans]),
        "comma last": np.array([tree.word(end - 1) == "," for _, end in spans]),
        "length": np.log(ends - starts),
        "share": (ends - starts) / len(tree.tokens),
    }
    head = np.array([token.head for token in tree.tokens])
    return span_cues(head, starts, ends, np.array(tops, np.int64), cues)


def safe_deletions(tree: Tree, model: ClarityModel, verdict: Verdict) -> list[Deletion]:
    """The deletions that both the rules and the model allow."""
    if not (spans := deletable_spans(tree)):
        return []
    chances = logistic(model.deletions(describe(tree, spans), verdict.states))
    return [
        Deletion(
            span,
            count_words(tree.sentence.span(*span).strip(", ")),
            float(chance.sum()),
            float(verdict.unclear[slice(*span)].sum()),
        )
        for span, chance in zip(spans, chances)
        if chance[GRAMMAR] + chance[MEANING] < _MOST_HARM and chance[VAGUE] < _MOST_VAGUENESS
    ]


def combinations_of(deletions: Sequence[Deletion], losses: Floats, choices: int) -> list[tuple[Deletion, ...]]:
    """The sets of deletions worth trying. `losses` are in words' worth.

    Short deletions that clearly pay go all together, which keeps the sets few. Of the rest, the `choices`
    that pay best are tried every way.
    """
    gain = {
        deletion: deletion.words - loss + prices.DOUBT * deletion.relief - prices.RISK * deletion.risk
        for deletion, loss in zip(deletions, losses)
    }
    paying = sorted(
        (deletion for deletion in deletions if gain[deletion] > -_SLACK * deletion.words),
        key=lambda deletion: -gain[deletion],
    )
    sure = [deletion for deletion in paying if deletion.words <= 2 and gain[deletion] > _CLEAR_GAIN * deletion.words]
    free = [deletion for deletion in paying if deletion not in sure][:choices]
    found: dict[tuple[Deletion, ...], None] = {}
    for group in (group for size in range(len(free) + 1) for group in combinations(free, size)):
        together: list[Deletion] = []
        for deletion in (*group, *sure):
            if all(deletion.span[1] <= other.span[0] or other.span[1] <= deletion.span[0] for other in together):
                together.append(deletion)
        found[tuple(sorted(together))] = None
    return [together for together in found if together]


def with_stranded_commas(sentence: Sentence, spans: Sequence[Span]) -> list[Span]:
    """The spans, with any comma that they would leave alone between a subject and its verb: "Lee, said"."""
    tokens, deleted = sentence.tokens, {index for span in spans for index in range(*span)}
    between = (
        [index for index in range(subject, token.head) if tokens[index].text == "," and index not in deleted]
        for subject, token in enumerate(tokens)
        if token.relation.startswith("nsubj")
    )
    stranded = {commas[0] for commas in between if len(commas) == 1}
    return [(start, end + (end in stranded and tokens[start].text == ",")) for start, end in spans]


def without(sentence: Sentence, spans: Sequence[Span]) -> tuple[str, CharacterRanges]:
    """The trimmed text, and the characters that were deleted."""
    tokens, deleted, text, cursor = sentence.tokens, [], "", 0
    for start, end in spans:
        at_front = not text and cursor == tokens[start].start
        first, last = (cursor, tokens[end].start) if at_front else (tokens[start - 1].end, tokens[end - 1].end)
        text += sentence.text[cursor:first]
        deleted.append((first, last))
        cursor = last
    text += sentence.text[cursor:]
    if spans[0][0] == 0 and text.split()[0].islower():
        text = text[0].upper() + text[1:]
    return text, tuple(deleted)
