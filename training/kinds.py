"""Train the model that tells story from captions, credits, appeals and the like.

python -m training.kinds DATA [--validate]
"""

import argparse
import random
import re
from collections.abc import Sequence
from itertools import chain
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from sumlens.engine.language.kinds.features import (
    NEIGHBOURS,
    NOBODY,
    ArticleFeatures,
    article_features,
    seam_features,
    seams,
)
from sumlens.engine.language.kinds.model import PATH, Bags, Found, KindModel, bags_of, kind_scores, seam_scores
from sumlens.engine.language.kinds.names import LEARNED, MAIN_TEXT
from sumlens.engine.language.kinds.wording import Features, together
from sumlens.engine.support.arrays import Bools, Ints, offsets_of
from training import kind_data
from training.kind_data import Article

UNITS, EPOCHS, BATCHES = 24, 12, 50
RATE, DECAY, DROPOUT = 0.01, 0.2, 0.4
FEWEST_USES, FEWEST_USES_IN_FURNITURE = 25, 3  # of a feature
FURNITURE_WEIGHT = 2.0
# Methods choose mostly among an article's first few sentences of story, so what comes before their end counts more.
OPENING, OPENING_WEIGHT = 4, 2.0
TOPPED = 1_500  # articles
DATED = 1_000
FOLDS = 3
UNLABELLED = -100


def found_in(article: Article) -> list[Found]:
    return [(number, row.text) for number, paragraph in enumerate(article) for row in paragraph]


def with_variants(web: list[Article], clean: list[Article], chance: random.Random) -> list[Article]:
    paragraphs = (paragraph for article in web for paragraph in article)
    furniture = [rows for rows in paragraphs if all(row.kind not in ("story", "heading", None) for row in rows)]
    # Whole sentences are the hard ones to tell from story.
    furniture += [rows for rows in furniture if rows[0].text.endswith(".") and rows[0].text.count(" ") > 7] * 6
    stories = [[rows for rows in article if all(row.kind == "story" for row in rows)] for article in web]
    stories = [article for article in stories if article]
    furnished = [
        kind_data.furnished(chance.choice(chance.choice([clean, clean, stories])), furniture, chance)
        for _ in range(3_000)
    ]
    captions = [rows for article in web for rows in article if rows[0].kind == "caption"]
    # Those in the past tense pass for story, but for their setting.
    pictures = [rows[0].text for rows in captions if not re.search(r"\b(was|were|said|has|have)\b", rows[0].text)]
    pictures += kind_data.written()["caption"]
    pictures += [kind_data.dated_picture(text, chance) for text in kind_data.written()["caption"] * 8]
    credits = [rows[-1] for rows in captions if rows[-1].kind == "credit"]
    topped = [kind_data.topped(chance.choice(stories), pictures, credits, chance) for _ in range(TOPPED)]
    typed = [kind_data.carelessly_typed(chance.choice(clean), chance) for _ in range(1_500)]
    alone = [[[kind_data.Row(text, "story")]] for text in kind_data.written()["story"]]
    dated = [kind_data.fully_dated(chance.choice(clean), chance) for _ in range(DATED)]
    return [article for article in (*web, *clean, *furnished, *topped, *typed, *dated, *alone * 2) if article]


def _joined_features(articles: Sequence[Article]) -> ArticleFeatures:
    """With their sentences numbered in one row."""
    founds = [tuple(zip(*found_in(article))) for article in articles]
    each = list(
        zip(
            (article_features(texts, paragraphs) for paragraphs, texts in founds),
            offsets_of([len(t) for _, t in founds]),
        )
    )
    return ArticleFeatures(
        together([Features(seen.own.row + start, seen.own.key) for seen, start in each]),
        together([Features(seen.setting.row + start, seen.setting.key) for seen, start in each]),
        np.hstack([np.where(seen.neighbours == NOBODY, NOBODY, seen.neighbours + start) for seen, start in each]),
    )


def _kinds(article: Article) -> Ints:
    return np.array([LEARNED.index(row.kind) if row.kind else UNLABELLED for rows in article for row in rows])


def _weights(kinds: Ints) -> torch.Tensor:
    is_main = kinds == MAIN_TEXT
    weights = np.where(is_main, 1, FURNITURE_WEIGHT) * np.where(is_main.cumsum() <= OPENING, OPENING_WEIGHT, 1)
    return torch.from_numpy(weights).float()


def _common_keys(examples: Sequence[tuple[Features, Bools]]) -> Ints:
    """Each example is some rows' features, and which of the rows are furniture."""
    keys, uses = np.unique(np.concatenate([features.key for features, _ in examples]), return_counts=True)
    marked = np.concatenate([features.key[is_furniture[features.row]] for features, is_furniture in examples])
    rare, rare_uses = np.unique(marked, return_counts=True)
    return np.union1d(keys[uses >= FEWEST_USES], rare[rare_uses >= FEWEST_USES_IN_FURNITURE])


def _embed(bags: Bags, table: torch.Tensor, dropout: float) -> torch.Tensor:
    weights = functional.dropout(torch.from_numpy(bags.scales.repeat(np.diff(bags.offsets))), dropout)
    numbers, starts = torch.from_numpy(bags.numbers), torch.from_numpy(bags.offsets[:-1])
    return functional.embedding_bag(numbers, table, starts, mode="sum", per_sample_weights=weights)


