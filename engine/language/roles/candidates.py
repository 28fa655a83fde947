"""The predicates in some trees, and the spans that might be their arguments."""

from dataclasses import dataclass

import numpy as np

from sumlens.engine.language.labels import IS_NOUN, IS_VERB, RELATIONS, TAGS
from sumlens.engine.language.trees import Trees
from sumlens.engine.support.arrays import Bools, Ints, offsets_of, ranges

CLIMB = 5  # ancestors of a predicate to look under
_AUXILIARY = RELATIONS.among("aux auxpass")
_SUBJECT = RELATIONS.among("nsubj nsubjpass csubj csubjpass")
_VERBAL_CHILD = RELATIONS.among("nsubj nsubjpass dobj aux auxpass agent prt")
_NO_ARGUMENT = RELATIONS.among("punct det predet case auxpass")
_SHARED_UPWARD = RELATIONS.among("nsubj nsubjpass csubj dobj dative poss attr")
_SHARED_BY_CONJUNCTS = RELATIONS.among("aux neg advmod prep advcl npadvmod ccomp")
_OFTEN_MISATTACHED = RELATIONS.among("prep advcl npadvmod advmod acl relcl")
_OFTEN_OVERRUN = RELATIONS.among("conj appos ccomp cc dep")
_VERB_GROUP = RELATIONS.among("aux auxpass neg advmod")
_CLAUSE = RELATIONS.among("ccomp xcomp advcl")
_MODIFIES_NOUN = RELATIONS.among("relcl acl amod compound nmod")
_JOINS_PREVIOUS = RELATIONS.among("xcomp prep advmod npadvmod ccomp oprd acomp advcl dep")
_PAUSE = TAGS.among(", -LRB- -RRB- . : NFP")
_PUNCTUATION = TAGS.among("'' , -LRB- -RRB- . : HYPH NFP ``")

# A span's shape: how it was taken from the tree.
SUBTREE, BEFORE, AFTER, BASE, TAIL, TRUNCATED, JOINED, INNER_SUBJECT, INNER_REST = range(9)
EXTENDED, TO_PAUSE, TO_END, TO_CLAUSE_END, NEIGHBOUR, FROM_PAUSE = range(9, 15)


@dataclass(frozen=True, eq=False)
class Candidates:
    predicates: Ints
    ancestors: Ints  # [step, frame]: the predicate, its head, and so on; the root repeats
    frame: Ints  # the rest have one entry for each candidate, in order of frame
    head: Ints
    start: Ints
    end: Ints
    shape: Ints
    climb: Ints
    shapes: Ints  # a bit for every way in which the same span was reached
    before: Ints  # the head of the largest phrase that ends where the span starts
    after: Ints  # and of the one that starts where it ends


def _is_certain_predicate(trees: Trees) -> Bools:
    return IS_VERB[trees.tag] & ~_AUXILIARY[trees.relation]


class _Geometry:
    """Children and subtree extents."""

    def __init__(self, trees: Trees) -> None:
        self.index = index = np.arange(len(trees.head))
        dependents = index[trees.head != index]
        self._children = dependents[np.argsort(trees.head[dependents], kind="stable")]
        self._first_child = offsets_of(np.bincount(trees.head[dependents], minlength=len(index)))
        self.start, self.end = index.copy(), index + 1
        token, above = dependents, trees.head[dependents]
        depth = np.zeros(len(index), np.int64)
        while len(token):
            depth[token] += 1
            np.minimum.at(self.start, above, token)
            np.maximum.at(self.end, above, token + 1)
            climbing = trees.head[above] != above
            token, above = token[climbing], trees.head[above[climbing]]
        is_word = ~_PUNCTUATION[trees.tag]
        self.next_word = np.append(np.minimum.accumulate(np.where(is_word, index, len(index))[::-1])[::-1], len(index))
        self.word_end = np.append(0, np.maximum.accumulate(np.where(is_word, index + 1, 0)))
        self._height = np.append(depth * len(index) + index, 0)
        sentence = np.repeat(np.arange(len(trees.offsets) - 1), np.diff(trees.offsets))
        self.first, self.stop = trees.offsets[sentence], trees.offsets[sentence + 1]
        pause = _PAUSE[trees.tag]
        self.next_pause = np.minimum(np.minimum.accumulate(np.where(pause, index, len(index))[::-1])[::-1], self.stop)
        self.last_pause = np.maximum(np.maximum.accumulate(np.where(pause, index, 0)), self.first)
        # The largest phrase on each side of a boundary; deepest first, so that the highest is written last.
        upward = np.argsort(-depth, kind="stable")
        upward = upward[is_word[upward]]
        self.starting = np.minimum(np.arange(len(index) + 1), len(index) - 1)
        self.ending = np.maximum(np.arange(len(index) + 1) - 1, 0)
        self.starting[self.next_word[self.start[upward]]] = upward
        self.ending[self.word_end[self.end[upward]]] = upward

    def highest(self, start: Ints, end: Ints) -> Ints:
        """The token nearest the root in each span."""
        return np.minimum.reduceat(self._height, np.column_stack([start, end]).ravel())[::2] % len(self.index)

    def children(self, tokens: Ints) -> tuple[Ints, Ints]:
        places, owner = ranges(self._first_child[tokens], self._first_child[tokens + 1])
        return self._children[places], owner


