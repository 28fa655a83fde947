"""Pairing a file of sources with its files of targets, by their names."""

import re
from pathlib import Path

from sumlens.engine.evaluation.data.files import unpacked_name
from sumlens.engine.evaluation.sets import visible
from sumlens.engine.reading.walk import natural_order


def _naming(words: str) -> re.Pattern[str]:
    """One of these words, perhaps with a number, as a part of a file's name."""
    return re.compile(rf"(?P<before>(?:.*[._-])?)(?P<word>{words})(?:[._-]?\d+)?(?P<after>(?:[._-].*)?)", re.IGNORECASE)


_SOURCE = _naming("sources?|src|articles?|documents?|inputs?")
_TARGET = _naming("targets?|tgt|trg|summary|summaries|highlights|abstracts?|titles?|refs?|references?")


def targets_of(source: Path) -> list[Path]:
    """test.target for test.source, tgt-val.txt for src-val.txt, or a series such as test.ref0 and test.ref1."""
    own = _SOURCE.fullmatch(unpacked_name(source).name)
    if own is None:
        return []
    named = {path: _TARGET.fullmatch(unpacked_name(path).name) for path in visible(source.parent) if path != source}
    alike = {path: match for path, match in named.items() if match and match["before"] == own["before"]}
    found = {path: match for path, match in alike.items() if match["after"] == own["after"]}
    if not found and own["before"] and len(alike) == 1:  # test.txt.src has test.txt.tgt.tagged
        found = alike
    if len({match["word"] for match in found.values()}) != 1:
        return []
    once = {match[0]: path for path, match in found.items()}  # a file may be there both packed and unpacked
    return [once[name] for name in sorted(once, key=natural_order)]
