"""What the network sees of each word, predicate and candidate span, as hashed features."""

import zlib
from array import array
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from sumlens.engine.language.labels import IS_VERB, RELATIONS, TAGS
from sumlens.engine.language.roles.candidates import Candidates
from sumlens.engine.language.trees import Trees
from sumlens.engine.lexicon.stemming import stem
from sumlens.engine.lexicon.tables import supersenses, verb_roles
from sumlens.engine.support.arrays import Bools, Ints, offsets_of

HASH_BITS = 21
_MIX = -0x61C8864680B583EB  # 2^64 / the golden ratio, as a signed number
_SIZES = np.array([1, 2, 3, 4, 6, 9, 14, 22])
_VALENCY = "nsubj nsubjpass dobj ccomp xcomp attr acomp dative agent oprd expl csubj".split()
_VALENCY_BIT = np.zeros(len(RELATIONS), np.int64)
_VALENCY_BIT[[RELATIONS[name] for name in _VALENCY]] = 1 << np.arange(len(_VALENCY))
_HAS_SUBJECT = 3
_FINITE = TAGS.among("MD VBD VBP VBZ")


class Features(NamedTuple):
    frames: Ints  # [frame, template]
    spans: Ints  # [candidate, template]
    anchors: Ints  # [candidate, 5]: the tokens whose vectors stand for it


def _hash(text: str) -> int:
    return zlib.crc32(text.encode())


def _hashes(*texts: str) -> bytes:
    return array("q", map(_hash, texts)).tobytes()


@lru_cache(maxsize=100_000)
def _of_term(term: str) -> bytes:
    senses = (supersenses().get(f"{part}:{term}", "") for part in "nv")
    return _hashes(*senses) + _of_roles(verb_roles().get(term, ",,,,,"))


@cache
def _of_roles(roles: str) -> bytes:
    return _hashes(*roles.split(","))


@lru_cache(maxsize=100_000)
def _lexical(word: str) -> bytes:
    """A word's hashes, packed so that one join makes the array for a whole article."""
    term, lower = stem(word), word.lower()
    return _hashes("0" * min(len(word), 5) if word[0].isdigit() else lower, term or word, lower[-2:]) + _of_term(term)


def _hashed(templates: list[tuple[Ints, ...]], salt: int) -> Ints:
    keys = np.empty((len(templates), len(templates[0][0])), np.int64)
    for number, (first, *others) in enumerate(templates):
        key = first + ((salt + number) << 32)
        for column in others:
            key = key * _MIX + column
        keys[number] = key
    keys *= _MIX
    return (keys.view(np.uint64) >> np.uint64(64 - HASH_BITS)).T.astype(np.int32, order="C")


def _child(trees: Trees, relations: str) -> Ints:
    """Each token's first child by one of these relations, or itself."""
    result = np.arange(len(trees.head))
    children = np.flatnonzero(RELATIONS.among(relations)[trees.relation])[::-1]
    result[trees.head[children]] = children
    return result


