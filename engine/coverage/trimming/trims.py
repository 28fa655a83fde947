"""Shorter forms of a sentence, each with the chance that it is ungrammatical, untrue or too vague."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod

import numpy as np

from sumlens.engine.coverage.clarity.encoding import token_vectors
from sumlens.engine.coverage.clarity.model import ClarityModel, Features, shipped_model
from sumlens.engine.coverage.trimming.phrases import Span, Tree, deletable_spans, without
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.words import TOKEN
from sumlens.engine.lexicon.stemming import is_year
from sumlens.engine.selection.selector import Pick
from sumlens.engine.support.arrays import Floats, Ints, logistic
from sumlens.engine.support.progress import checkpoint

_RISKIEST_DELETION = 0.15
_RISKIEST_TRIM = 0.3
_SLIGHT_RISK, _SLIGHT_LENGTH = 0.05, 3  # a slight deletion, such as a weekday's, is made in every form
_CHOICES = 4  # other deletions that are offered one by one
_FEWEST_TOKENS = 5


@dataclass(frozen=True)
class Trim:
    pick: Pick
    risk: float


def describe(tree: Tree, span: Span) -> tuple[list[str], Features, list[int]]:
    """What the model sees of a deletion: symbols, plain features, and the tokens whose vectors it reads."""
    (start, end), tokens, top = span, tree.tokens, tree.top(span)
    head = tokens[top].head
    before, after = start - 1 - (tree.word(start - 1) == ","), end + (tree.word(end) == ",")
    before, after = max(before, 0), min(after, len(tokens) - 1)
    seen = {"top": top, "head": head, "first": start, "before": before, "after": after}
    roles = (a.role for frame in tree.sentence.frames for a in frame.arguments if (a.start, a.end) == span)
    symbols = [
        *(f"{name} {tree.lower[index]}" for name, index in seen.items()),
        *(f"{name} tag {tokens[index].tag}" for name, index in seen.items()),
        *(f"{name} relation {tokens[index].relation}" for name, index in seen.items()),
        f"role {next(roles, '')}",
        f"kind {tokens[top].relation} {tree.word(start - 1) == ','} {tree.word(end) in (',', '.')}",
    ]
    clause = [tokens[index].tag for index in range(tree.start[head], tree.end[head]) if not start <= index < end]
    features = {
        "length": np.log(end - start) / 2,
        "share": (end - start) / len(tokens),
        "opens the sentence": start == 0,
        "before its head": top < head,
        "straight after its head": start == head + 1,
        "a whole phrase": (tree.start[top], tree.end[top]) == span,
        "asserted": tree.is_asserted(head),
        "of saying": tree.says(head),
        "of a source": tree.is_source(head),
        "limited": tree.is_limited(span),
        "has a name": any(token.tag.startswith("NNP") for token in tokens[start:end]),
        "has a number": any(token.tag == "CD" for token in tokens[start:end]),
        "has a year": any(map(is_year, tree.lower[start:end])),
        "has a comma": "," in tree.lower[start:end],
        "near an “and”": any(token.tag == "CC" for token in tokens[start : end + 2]),
        "its head has an object": any(t.head == head and t.relation in ("dobj", "ccomp", "attr") for t in tokens),
        "its head has a number": "CD" in clause,
        "its head has a ranking": "JJS" in clause or "RBS" in clause,
        "what its head keeps": np.log1p(len(clause)) / 2,
    }
    return symbols, features, list(seen.values())


def vectors_at(tree: Tree, seen: list[int], vectors: Ints, model: ClarityModel) -> Floats:
    """The parser's tokens are not quite the encoder's."""
    starts = [match.start() for match in TOKEN.finditer(tree.sentence.text)]
    return model.whitened(vectors[np.searchsorted(starts, [tree.tokens[i].start for i in seen], "right") - 1]).ravel()


def risks_of(tree: Tree, vectors: Ints | None) -> dict[Span, float]:
    model, spans = shipped_model(), deletable_spans(tree)
    if not spans:
        return {}
    symbols, features, seen = zip(*(describe(tree, span) for span in spans))
    columns = {name: [own[name] for own in features] for name in features[0]}
    scores = model.deletions(
        np.array([model.numbered("symbols", own) for own in symbols]),
        model.inputs("spans", {**columns, "encoded": vectors is not None}),
        np.zeros((len(spans), len(model.arrays["edges"])), np.float32)
        if vectors is None
        else np.array([vectors_at(tree, own, vectors, model) for own in seen]),
    )
    return dict(zip(spans, logistic(scores).tolist()))


def _apart(spans: Sequence[Span]) -> tuple[Span, ...]:
    """Of two that overlap or touch, the earlier in the list stays: each was judged with its neighbours in place."""
    kept: list[Span] = []
    for start, end in spans:
        if all(end < other[0] or other[1] < start for other in kept):
            kept.append((start, end))
    return tuple(sorted(kept))


def _trims(index: int, tree: Tree, risks: dict[Span, float]) -> list[Trim]:
    def is_slight(span: Span) -> bool:
        is_phrase = any(token.tag in ("NN", "NNS", "CD") for token in tree.tokens[slice(*span)])
        return risks[span] < _SLIGHT_RISK and span[1] - span[0] <= _SLIGHT_LENGTH and not is_phrase

    safe = [span for span, risk in risks.items() if risk < _RISKIEST_DELETION]
    safe.sort(key=lambda span: (risks[span] + 0.02) / (span[1] - span[0]))
    slight, others = [span for span in safe if is_slight(span)], [span for span in safe if not is_slight(span)]
    found: dict[str, Trim] = {}
    for chosen in ([], *([span] for span in others[:_CHOICES]), others[:2], others[:3], others):
        spans = _apart([*chosen, *slight])
        risk = 1 - prod(1 - risks[span] for span in spans)
        if spans and risk < _RISKIEST_TRIM and len(tree.tokens) - sum(b - a for a, b in spans) >= _FEWEST_TOKENS:
            pick = Pick(index, *without(tree, spans))
            found.setdefault(pick.text, Trim(pick, round(risk, 3)))
    return sorted(found.values(), key=lambda trim: -len(trim.pick.text))


def trees_of(corpus: Corpus, sentences: list[int]) -> list[Tree]:
    return [Tree(each, corpus.quoted(index)) for each, index in zip(corpus.parse_alone(sentences), sentences)]


def _remembered(corpus: Corpus) -> dict[int, list[Trim]]:
    return {}


def trims(corpus: Corpus, sentences: Sequence[int]) -> list[list[Trim]]:
    """For each sentence, up to eight, from light to heavy. The whole sentence is not among them."""
    known = corpus.memo(_remembered)
    if missing := sorted({int(index) for index in sentences} - known.keys()):
        vectors = token_vectors(corpus, missing)
        for number, (index, tree) in enumerate(zip(missing, trees_of(corpus, missing))):
            checkpoint()
            known[index] = _trims(index, tree, risks_of(tree, vectors[number] if vectors else None))
    return [list(known[index]) for index in sentences]
