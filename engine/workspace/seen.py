"""What a workspace remembers of an article, to know it again under another name or after an edit."""

import hashlib
import re
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sumlens.engine.reading.document import Document
from sumlens.engine.reading.runs import runs_of

Runs = NDArray[np.uint32]
RUN = np.dtype("<u4")
SKETCHED = 64  # runs: a share of them is then known to about 6 points
_FEWEST_COMPARED = 6  # one or two shared runs may be chance
_RECORD = re.compile(r"((.+)#\d+)(?:\.\d+)?")  # "rows.jsonl#2.1" is in a row, which is in a file


def file_of(path: str) -> str:
    return record[2] if (record := _RECORD.fullmatch(path)) else path


def is_record(path: str) -> bool:
    """Whether the article is one of many in its file."""
    return file_of(path) != path


def holders_of(path: str) -> set[str]:
    """The article's own path, and those of its row and its file."""
    return {path, *record.groups()} if (record := _RECORD.fullmatch(path)) else {path}


@dataclass(frozen=True)
class Seen:
    """It holds none of the article's text."""

    key: str  # by which the choices name it: its path, unless it is gone
    path: str  # where it last was
    digest: str = ""  # of its title, date and text
    sketch: bytes = b""  # the smallest hashes of its runs, which are a fair sample of them
    fingerprint: str = ""  # of its headline and first sentence, which is all that version 2 knew

    @property
    def runs(self) -> Runs:
        return np.frombuffer(self.sketch, RUN)


def all_runs(document: Document) -> Runs:
    return np.unique(runs_of(document).astype(RUN))


def digest_of(document: Document) -> str:
    title = "" if document.title == document.path else document.title  # a stand-in, which a rename changes
    content = "\n".join([title, str(document.date), *document.paragraphs])
    return hashlib.sha256(content.encode(errors="replace")).hexdigest()[:16]


def seen_of(document: Document) -> Seen:
    return Seen(document.path, document.path, digest_of(document), all_runs(document)[:SKETCHED].tobytes())


def _contained(first: set[int], second: set[int]) -> float:
    return len(first & second) / max(1, min(len(first), max(len(second), _FEWEST_COMPARED)))


@dataclass(frozen=True)
class Overlap:
    contained: (
        float  # the share of the shorter text that is in the other, so an extract or a longer version scores high
    )
    likeness: float  # the share of the two texts together that both have


def overlap_of(sketch: Runs, runs: Runs, common: set[int]) -> Overlap:
    """Of a sketch and an article. `common` runs, as of a footer or a form, cannot show that one contains the other."""
    earlier = set(sketch.tolist())
    later = set((runs if len(sketch) < SKETCHED else runs[runs <= sketch[-1]]).tolist())  # sampled as the sketch was
    contained = min(_contained(earlier, later), _contained(earlier - common, later - common))
    return Overlap(contained, len(earlier & later) / len(earlier | later))
