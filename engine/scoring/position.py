"""MEAD's Position feature."""

import numpy as np

from sumlens.engine.scoring.parts import Context, Evidence, Part, Scorer, weight
from sumlens.engine.similarity.needs import Needs


def _position(context: Context) -> Part:
    position = context.corpus.position
    values = 1 / np.sqrt(position)
    return Part(
        "Position",
        "News puts what matters first, so an article's nth sentence gets 1/√n.",
        values,
        lambda index: [Evidence(f"sentence {position[index]} of its article", float(values[index]))],
    )


POSITION = Scorer(_position, weight("position", "Position", "an early place in the article"), needs=Needs.NOTHING)
