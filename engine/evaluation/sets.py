"""Finding the clusters of a data set, and other people's summaries of them, in our layout or NIST's."""

import os
import re
import zlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from sumlens.engine.reading.document import Unreadable
from sumlens.engine.reading.walk import NIST_SUMMARY, natural_order
from sumlens.engine.support.errors import SumLensError

_NIST_CLUSTER = re.compile(r"(D\d+)[A-Z]?(-[AB])?", re.IGNORECASE)
_LONGEST_NAME = 250  # bytes


@dataclass(frozen=True)
class Cluster:
    name: str
    articles: Path
    references: tuple[Path, ...]
    query: Path | None = None


@dataclass(frozen=True)
class System:
    """Another's summaries, by cluster name: each a file, a text, or why it cannot be read."""

    name: str
    summaries: Mapping[str, Path | str | Unreadable]


class NoClusters(SumLensError):
    pass


def file_name(cluster: str) -> str:
    """A row's id may be an address, or hold a slash. Its file must stay in its folder, and apart from the others."""
    plain = re.sub(r'[<>:"/\\|?*\x00-\x1f]|^\.', "_", cluster)
    if plain == cluster and len(os.fsencode(cluster)) <= _LONGEST_NAME:
        return cluster
    return f"{plain[:50]}-{zlib.crc32(os.fsencode(cluster)):08x}"


def _topic(match: re.Match[str]) -> str:
    return (match[1] + (match[2] or "")).upper()


def visible(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if not path.name.startswith((".", "~$"))) if folder.is_dir() else []


def _our_cluster(folder: Path) -> Cluster:
    articles, query = folder / "docs", folder / "query.txt"
    references = tuple(path for path in visible(folder / "refs") if path.is_file())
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
    ours = [_our_cluster(path) for path in visible(root) if (path / "docs").is_dir() or (path / "refs").is_dir()]
    clusters = ours if any(cluster.references for cluster in ours) else _nist_clusters(root)
    if not clusters:
        raise NoClusters(
            f"{root} has no clusters with references: it needs <cluster>/docs and <cluster>/refs, "
            "NIST's folders with files named like D30001.M.100.T.A, or a file such as test.jsonl or test.source."
        )
    return sorted(clusters, key=lambda cluster: natural_order(cluster.name))


def find_systems(folder: Path, clusters: Sequence[str]) -> list[System]:
    """One system from <cluster>.txt files, or one for each entrant in a folder of NIST's."""
    names = {file_name(cluster).casefold(): cluster for cluster in clusters}
    names |= {_topic(match): name for name in names.values() if (match := _NIST_CLUSTER.fullmatch(name))}
    files: dict[str, dict[str, Path]] = defaultdict(dict)
    for path in visible(folder):
        nist = NIST_SUMMARY.fullmatch(path.name)
        if name := names.get(_topic(nist) if nist else path.name.casefold().removesuffix(".txt")):
            files[nist[3] if nist else ""][name] = path
    if not files:
        raise SumLensError(f"{folder} has no summaries of these clusters, such as {file_name(clusters[0])}.txt.")
    label = folder.resolve().name
    return [System(f"{label}.{key}" if key and len(files) > 1 else label, found) for key, found in files.items()]
