"""Corpora built by hand, so that most engine tests load no model."""

import re
from pathlib import Path

import numpy as np

from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.analysis import PARSED_SENTENCE, SPAN, TOKEN, Analysis
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.labels import ENTITIES, RELATIONS, ROLES, TAGS
from sumlens.engine.language.splitter import split_of
from sumlens.engine.lexicon.stemming import stem
from sumlens.engine.reading.document import Document

WORDS = "dam flood town crew river storm bridge mayor open close warn search the of was".split()
TYPES = "nsubj dobj amod compound pobj conj det prep punct".split()

_MANUAL = (Path(__file__).parents[1] / "docs/plugins.md").read_text("utf-8")
METHOD, KERNEL = re.findall(r"```python\n(.*?)```", _MANUAL, re.DOTALL)  # the manual's two plug-ins


def tree(text):
    """ "He/nsubj/1 left/ROOT/1" as (word, relation, head, tag, entity) rows. Tag and entity may follow the head."""
    rows = []
    for item in text.split():
        word, relation, head, *rest = item.split("/")
        rows.append((word, relation, int(head), rest[0] if rest else "NN", rest[1] if rest[1:] else "-"))
    return rows


def flat(text):
    """A sentence whose tree does not matter."""
    return [(word, "dep" if n else "ROOT", 0, "NN", "-") for n, word in enumerate(text.replace(".", " .").split())]


class Given(Analyser):
    """Gives the trees that were built by hand."""

    def __init__(self, articles):
        super().__init__()
        self._analyses = dict(articles)

    def parse(self, splits, **_):
        return [self._analyses[split] for split in splits]

    def parse_alone(self, sentences, *_):
        alone = {}
        for split, analysis in self._analyses.items():
            alone |= {text: analysis.only(np.arange(len(split.texts)) == n) for n, text in enumerate(split.texts)}
        return [alone[text] for text in sentences]


def article_of(sentences, frames=None):
    """A split and its analysis. `frames` maps a sentence's number to (predicate, start, end, role, main) spans."""
    words, tokens, texts, spans = {}, [], [], [(frames or {}).get(n, []) for n in range(len(sentences))]
    for rows in sentences:
        text = ""
        for word, relation, head, tag, entity in rows:
            text += " " * bool(text and word not in ".,")
            tokens.append(
                (words.setdefault(word, len(words)), len(text), head, TAGS[tag], RELATIONS[relation], ENTITIES[entity])
            )
            text += word
        texts.append(text)
    return split_of(texts, range(len(texts)), [0] * len(texts)), Analysis(
        tuple(words),
        tuple(map(stem, words)),
        np.array([(len(rows), len(spans[n])) for n, rows in enumerate(sentences)], PARSED_SENTENCE),
        np.array(tokens, TOKEN),
        np.array([(p, s, e, ROLES[role], main) for own in spans for p, s, e, role, main in own], SPAN),
    )


def corpus_with(documents, articles):
    return Corpus(documents, [split for split, _ in articles], Given(articles), entities=True)


def corpus_of(*articles, frames=None):
    documents = [Document(f"Article {n}", None, (), f"{n}.txt") for n in range(len(articles))]
    return corpus_with(documents, [article_of(article, frames) for article in articles])


def random_tree(random, longest=12):
    size = int(random.integers(1, longest + 1))
    order = random.permutation(size).tolist()
    heads = {order[0]: order[0]} | {order[n]: order[random.integers(max(0, n - 3), n)] for n in range(1, size)}
    return [
        (
            str(random.choice(WORDS)),
            "ROOT" if heads[n] == n else str(random.choice(TYPES)),
            heads[n],
            str(random.choice(["NN", "NNS", "VBD"])),
            str(random.choice(["-", "-", "-", "ORG"])),
        )
        for n in range(size)
    ]


def random_corpus(seed, articles=1, sentences=8):
    """Sentences with random trees, each with one frame where it is long enough."""
    random, analyses = np.random.default_rng(seed), []
    for _ in range(articles):
        trees = [random_tree(random) for _ in range(sentences)]
        frames = {
            n: [(1, 1, 2, "-", True), (1, 0, 1, "ARG0", True), (1, 2, len(t), "ARG1", True)]
            for n, t in enumerate(trees)
            if len(t) > 2
        }
        analyses.append(article_of(trees, frames))
    return corpus_with([Document("", None, (), f"{n}.txt") for n in range(articles)], analyses)
