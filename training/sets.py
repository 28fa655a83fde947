"""The summarization clusters that may be trained and tuned on."""

from pathlib import Path

from sumlens.engine.evaluation.sets import Cluster, find_clusters

TRAINING_SETS = ("duc2003", "tac2009", "tac2010", "duc2006")
# These duc2003 clusters share articles with duc2004, which is only for the report.
_HELD_OUT = {"d30005t", "d30020t", "d30040t", "d31001t", "d31022t", "d31038t", "d31050t"}


def training_clusters(data: Path) -> list[tuple[str, Cluster]]:
    found = ((name, cluster) for name in TRAINING_SETS for cluster in find_clusters(data / "sets" / name))
    return [(name, cluster) for name, cluster in found if cluster.name not in _HELD_OUT]