def train(web: list[Article], clean: list[Article]) -> KindModel:
    chance = random.Random(0)
    torch.manual_seed(0)
    articles = with_variants(web, clean, chance)
    chance.shuffle(articles)
    places = [(text, at, at == start) for text, start in kind_data.glued(web + clean, chance) for at in seams(text)]
    chance.shuffle(places)
    groups = [articles[number::BATCHES] for number in range(BATCHES)]
    seen = [_joined_features(group) for group in groups]
    kinds = [np.concatenate([*map(_kinds, group)]) for group in groups]
    cuts = [seam_features([(text, at) for text, at, _ in places[number::BATCHES]]) for number in range(BATCHES)]
    is_seam = [np.array([is_so for _, _, is_so in places[number::BATCHES]]) for number in range(BATCHES)]
    sentences = [(together([own, setting]), labels > MAIN_TEXT) for (own, setting, _), labels in zip(seen, kinds)]
    keys = _common_keys([*sentences, *zip(cuts, is_seam)])
    bags = [[bags_of(features, keys) for features in (own, setting, cut)] for (own, setting, _), cut in zip(seen, cuts)]
    tensors = [
        [*map(torch.from_numpy, (each.neighbours, labels, is_cut)), torch.cat([_weights(_kinds(one)) for one in group])]
        for each, labels, is_cut, group in zip(seen, kinds, is_seam, groups)
    ]

    shapes: dict[str, tuple[int, ...]] = {"own": (UNITS, UNITS), "neighbours": (len(NEIGHBOURS), UNITS, UNITS)}
    shapes |= {"kinds": (UNITS, len(LEARNED)), "kinds.bias": (len(LEARNED),), "seam": (UNITS,), "seam.bias": (1,)}
    arrays = {name: torch.randn(shape) * 0.1 for name, shape in shapes.items()}
    table = arrays["features"] = torch.randn(len(keys), UNITS) * 0.01
    optimiser = torch.optim.AdamW(
        [array.requires_grad_() for array in arrays.values()], RATE, weight_decay=DECAY, fused=True
    )
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.05, EPOCHS * BATCHES)
    for (own, setting, cut), (neighbours, labels, is_cut, weights) in [*zip(bags, tensors)] * EPOCHS:
        states = _embed(own, table, DROPOUT) + _embed(setting, table, DROPOUT / 2)
        others = functional.embedding(neighbours.clip(0), functional.dropout(states, DROPOUT))
        scores = kind_scores(arrays, states, others * (neighbours != NOBODY)[..., None])
        losses = functional.cross_entropy(scores, labels, ignore_index=UNLABELLED, reduction="none")
        cut_scores = seam_scores(arrays, _embed(cut, table, DROPOUT))
        cut_loss = functional.binary_cross_entropy_with_logits(cut_scores, is_cut.float())
        optimiser.zero_grad()
        (losses @ weights / weights.sum() + cut_loss).backward()
        optimiser.step()
        schedule.step()
    return KindModel({name: array.detach().numpy() for name, array in arrays.items()}, keys)


def save(model: KindModel) -> None:
    arrays = {name: array.astype(np.float16) for name, array in model.arrays.items()}
    named = {"features.keys": model.keys, "names": np.array([*LEARNED, *NEIGHBOURS])}
    np.savez_compressed(PATH, allow_pickle=False, **arrays, **named)


def clean_articles(data: Path) -> list[Article]:
    articles = (*kind_data.news(data), *kind_data.informal(data, random.Random(0)), *kind_data.papers(data))
    return [article for article in articles if article]


def validate(clusters: list[list[Article]], clean: list[Article]) -> None:
    """Prints how the labelled pages fare under models that did not learn from their clusters."""
    labels, found = [], []
    for fold in range(FOLDS):
        others = [article for number, cluster in enumerate(clusters) if number % FOLDS != fold for article in cluster]
        model = train(others, clean)
        held_out = [article for cluster in clusters[fold::FOLDS] for article in cluster if article]
        labels += [_kinds(article) for article in held_out]
        found += [model.kinds(found_in(article)) for article in held_out]
    leads = [own[kinds == MAIN_TEXT][0] for kinds, own in zip(labels, found) if (kinds == MAIN_TEXT).any()]
    label, is_aside = np.concatenate(labels), np.concatenate(found) != MAIN_TEXT
    print(f"Pages that lose their first sentence of story: {np.count_nonzero(leads)} of {len(leads)}")
    for name, rows in (
        ("Story", label == MAIN_TEXT),
        ("Others", label > MAIN_TEXT),
        ("Captions", label == LEARNED.index("caption")),
    ):
        print(f"{name} set aside: {is_aside[rows].mean():.2%} of {rows.sum():,}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--validate", action="store_true", help="cross-validate, and save nothing")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    clusters = kind_data.web_clusters(arguments.data)
    clean = clean_articles(arguments.data)
    kind_data.report_lost_labels(chain(*clusters, clean))
    if arguments.validate:
        validate(clusters, clean)
    else:
        save(train([article for cluster in clusters for article in cluster], clean))


if __name__ == "__main__":
    main()
