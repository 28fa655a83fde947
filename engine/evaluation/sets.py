"""Finding the clusters of a data set, and other people's summaries of them, in our layout or NIST's."""

import os
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sumlens.engine.reading.walk import NIST_SUMMARY, natural_order
from sumlens.engine.support.errors import SumLensError

_NIST_CLUSTER = re.compile(r"(D\d+)[A-Z]?(-[AB])?", re.IGNORECASE)


@dataclass(frozen=True)
class Cluster:
    name: str
    articles: Path
    references: tuple[Path, ...]
    query: Path | None = None


@dataclass(frozen=True)
class System:
    name: str
    files: dict[str, Path]  # by cluster name


def _topic(match: re.Match[str]) -> str:
    return (match[1] + (match[2] or "")).upper()


def _visible(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if not path.name.startswith((".", "~$"))) if folder.is_dir() else []


def _our_cluster(folder: Path) -> Cluster:
    articles, query = folder / "docs", folder / "query.txt"
    references = tuple(path for path in _visible(folder / "refs") if path.is_file())
    name = folder.resolve().name if folder.name in ("", "..") else folder.name
    return Cluster(name, articles if articles.is_dir() else folder, references, query if query.is_file() else None)


def _nist_clusters(root: Path) -> list[Cluster]:
    references: dict[str, dict[str, Path]] = defaultdict(dict)
    folders: dict[str, Path] = {}
    for name, _, files in sorted(os.walk(root)):
        summaries = [match for file in sorted(files) if (match := NIST_SUMMARY.fullmatch(file))]
        for match in summaries:
            if match[3].isalpha():
                references[_topic(match)].setdefault(match[3], Path(name, match[0]))
        if len(summaries) < len(files) and (cluster := _NIST_CLUSTER.fullmatch(Path(name).name)):
            folders.setdefault(_topic(cluster), Path(name))
    found = [Cluster(folder.name, folder, tuple(references[topic].values())) for topic, folder in folders.items()]
    return found if any(cluster.references for cluster in found) else []


def find_clusters(root: Path) -> list[Cluster]:
    if not root.is_dir():
        raise SumLensError(f"{root} is not a folder." if root.exists() else f"{root} does not exist.")
    if (root / "refs").is_dir() and (clusters := _nist_clusters(root) or [_our_cluster(root)]):
        return clusters
    ours = [_our_cluster(path) for path in _visible(root) if (path / "docs").is_dir() or (path / "refs").is_dir()]
    clusters = ours if any(cluster.references for cluster in ours) else _nist_clusters(root)
    if not clusters:
        raise SumLensError(
            f"{root} has no clusters with references: it needs <cluster>/docs and <cluster>/refs, "
            "or NIST's folders with files named like D30001.M.100.T.A."
        )
    return sorted(clusters, key=lambda cluster: natural_order(cluster.name))


def find_systems(folder: Path, clusters: Sequence[Cluster]) -> list[System]:
    """One system from <cluster>.txt files, or one for each entrant in a folder of NIST's."""
    names = {cluster.name.casefold(): cluster.name for cluster in clusters}
    names |= {_topic(match): name for name in names.values() if (match := _NIST_CLUSTER.fullmatch(name))}
    files: dict[str, dict[str, Path]] = defaultdict(dict)
    for path in _visible(folder):
        nist = NIST_SUMMARY.fullmatch(path.name)
        if name := names.get(_topic(nist) if nist else path.name.casefold().removesuffix(".txt")):
            files[nist[3] if nist else ""][name] = path
    if not files:
        raise SumLensError(f"{folder} has no summaries of these clusters, such as {clusters[0].name}.txt.")
    label = folder.resolve().name
    return [System(f"{label}.{key}" if key and len(files) > 1 else label, found) for key, found in files.items()]
