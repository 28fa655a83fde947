"""The summarization clusters that may be trained and tuned on."""

from collections.abc import Sequence
from pathlib import Path

from sumlens.engine.evaluation.sets import Cluster, find_clusters

# Never duc2003: most of its clusters share a topic with duc2004, which is only for the report.
NEWSWIRE = ("tac2009", "tac2010", "duc2006")
WEB_NEWS = ("webnews-train",)
PAPERS = ("papers",)


def training_clusters(data: Path, sets: Sequence[str] = NEWSWIRE) -> list[tuple[str, Cluster]]:
    return [(name, cluster) for name in sets for cluster in find_clusters(data / "sets" / name)]