class _Collector:
    def __init__(self) -> None:
        self.rows: list[Ints] = []

    def add(self, keep: Bools, frame: Ints, head: Ints, start: Ints, end: Ints, shape: int, climb: int | Ints) -> None:
        rows = np.empty((6, len(keep)), np.int64)
        rows[0], rows[1], rows[2], rows[3], rows[4], rows[5] = frame, head, start, end, shape, climb
        self.rows.append(rows[:, keep])


def _below(trees: Trees, tree: _Geometry, predicates: Ints, found: _Collector) -> None:
    """The predicate's own children, and the ways in which a parser misjudges their extent."""
    relation, start, end = trees.relation, tree.start, tree.end
    child, frame = tree.children(predicates)
    usable = ~_NO_ARGUMENT[relation[child]] & ((relation[child] != RELATIONS["aux"]) | (trees.tag[child] == TAGS["MD"]))
    child, frame = child[usable], frame[usable]
    found.add(np.ones(len(child), bool), frame, child, start[child], end[child], SUBTREE, 0)

    onward = child > predicates[frame]
    found.add(onward, frame, child, start[child], tree.stop[child], TO_END, 0)
    found.add(onward, frame, child, start[child], end[predicates[frame]], TO_CLAUSE_END, 0)
    found.add(onward, frame, child, start[child], np.minimum(tree.next_pause[child], end[child]), TO_PAUSE, 0)
    following = tree.starting[tree.next_word[end[child]]]
    conjunct = tree.starting[tree.next_word[np.minimum(following + 1, len(relation))]]
    following = np.where(relation[following] == RELATIONS["cc"], conjunct, following)
    found.add(onward & (following < tree.stop[child]), frame, child, start[child], end[following], EXTENDED, 0)

    first, second = child[:-1], child[1:]
    adjacent = (frame[:-1] == frame[1:]) & (first > predicates[frame[:-1]]) & _JOINS_PREVIOUS[relation[second]]
    found.add(adjacent, frame[1:], first, start[first], end[second], JOINED, 0)

    inner, owner = tree.children(child)
    outer = child[owner]
    small_clause = _CLAUSE[relation[outer]] & _SUBJECT[relation[inner]] & (start[inner] == start[outer])
    small_clause &= start[inner] == predicates[frame[owner]] + 1
    found.add(small_clause, frame[owner], inner, start[inner], end[inner], INNER_SUBJECT, 0)
    found.add(small_clause, frame[owner], outer, end[inner], end[outer], INNER_REST, 0)

    to_the_right = (child > predicates[frame]) & (relation[child] != RELATIONS["conj"])
    outer, frame = child[to_the_right], frame[to_the_right]
    token = outer
    for _ in range(4):  # down the right edge
        inner, owner = tree.children(token)
        on_edge = (inner > token[owner]) & (tree.word_end[end[inner]] == tree.word_end[end[outer[owner]]])
        on_edge &= relation[inner] != RELATIONS["punct"]
        token, outer, frame = inner[on_edge], outer[owner[on_edge]], frame[owner[on_edge]]
        loose = _OFTEN_MISATTACHED[relation[token]]
        loose &= ~np.array([trees.words[t] == "of" for t in token.tolist()], bool)
        found.add(loose, frame, token, start[token], end[token], TAIL, 0)
        stop = start[token] - (relation[start[token] - 1] == RELATIONS["cc"])
        found.add(loose | _OFTEN_OVERRUN[relation[token]], frame, outer, start[outer], stop, TRUNCATED, 0)


