"""What is not the body is set aside with its kind. Only bare numbers and scraps of formulas are dropped."""

import re
from collections.abc import Iterable, Mapping, Sequence, Set

from sumlens.engine.reading.cleanup.reference_lists import names_references
from sumlens.engine.reading.document import Aside, AsideKind
from sumlens.engine.reading.formats.pdf.blocks import Block, is_formula
from sumlens.engine.reading.formats.pdf.spelling import HYPHENS, join_lines

_WORD = re.compile(r"[^\W\d_]{3,}")
_CLAUSE_WORDS = 3


def _has_words(text: str) -> bool:
    return len(_WORD.findall(text)) >= (_CLAUSE_WORDS if is_formula(text) else 1)


def _runs_on(block: Block, after: Block, kind: AsideKind) -> bool:
    """A hanging indent or a column's end cuts a note or an entry. A table's rows and a figure's labels stay apart."""
    if block.ends_sentence or block.is_tabular or after.is_caption or names_references(block.text):
        return False
    if block.text[-1] in HYPHENS or (block.has_clauses and block.words > _CLAUSE_WORDS and after.text[0].islower()):
        return True
    return kind == "reference" and after.first.left > block.first.left


def asides_of(blocks: Sequence[Block], kinds: Mapping[Block, AsideKind], vocabulary: Set[str]) -> list[Aside]:
    """Those of `blocks` that have a kind, in reading order."""
    runs: list[list[Block]] = []
    for before, block in zip([None, *blocks], blocks):
        if block not in kinds:
            continue
        if before and kinds.get(before) == kinds[block] and _runs_on(before, block, kinds[block]):
            runs[-1].append(block)
        else:
            runs.append([block])
    asides = [Aside(join_lines([block.text for block in run], vocabulary), kinds[run[0]]) for run in runs]
    return [aside for aside in asides if _has_words(aside.text)]


def notices_of(texts: Iterable[str]) -> list[Aside]:
    """Stamps and the lines of the margins. One that recurs, with whatever page number, is given once."""
    by_wording: dict[tuple[str, ...], str] = {}
    for text in texts:
        by_wording.setdefault(tuple(_WORD.findall(text)), text)
    return [Aside(text, "notice") for wording, text in by_wording.items() if len(wording) >= _CLAUSE_WORDS]
