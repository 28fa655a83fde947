"""Train the model that tells story from captions, credits, appeals and the like.

python -m training.kinds DATA
"""

import argparse
import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from scipy import sparse
from torch.nn import functional

from sumlens.engine.language.kinds.features import seams, sentence_features
from sumlens.engine.language.kinds.model import (
    NEIGHBOURS,
    PATH,
    Found,
    KindModel,
    feature_matrix,
    kind_scores,
    neighbours,
    seam_scores,
)
from sumlens.engine.language.kinds.names import LEARNED, STORY
from training import kind_data
from training.kind_data import Article

UNITS, EPOCHS, BATCHES = 24, 12, 50
RATE, DECAY, DROPOUT = 0.01, 0.2, 0.4
FEWEST_USES, FEWEST_USES_IN_FURNITURE = 25, 3  # of a feature
FURNITURE_WEIGHT = 2.0
UNLABELLED = -100


def found_in(article: Article) -> list[Found]:
    return [(number, row.text) for number, paragraph in enumerate(article) for row in paragraph]


def with_variants(web: list[Article], clean: list[Article], chance: random.Random) -> list[Article]:
    paragraphs = (paragraph for article in web for paragraph in article)
    furniture = [rows for rows in paragraphs if all(row.kind not in ("story", "heading", None) for row in rows)]
    # Whole sentences are the hard ones to tell from story.
    furniture += [rows for rows in furniture if rows[0].text.endswith(".") and rows[0].text.count(" ") > 7] * 6
    furnished = [kind_data.furnished(chance.choice(clean), furniture, chance) for _ in range(3_000)]
    typed = [kind_data.carelessly_typed(chance.choice(clean), chance) for _ in range(1_500)]
    alone = [[[kind_data.Row(text, "story")]] for text in kind_data.written()["story"]]
    return [article for article in (*web, *clean, *furnished, *typed, *alone * 2) if article]


def _embed(matrix: sparse.csr_array, table: torch.Tensor) -> torch.Tensor:
    weights = functional.dropout(torch.from_numpy(matrix.data), DROPOUT)
    columns, starts = torch.from_numpy(matrix.indices).long(), torch.from_numpy(matrix.indptr[:-1]).long()
    return functional.embedding_bag(columns, table, starts, mode="sum", per_sample_weights=weights)


def _links(articles: Sequence[Article]) -> list[torch.Tensor]:
    each = [neighbours([number for number, _ in found_in(article)]) for article in articles]
    joined = (sparse.block_diag(links, "coo") for links in zip(*each))
    return [torch.sparse_coo_tensor(np.array([m.row, m.col]), m.data, m.shape, check_invariants=False) for m in joined]


def train(web: list[Article], clean: list[Article]) -> KindModel:
    chance = random.Random(0)
    torch.manual_seed(0)
    articles = with_variants(web, clean, chance)
    chance.shuffle(articles)
    places = [(row, at == start) for text, start in kind_data.glued(web + clean, chance) for at, row in seams(text)]
    chance.shuffle(places)
    groups = [articles[number::BATCHES] for number in range(BATCHES)]
    rows, kinds = [], []
    for group in groups:
        founds = [tuple(zip(*found_in(article))) for article in group]
        rows.append([row for paragraphs, texts in founds for row in sentence_features(texts, paragraphs)])
        named = (row.kind for article in group for paragraph in article for row in paragraph)
        kinds.append([LEARNED.index(kind) if kind else UNLABELLED for kind in named])

    uses, in_furniture = Counter[str](), Counter[str]()
    sentences = [(row, kind > STORY) for own, labels in zip(rows, kinds) for row, kind in zip(own, labels)]
    for row, is_furniture in sentences + places:
        uses.update(set(row))
        in_furniture.update(set(row) if is_furniture else ())
    names = sorted(
        n for n, count in uses.items() if count >= FEWEST_USES or in_furniture[n] >= FEWEST_USES_IN_FURNITURE
    )
    numbers = dict(zip(names, range(len(names))))
    batches = [
        (
            feature_matrix(rows[number], numbers),
            _links(groups[number]),
            torch.tensor(kinds[number]),
            feature_matrix((row for row, _ in places[number::BATCHES]), numbers),
            torch.tensor([float(is_seam) for _, is_seam in places[number::BATCHES]]),
        )
        for number in range(BATCHES)
    ]

    shapes: dict[str, tuple[int, ...]] = dict.fromkeys(("own", *NEIGHBOURS), (UNITS, UNITS))
    shapes |= {"kinds": (UNITS, len(LEARNED)), "kinds.bias": (len(LEARNED),), "seam": (UNITS,), "seam.bias": (1,)}
    arrays = {name: torch.randn(shape) * 0.1 for name, shape in shapes.items()}
    arrays["features"] = torch.randn(len(names), UNITS) * 0.01
    optimiser = torch.optim.AdamW([array.requires_grad_() for array in arrays.values()], RATE, weight_decay=DECAY)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.05, EPOCHS * BATCHES)
    weights = torch.full((len(LEARNED),), FURNITURE_WEIGHT)
    weights[STORY] = 1
    for features, links, labels, seam_features, is_seam in batches * EPOCHS:
        states = _embed(features, arrays["features"])
        scores = kind_scores(arrays, states, [functional.dropout(link @ states, DROPOUT) for link in links])
        loss = functional.cross_entropy(scores, labels, weights, ignore_index=UNLABELLED)
        cuts = seam_scores(arrays, _embed(seam_features, arrays["features"]))
        optimiser.zero_grad()
        (loss + functional.binary_cross_entropy_with_logits(cuts, is_seam)).backward()
        optimiser.step()
        schedule.step()
    return KindModel({name: array.detach().numpy() for name, array in arrays.items()}, numbers)


def save(model: KindModel) -> None:
    arrays = {name: array.astype(np.float16) for name, array in model.arrays.items()}
    arrays["features.names"] = np.frombuffer("\n".join(model.numbers).encode(), np.uint8)
    arrays["kinds.names"] = np.array(LEARNED)
    np.savez_compressed(PATH, allow_pickle=False, **arrays)


def clean_articles(data: Path) -> list[Article]:
    articles = (*kind_data.news(data), *kind_data.informal(data, random.Random(0)), *kind_data.papers(data))
    return [article for article in articles if article]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    torch.set_num_threads(1)
    save(train([article for cluster in kind_data.web_clusters(data) for article in cluster], clean_articles(data)))


if __name__ == "__main__":
    main()