def _above(trees: Trees, tree: _Geometry, ancestors: Ints, found: _Collector) -> None:
    """Shared subjects, the nouns that clauses modify, and quotations around the verb of saying."""
    relation, start, end = trees.relation, tree.start, tree.end
    step, frame = np.nonzero(ancestors[1:] != ancestors[:-1])
    path, top, climb = ancestors[step, frame], ancestors[step + 1, frame], step + 1

    child, owner = tree.children(top)
    kind, came_by = relation[child], relation[path[owner]]
    coordinated = (came_by == RELATIONS["conj"]) & (relation[ancestors[0, frame[owner]]] == RELATIONS["conj"])
    shared = _SHARED_UPWARD[kind] | (_SHARED_BY_CONJUNCTS[kind] & coordinated & (child < top[owner]))
    shared |= (climb[owner] == 1) & _OFTEN_MISATTACHED[kind] & (child > path[owner])
    found.add(shared & (child != path[owner]), frame[owner], child, start[child], end[child], SUBTREE, climb[owner])

    nominal = _MODIFIES_NOUN[relation[path]] | (IS_NOUN[trees.tag[top]] & (climb == 1))
    around = nominal | ((climb == 1) & ~_CLAUSE[relation[path]] & (relation[path] != RELATIONS["conj"]))
    around |= (climb == 1) & (relation[path] == RELATIONS["ccomp"]) & (path < top)
    found.add(around & (~nominal | (top < path)), frame, top, start[top], start[path], BEFORE, climb)
    found.add(around & (~nominal | (top > path)), frame, top, end[path], end[top], AFTER, climb)
    found.add(nominal, frame, top, np.where(top < path, start[top], end[path]), top + 1, BASE, climb)
    # A clause is often hung on the nearest noun when it belongs to the whole phrase.
    wider = (climb > 1) & IS_NOUN[trees.tag[top]] & _MODIFIES_NOUN[relation[ancestors[0, frame]]]
    found.add(wider, frame, top, start[top], start[ancestors[0, frame]], BEFORE, climb)

    child, owner = tree.children(ancestors[0])  # what the parser took for a conjunct's own object
    conjunct = (relation[child] == RELATIONS["conj"]) & (child <= ancestors[0, owner] + 3)
    inner, place = tree.children(child[conjunct])
    keep = (inner > child[conjunct][place]) & ~_NO_ARGUMENT[relation[inner]]
    found.add(keep, owner[conjunct][place], inner, start[inner], end[inner], INNER_SUBJECT, 1)


def _beside(trees: Trees, tree: _Geometry, predicates: Ints, found: _Collector) -> None:
    """Spans that word order suggests, for where the parse is wrong."""
    frame, first, stop = np.arange(len(predicates)), tree.first[predicates], tree.stop[predicates]
    unknown = np.full(len(predicates), -1)  # the head is found once the span is trimmed
    start = tree.next_word[predicates + 1]
    room, token = start < stop, np.minimum(start, stop - 1)
    found.add(room, frame, unknown, start, stop, TO_END, 1)
    found.add(room, frame, unknown, start, tree.end[predicates], TO_CLAUSE_END, 1)
    found.add(room, frame, unknown, start, tree.next_pause[token], TO_PAUSE, 1)
    found.add(room, frame, unknown, start, tree.end[tree.starting[start]], NEIGHBOUR, 0)
    found.add(room, frame, unknown, start, tree.starting[start] + 1, BASE, 0)

    end = predicates
    for _ in range(3):
        end = end - ((end > first) & _VERB_GROUP[trees.relation[end - 1]])
    end = tree.word_end[end]
    found.add(end > first, frame, unknown, tree.start[tree.ending[end]], end, NEIGHBOUR, 0)
    found.add(end > first, frame, unknown, tree.last_pause[end - 1], end, FROM_PAUSE, 0)


def find_candidates(trees: Trees) -> Candidates:
    tree = _Geometry(trees)
    # A word with a subject or an object is probably a verb, whatever its tag.
    verbal = np.bincount(trees.head[_VERBAL_CHILD[trees.relation]], minlength=len(trees.head)) > 0
    predicates = np.flatnonzero(_is_certain_predicate(trees) | (verbal & ~_PUNCTUATION[trees.tag]))
    chain: list[Ints] = [predicates]
    for _ in range(CLIMB):
        chain.append(trees.head[chain[-1]])
    ancestors, found = np.array(chain), _Collector()
    _below(trees, tree, predicates, found)
    _above(trees, tree, ancestors, found)
    _beside(trees, tree, predicates, found)

    rows = np.concatenate(found.rows, axis=1)
    rows[2], rows[3] = tree.next_word[rows[2]], tree.word_end[rows[3]]
    verb = predicates[rows[0]]
    inside = (tree.first[verb] <= rows[2]) & (rows[2] < rows[3]) & (rows[3] <= tree.stop[verb])
    rows = rows[:, inside & ((verb < rows[2]) | (verb >= rows[3]))]
    size = len(trees.head) + 1
    _, first, place = np.unique((rows[0] * size + rows[2]) * size + rows[3], return_index=True, return_inverse=True)
    shapes = np.zeros(len(first), np.int64)
    np.bitwise_or.at(shapes, place, 1 << rows[4])
    frame, head, start, end, shape, climb = rows[:, first]
    head = np.where(head < 0, tree.highest(start, end), head)
    before, after = tree.ending[tree.word_end[start]], tree.starting[tree.next_word[end]]
    return Candidates(predicates, ancestors, frame, head, start, end, shape, climb, shapes, before, after)
