"""Train the flow model and write resources/flow.npz. Train the clarity model first, since this one reads its verdicts.

python -m training.flow DATA

The features also depend on how articles are read and split. After changing that, --check says whether to train again.
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy import optimize, stats

from sumlens.engine.coverage.clarity.flow import PATH, flow_features
from sumlens.engine.meaning.encoder_files import ensure_encoder
from sumlens.engine.support.arrays import Floats, logistic
from sumlens.engine.support.trained import check_features, load_weights
from training.labels import Labels, labelled_clusters

DECAY = 2
FOLDS = 5
TOLERANCE = 0.01  # for any weight. The encoder's arithmetic may differ a little between processors.
OTHERS_FAULTS = "N"  # a bare name has its own price


def rows_of(labels: Labels) -> Iterator[tuple[dict[str, float], bool]]:
    """Each sentence of each summary but its opening: its features, and whether it has a fault."""
    for summary in labels.summaries:
        sentences, shape = list(summary), (len(summary), len(summary))
        anywhere, after_a_jump = flow_features(labels.corpus, sentences)
        for place, index in list(enumerate(sentences))[1:]:
            row = {name: np.broadcast_to(own, shape)[0, place] for name, own in {**anywhere, **after_a_jump}.items()}
            if sentences[place - 1] == index - 1:
                row |= dict.fromkeys(after_a_jump, 0)
            yield row, bool(summary[index].strip(OTHERS_FAULTS))


def fit(features: Floats, faults: Floats) -> Floats:
    """Logistic regression. The first feature is the constant, which does not decay."""
    decay = DECAY * (np.arange(features.shape[1]) > 0)

    def loss(weights: Floats) -> tuple[float, Floats]:
        scores = features @ weights
        value = np.logaddexp(0, scores).sum() - faults @ scores + decay @ weights**2 / 2
        return value, (logistic(scores) - faults) @ features + decay * weights

    return optimize.minimize(loss, np.zeros(features.shape[1]), jac=True).x


def train(clusters: list[Labels]) -> tuple[list[str], Floats]:
    """The features' names and their weights."""
    rows = [(number, *row) for number, labels in enumerate(clusters) for row in rows_of(labels)]
    features = np.array([list(row.values()) for _, row, _ in rows], float)
    faults, fold = np.array([fault for *_, fault in rows]), np.array([number % FOLDS for number, *_ in rows])
    held_out = np.array([fit(features[fold != own], faults[fold != own]) for own in range(FOLDS)])
    scores = (features * held_out[fold]).sum(1)
    area = stats.mannwhitneyu(scores[faults], scores[~faults]).statistic / faults.sum() / (~faults).sum()
    names, weights = list(rows[0][1]), fit(features, faults)
    print(f"{faults.sum()} faults in {len(faults):,} sentences; cross-validated area under the ROC curve {area:.3f}")
    print(*(f"{weight:+.2f} {name}" for name, weight in zip(names, weights)), sep="\n")
    return names, weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds sets/")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if the shipped weights differ")
    arguments = parser.parse_args()
    ensure_encoder()  # without it the features would be others, silently
    names, weights = train(labelled_clusters(arguments.data, ["summaries"]))
    if not arguments.check:
        np.savez(PATH, names=names, weights=weights)
        return
    shipped = load_weights(PATH)
    check_features(PATH, shipped["names"].tolist(), names)
    difference = np.abs(weights - shipped["weights"]).max()
    print(f"The largest difference from {PATH.name} is {difference:.2g}.")
    if difference > TOLERANCE:
        sys.exit(f"That is over {TOLERANCE}: train it again.")


if __name__ == "__main__":
    main()
