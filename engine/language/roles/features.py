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
Templates = dict[str, tuple[Ints, ...]]  # by name: the columns that are hashed together


class Features(NamedTuple):
    names: list[str]  # of the templates, in the order of the three tables
    tokens: Ints  # [token, template]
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


def _hashed(templates: Templates, salt: int) -> Ints:
    keys = np.empty((len(templates), len(next(iter(templates.values()))[0])), np.int64)
    for number, (first, *others) in enumerate(templates.values()):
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

    tokens: Templates = {
        "token's word": (word,),
        "token's suffix": (suffix,),
        "token's tag, voice": (tag, passive),
        "token's relation, side": (relation, np.sign(trees.head - index)),
        "token's sense": (sense,),
    }

    p, governor = candidates.ancestors[:2]
    frames: Templates = {
        "verb": (lemma[p],),
        "verb's tag, voice": (tag[p], passive[p]),
        "verb's relation": (relation[p],),
        "verb's relation, tag, governor's tag": (relation[p], tag[p], tag[governor]),
        "valency": (valency[p],),
        "verb class": (verb_class[p],),
        "verb, particle": (lemma[p], particle[p]),
        "governor, verb's relation": (lemma[governor], relation[p]),
        "auxiliary": (auxiliary[p],),
        "marker": (marker[p],),
        "word before the verb": (word_before[p],),
        "tag before the verb": (tag_before[p],),
        "tag after the verb": (tag_after[p],),
        "verb's suffix": (suffix[p],),
        "verb, valency": (lemma[p], valency[p]),
        **{f"role {number}": (role[p],) for number, role in enumerate(roles)},
    }

    frame, head, start, last = candidates.frame, candidates.head, candidates.start, candidates.end - 1
    verb, top = p[frame], candidates.ancestors[candidates.climb, frame]
    steps = relation[candidates.ancestors[:-1]] * 64 ** np.arange(len(candidates.ancestors) - 1)[:, None]
    upward = np.vstack([np.zeros_like(p), steps.cumsum(0)])[candidates.climb, frame]
    subjects = (valency[candidates.ancestors[:-1]] & _HAS_SUBJECT > 0).cumsum(0)
    nearer_subject = np.vstack([np.zeros_like(p), np.minimum(subjects, 2)])[candidates.climb, frame]
    side = (start > verb).astype(np.int64)
    shape = (candidates.shape * 8 + candidates.climb) * 2 + side
    link = relation[head] * 256 + shape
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

    spans: Templates = {
        "shape": (shape,),
        "relation, side": (relation[head], side),
        "link, voice": (link, voice),
        "path, shape": (upward, shape),
        "path, link": (upward, link),
        "nearer subject, shape": (nearer_subject, shape),
        "head's tag": (tag[head],),
        "head": (lemma[head],),
        "content word": (lemma[content],),
        "content word's tag": (tag[content],),
        "sense": (sense[content],),
        "opener": (opener,),
        "first word": (word[start],),
        "first tag": (tag[start],),
        "last word": (word[last],),
        "last tag": (tag[last],),
        "word before": (word_before[start],),
        "tag before": (tag_before[start],),
        "word after": (word_after[last],),
        "tag after": (tag_after[last],),
        "length": (length,),
        "distance, side": (distance, side),
        "suffix": (suffix[content],),
        "head's valency": (valency[head],),
        "verb, link, voice": (lemma[verb], link, voice),
        "verb, opener": (lemma[verb], opener),
        "opener, sense": (opener, sense[content]),
        "verb class, opener": (verb_class[verb], opener),
        "top, relation": (np.where(top == verb, 0, lemma[top]), relation[head]),
        "top's valency, shape": (valency[top], shape),
        "role 2, opener": (roles[2][verb], opener),
        "role 0, link, valency": (roles[0][verb], link, valency[verb] & 7),
        "head's head, shape": (lemma[trees.head[head]], candidates.shape),
        "head's particle": (particle[head],),
        "all shapes": (candidates.shapes,),
        "attachment before": (relation[before], attachment(before)),
        "attachment after": (relation[after], attachment(after)),
        "next lemma": (lemma[after],),
        "verb, next lemma": (lemma[verb], lemma[after]),
        "head's attachment": (attachment(head), relation[head]),
        "finite verbs, commas": (count_inside(_FINITE[tag]), count_inside(tag == TAGS[","])),
        "conjunctions": (count_inside(relation == RELATIONS["cc"]),),
    }
    anchors = np.stack([head, content, start, last, after], 1)
    return Features([*tokens, *frames, *spans], _hashed(tokens, 200), _hashed(frames, 1), _hashed(spans, 100), anchors)
