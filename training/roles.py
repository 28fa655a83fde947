"""Train the role labeller and write resources/roles.npz and vectors.npz.

python -m training.roles DATA

Two teachers, each a RoBERTa fine-tuned on PropBank, label unlabelled news. The shipped network learns from PropBank
and from them. Only ewt-dev is looked at along the way.
"""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch

from sumlens.engine.language.labels import ROLES
from sumlens.engine.language.model import ensure_model
from sumlens.engine.language.parser import Parser
from sumlens.engine.language.roles.candidates import find_candidates
from sumlens.engine.language.roles.decoding import decode
from sumlens.engine.language.roles.network import inputs_of
from sumlens.engine.language.roles.weights import PATH
from sumlens.engine.lexicon import vectors
from sumlens.engine.support.arrays import Floats, Ints
from training.role_data import Batch, gold_batches, news_batches, read_labelled, roughened, similar_words
from training.role_network import STUDENT, TEACHER, Example, Network, fit
from training.role_teacher import Teacher, word_vectors

TEACHER_LAYERS = (8, 10)  # of RoBERTa's 12, for each teacher
TEACHER_EPOCHS = 3
ROUGH_COPIES = 4
EPOCHS = 16


def examples_of(batches: Sequence[Batch]) -> list[Example]:
    result = []
    for batch in batches:
        candidates = find_candidates(batch.trees)
        labels = batch.labels(candidates) if batch.gold else np.zeros(len(candidates.frame), int)
        target = np.eye(len(ROLES), dtype=np.float32)[labels]
        sentences = [batch.trees.words[start:end] for start, end in pairwise(batch.trees.offsets)]
        result.append(Example(inputs_of(batch.trees, candidates), target, sentences))
    return result


def f1(net: Network, batches: Sequence[Batch], examples: Sequence[Example]) -> float:
    hits = total = 0
    for batch, example in zip(batches, examples):
        candidates = find_candidates(batch.trees)
        frames = zip(candidates.predicates, decode(batch.trees, candidates, net.labelled(example).target))
        said = {batch.key(verb, start, end): ROLES.names[role] for verb, spans in frames for start, end, role in spans}
        found, wanted = (
            {(key, role.removeprefix("C-")) for key, role in roles.items() if not role.startswith("R-")}
            for roles in (said, batch.gold)
        )
        hits, total = hits + len(found & wanted), total + len(found) + len(wanted)
    return 200 * hits / total


def teach(gold: list[Example], news: list[Example], report: Callable[[Network], None]) -> list[Example]:
    """The news, with the teachers' mean probabilities as its target, and the last teacher's token states."""
    labelled = []
    for seed, layers in enumerate(TEACHER_LAYERS):
        torch.manual_seed(seed)
        net = Teacher(TEACHER, gold, layers)
        fit(net, [gold] * TEACHER_EPOCHS, 1e-3, lambda: None)
        net.roberta.to(torch.bfloat16)
        report(net)
        labelled.append([net.labelled(example) for example in news])
    return [replace(each[-1], target=np.mean([one.target for one in each], axis=0)) for each in zip(*labelled)]


def study(
    gold: list[Example], rough: list[list[Example]], news: list[Example], report: Callable[[Network], None]
) -> Network:
    torch.manual_seed(0)
    net = Network(STUDENT, gold * 3 + news)
    net.fit_screen(gold + rough[0] + news)
    gold, news, *rough = ([net.screened(example) for example in examples] for examples in (gold, news, *rough))
    epochs = [gold * (number % 2) + rough[number % len(rough)] + news for number in range(EPOCHS)]
    fit(net, epochs, 2e-3, lambda: report(net))
    return net


def as_bytes(table: Floats) -> tuple[Ints, Floats]:
    scale = np.abs(table).max(1, keepdims=True) / 127 + np.float32(1e-12)
    return np.round(table / scale).astype(np.int8), scale


def save(net: Network, feature_names: list[str]) -> None:
    arrays = {name: tensor.numpy() for name, tensor in net.layers.state_dict().items()}
    arrays["features"], arrays["features.scale"] = as_bytes(net.features.weight.detach().numpy())
    inward, onward, *biases = (torch.stack(pair).detach() for pair in zip(*(r.parameters() for r in net.readers)))
    arrays["lstm.input"], arrays["lstm.state"] = inward.mT.contiguous().numpy(), onward.mT.contiguous().numpy()
    arrays["lstm.bias"] = (biases[0] + biases[1])[:, None].numpy()
    arrays["names"] = np.array(feature_names)
    np.savez(PATH, screen=net.screen, hashes=net.hashes.astype(np.int32), layout=net.layout.detach().numpy(), **arrays)


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("data", type=Path, help="the folder that holds srl/ and sets/")
    data = arguments.parse_args().data
    torch.set_num_threads(1)
    parser = Parser(ensure_model())
    words, table = word_vectors()
    values, scale = as_bytes(table)
    np.savez(vectors.PATH, words=np.frombuffer("\n".join(words).encode(), np.uint8), values=values, scale=scale)
    sentences = read_labelled(data / "srl/ewt-train.jsonl", data / "srl/masc-written.jsonl")
    gold, dev = gold_batches(sentences, parser), gold_batches(read_labelled(data / "srl/ewt-dev.jsonl"), parser)

    def reporter(name: str, examples: list[Example]) -> Callable[[Network], None]:
        return lambda net: print(f"{name}: F1 {f1(net, dev, examples):.2f} on ewt-dev", flush=True)

    news = examples_of(news_batches(data, parser))
    news = teach(examples_of(gold), news, reporter("teacher", examples_of(dev)))
    similar = similar_words(sentences, {word: row for row, word in enumerate(words)}, table)
    rough = [
        examples_of(gold_batches(roughened(sentences, similar, seed), parser, seed))
        for seed in range(1, ROUGH_COPIES + 1)
    ]
    save(study(examples_of(gold), rough, news, reporter("student", examples_of(dev))), news[0].inputs.feature_names)


if __name__ == "__main__":
    main()
