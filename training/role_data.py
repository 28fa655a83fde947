"""Sentences for training the labeller, parsed by the product's own parser so that it learns from real errors."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Any

import numpy as np

from sumlens.engine.language.labels import ROLES
from sumlens.engine.language.parser import Parser
from sumlens.engine.language.roles.candidates import Candidates
from sumlens.engine.language.roles.prefixes import without_prefixes
from sumlens.engine.language.sentences import split_sentences
from sumlens.engine.language.trees import Trees
from sumlens.engine.reading.folder import read_folder
from sumlens.engine.support.arrays import Floats, Ints
from training.sets import NEWSWIRE, WEB_NEWS, training_clusters

Labelled = dict[str, Any]  # one line of a PropBank file
# (the verb's offset, start, end). Offsets count letters and digits, so tokenisation does not matter.
Key = tuple[int, int, int]
SENTENCES_PER_BATCH = 40
_REPLACED_TAGS = ("NN", "NNS", "NNP", "JJ")


@dataclass(frozen=True, eq=False)
class Batch:
    trees: Trees
    offsets: list[int]
    gold: dict[Key, str]

    def key(self, predicate: int, start: int, end: int) -> Key:
        return self.offsets[predicate], self.offsets[start], self.offsets[end]

    def labels(self, candidates: Candidates) -> Ints:
        spans = zip(candidates.predicates[candidates.frame], candidates.start, candidates.end)
        return np.array([ROLES[self.gold.get(self.key(*span), "-")] for span in spans], np.int64)


def read_labelled(*paths: Path) -> list[Labelled]:
    return [json.loads(line) for path in paths for line in path.read_text(encoding="utf-8").splitlines()]


def _offsets(words: list[str], base: int = 0) -> list[int]:
    return list(accumulate((sum(map(str.isalnum, word)) for word in words), initial=base))


def _groups(items: Sequence[Any], seed: int, size: int) -> Iterator[list[Any]]:
    order = np.random.default_rng(seed).permutation(len(items))
    return ([items[index] for index in group] for group in np.array_split(order, len(order) // size))


def gold_batches(sentences: list[Labelled], parser: Parser, seed: int = 0) -> list[Batch]:
    batches = []
    for group in _groups(sentences, seed, SENTENCES_PER_BATCH):
        texts: list[str] = []
        gold, base, runs_on = {}, 0, False
        for sentence in group:
            text = " ".join("".join(w + " " * s for w, s in zip(sentence["words"], sentence["spaces"])).split())
            texts.append(f"{texts.pop()} {text}" if runs_on else text)
            runs_on = sentence.get("runs_on", False)
            offsets = _offsets(sentence["words"], base)
            base = offsets[-1]
            for frame in sentence["frames"]:
                for span in frame["args"] if frame["kind"] == "verb" else ():
                    key = offsets[frame["predicate"]], offsets[span["start"]], offsets[span["end"]]
                    gold[key] = span["label"].removesuffix("-DSP")
        whole = parser.parse(texts)
        trees, boundaries = without_prefixes(whole)
        batches.append(Batch(trees, np.take(_offsets(whole.words), boundaries).tolist(), gold))
    return batches


def similar_words(sentences: list[Labelled], rows: dict[str, int], vectors: Floats) -> dict[tuple[str, str], list[str]]:
    """For each noun and adjective, the nearest words with the same tag."""
    by_tag = defaultdict(set)
    for sentence in sentences:
        for word, tag in zip(sentence["words"], sentence["tags"]):
            if tag in _REPLACED_TAGS and word in rows:
                by_tag[tag].add(word)
    similar = {}
    for tag, found in by_tag.items():
        words = sorted(found)
        unit = vectors[[rows[word] for word in words]]
        unit = unit / np.linalg.norm(unit, axis=1, keepdims=True)
        for word, nearest in zip(words, np.argsort(-unit @ unit.T, axis=1)[:, 1:9]):
            similar[word, tag] = [words[index] for index in nearest]
    return similar


def roughened(sentences: list[Labelled], similar: dict[tuple[str, str], list[str]], seed: int) -> list[Labelled]:
    """The same roles on other words and careless typing, which draw new errors from the parser."""
    random, result = np.random.default_rng(seed), []
    for sentence in sentences:
        words, spaces = list(sentence["words"]), list(sentence["spaces"])
        lower, careless, runs_on = random.random(3) < (0.2, 0.3, 0.15)
        for index, (word, tag) in enumerate(zip(words, sentence["tags"])):
            if (word, tag) in similar and random.random() < 0.35:
                word = str(random.choice(similar[word, tag]))
            if careless and index and word in (",", ".", "'s", "n't", "'m", "'re") and random.random() < 0.6:
                word = word.strip(",.").replace("'", "")
            words[index] = word.lower() if lower else word
        if runs_on and words[-1] == "." and len(words) > 1:
            words[-1] = ","
        result.append(sentence | {"words": words, "spaces": spaces, "runs_on": runs_on})
    return result


def news_batches(data: Path, parser: Parser) -> list[Batch]:
    """Unlabelled sentences from the summarization training sets."""
    clusters = training_clusters(data, NEWSWIRE + WEB_NEWS)
    documents = (d for _, cluster in clusters for d in read_folder([cluster.articles]).documents)
    sentences = {text for d in documents for paragraph in d.paragraphs for text in split_sentences(paragraph)}
    groups = _groups(sorted(text for text in sentences if 30 < len(text) < 400), 0, 32)
    return [Batch(without_prefixes(parser.parse(group))[0], [], {}) for group in groups]