def extract(trees: Trees, candidates: Candidates) -> Features:
    lexical = np.frombuffer(b"".join(map(_lexical, trees.words)), np.int64).reshape(len(trees.words), -1)
    word, lemma, suffix, noun_class, verb_class, *roles = np.ascontiguousarray(lexical.T)
    tag, relation, index = trees.tag, trees.relation, np.arange(len(trees.head))
    sense = np.where(IS_VERB[tag], verb_class, noun_class)
    valency = np.zeros(len(index), np.int64)
    np.bitwise_or.at(valency, trees.head, _VALENCY_BIT[relation])

    def neighbour(values: Ints, step: int) -> Ints:
        shifted = values.take(index + step, mode="clip")
        shifted[trees.offsets[:-1] if step < 0 else trees.offsets[1:] - 1] = -1
        return shifted

    def lemma_of_child(relations: str) -> Ints:
        child = _child(trees, relations)
        return np.where(child == index, 0, lemma[child])

    word_before, word_after, tag_before, tag_after = (neighbour(v, step) for v in (word, tag) for step in (-1, 1))
    particle, marker, auxiliary = lemma_of_child("prt"), lemma_of_child("mark"), lemma_of_child("aux")
    perfect = np.zeros(len(index), bool)
    perfect[trees.head[(relation == RELATIONS["aux"]) & (lemma == _hash("have"))]] = True
    perfect |= perfect[trees.head] & (relation == RELATIONS["conj"]) & (valency[trees.head] & 2 == 0)
    passive = (_child(trees, "auxpass") != index) * 2 + ((tag == TAGS["VBN"]) & ~perfect)

    p, governor = candidates.ancestors[:2]
    frames: list[tuple[Ints, ...]] = [
        (lemma[p],), (tag[p], passive[p]), (relation[p],), (relation[p], tag[p], tag[governor]), (valency[p],),
        (verb_class[p],), (lemma[p], particle[p]), (lemma[governor], relation[p]), (auxiliary[p],), (marker[p],),
        (word_before[p],), (tag_before[p],), (tag_after[p],), (suffix[p],), (lemma[p], valency[p]),
        *((role[p],) for role in roles),
    ]  # fmt: skip

    frame, head, start, last = candidates.frame, candidates.head, candidates.start, candidates.end - 1
    verb, top = p[frame], candidates.ancestors[candidates.climb, frame]
    steps = relation[candidates.ancestors[:-1]] * 64 ** np.arange(len(candidates.ancestors) - 1)[:, None]
    upward = np.vstack([np.zeros_like(p), steps.cumsum(0)])[candidates.climb, frame]
    subjects = (valency[candidates.ancestors[:-1]] & _HAS_SUBJECT > 0).cumsum(0)
    nearer_subject = np.vstack([np.zeros_like(p), np.minimum(subjects, 2)])[candidates.climb, frame]
    side = (start > verb).astype(np.int64)
    cut = (candidates.cut * 8 + candidates.climb) * 2 + side
    link = relation[head] * 256 + cut
    voice, content = passive[verb], _child(trees, "pobj pcomp")[head]
    opener = np.where(content != head, lemma[head], np.where(marker[head] != 0, marker[head], auxiliary[head]))
    length = np.searchsorted(_SIZES, last - start + 1)
    distance = np.searchsorted(_SIZES, np.where(side, start - verb, verb - last))
    before, after = candidates.before, candidates.after

    def attachment(token: Ints) -> Ints:
        """Whether the token hangs on the verb, inside the span, or to its left or right."""
        above = trees.head[token]
        return np.where(above == verb, 3, (above >= start).astype(np.int64) + (above > last))

    def count_inside(mask: Bools) -> Ints:
        totals = offsets_of(mask)
        return np.minimum(totals[last + 1] - totals[start], 2)

    spans: list[tuple[Ints, ...]] = [
        (cut,), (relation[head], side), (link, voice), (upward, cut), (upward, link), (nearer_subject, cut),
        (tag[head],), (lemma[head],), (lemma[content],), (tag[content],), (sense[content],), (opener,),
        (word[start],), (tag[start],), (word[last],), (tag[last],), (word_before[start],), (tag_before[start],),
        (word_after[last],), (tag_after[last],), (length,), (distance, side), (suffix[content],), (valency[head],),
        (lemma[verb], link, voice), (lemma[verb], opener), (opener, sense[content]), (verb_class[verb], opener),
        (np.where(top == verb, 0, lemma[top]), relation[head]), (valency[top], cut), (roles[2][verb], opener),
        (roles[0][verb], link, valency[verb] & 7), (lemma[trees.head[head]], candidates.cut), (particle[head],),
        (candidates.cuts,), (relation[before], attachment(before)), (relation[after], attachment(after)),
        (lemma[after],), (lemma[verb], lemma[after]), (attachment(head), relation[head]),
        (count_inside(_FINITE[tag]), count_inside(tag == TAGS[","])), (count_inside(relation == RELATIONS["cc"]),),
    ]  # fmt: skip
    return Features(_hashed(frames, 1), _hashed(spans, 100), np.stack([head, content, start, last, after], 1))
