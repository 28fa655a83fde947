"""The random baseline."""

import zlib

import numpy as np

from sumlens.engine.scoring.parts import Context, Evidence, Part, Scorer
from sumlens.engine.similarity.needs import Needs
from sumlens.engine.support.settings import Setting


def _draw(context: Context) -> Part:
    seed, corpus = int(context.settings["seed"]), context.corpus
    # The text joins the seed, or every folder would draw the same places.
    values = np.random.default_rng([seed, zlib.crc32(corpus.texts[0].encode())]).random(len(corpus))
    return Part(
        "Chance",
        "A random number, the same on every run.",
        values,
        lambda index: [Evidence(f"drawn with seed {seed}", float(values[index]))],
    )


_SEED = Setting("seed", "Seed", "Another whole number gives another draw.", 0, 0, 9999)
CHANCE = Scorer(_draw, settings=(_SEED,), needs=Needs.NOTHING)
