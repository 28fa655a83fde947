"""The kernels as their papers write them: slow, literal loops to check the fast forms against."""

from collections import Counter
from itertools import combinations
from math import sqrt

from sumlens.engine.lexicon.stemming import stem
from sumlens.engine.lexicon.tables import hypernyms, idf, is_stop_word

DROPPED = {"det", "expl", "case", "preconj", "predet", "prep", "punct", "ROOT"}


class Tree:
    def __init__(self, rows, stopwords=0):
        self.rows = rows
        self.word = [stem(row[0]) for row in rows]
        self.counts = [stopwords if is_stop_word(row[0]) else 1 for row in rows]
        tf = Counter(self.word)
        self.tf_idf = [counts * tf[w] * idf([w])[0] for w, counts in zip(self.word, self.counts)]
        self.bigrams = [(d, row[1], row[2]) for d, row in enumerate(rows) if row[1] not in DROPPED and self.word[d]]
        self.root = next(n for n, row in enumerate(rows) if row[2] == n)

    def typed_children(self, node):
        return [(d, t) for d, t, h in self.bigrams if h == node]

    def children(self, node):
        return [n for n, row in enumerate(self.rows) if row[2] == node != n and self.word[n]]

    def features(self, node):
        _, _, _, tag, entity = self.rows[node]
        key = f"{tag[0].lower()}:{self.word[node]}"
        return self.word[node], tag, tag[:2], entity, (key[0], hypernyms().get(key, key))


def s(a, b):  # 3
    return 1 if a == b else 0


def q(a, b, theta):  # 4
    return theta if a == b else 1


def sabk(A, B, theta):
    total = sum(
        (
            A.counts[da] * B.counts[db] * s(A.word[da], B.word[db])
            + A.counts[ha] * B.counts[hb] * s(A.word[ha], B.word[hb])
        )
        * q(ta, tb, theta)  # 2
        for da, ta, ha in A.bigrams
        for db, tb, hb in B.bigrams
    )
    return total / (sum(map(bool, A.word)) + sum(map(bool, B.word)))  # 1


def N(A):  # 6
    return sqrt(sum(A.tf_idf[d] ** 2 + A.tf_idf[h] ** 2 for d, _, h in A.bigrams))


def tabk(A, B, theta):
    total = sum(
        (
            A.tf_idf[da] * B.tf_idf[db] * s(A.word[da], B.word[db])
            + A.tf_idf[ha] * B.tf_idf[hb] * s(A.word[ha], B.word[hb])
        )
        * q(ta, tb, theta)  # 7
        for da, ta, ha in A.bigrams
        for db, tb, hb in B.bigrams
    )
    return total / (N(A) * N(B)) if total else 0  # 5


def msk(A, B, theta, alpha, nu):
    def over_children(a, b):
        return sum(K_c(k, m) for k in A.typed_children(a) for m in B.typed_children(b))

    def K_c(first, second):  # 9
        (a, ta), (b, tb) = first, second
        return alpha + nu * over_children(a, b) if A.word[a] == B.word[b] and ta == tb else 0

    subtrees = sum(
        s(A.word[da], B.word[db]) * over_children(da, db) for da, _, _ in A.bigrams for db, _, _ in B.bigrams
    )
    return tabk(A, B, theta) + (subtrees / (N(A) * N(B)) if N(A) * N(B) else 0)  # 8


def ck(A, B, theta, alpha, nu, beta, delta):  # 10
    return beta * tabk(A, B, theta) + delta * msk(A, B, theta, alpha, nu)


def cosine(A, B):
    a, b = (dict(zip(T.word, T.tf_idf)) for T in (A, B))
    dot = sum(weight * b.get(word, 0) for word, weight in a.items())
    return dot and dot / sqrt(sum(v * v for v in a.values()) * sum(v * v for v in b.values()))


def _equal_features(A, a, B, b):
    return sum(x == y for x, y in zip(A.features(a), B.features(b)))


def dtk(A, B, **settings):
    def K(A, a, B, b):
        if A.features(a)[2:4] != B.features(b)[2:4]:
            return 0
        left, right, total = A.children(a), B.children(b), _equal_features(A, a, B, b)
        for i in range(len(left)):
            for j in range(len(right)):
                for length in range(1, min(len(left) - i, len(right) - j) + 1):
                    run = [K(A, left[i + n], B, right[j + n]) for n in range(length)]
                    total += settings["lambda"] ** (2 * length) * sum(run) if all(run) else 0
        return total

    return K(A, A.root, B, B.root) / sqrt(K(A, A.root, A, A.root) * K(B, B.root, B, B.root))


def trigram(A, B):
    a, b = ([(x, h, y) for h in range(len(T.rows)) for x, y in combinations(T.children(h), 2)] for T in (A, B))
    if not a or not b:
        return 0
    table = [[_product(A, left, B, right) / 125 for right in b] for left in a]
    return (sum(map(max, table)) / len(a) + sum(map(max, zip(*table))) / len(b)) / 2


def _product(A, left, B, right):
    first, head, second = (_equal_features(A, a, B, b) for a, b in zip(left, right))
    return first * head * second
