"""A method sees only the main text. This restates its result for the whole corpus, which is what a reader sees."""

from dataclasses import fields, is_dataclass, replace
from typing import Any

import numpy as np

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.subsets import MainText, SomeArticles
from sumlens.engine.scoring.parts import Evidence, Part
from sumlens.engine.scoring.statements import Mention, Statement
from sumlens.engine.selection.eligibility import not_main_text
from sumlens.engine.selection.reasons import Reason
from sumlens.engine.selection.selector import Selection


def widened(selection: Selection, subset: MainText | SomeArticles, whole: Corpus) -> Selection:
    """A sentence that the method never saw scores nothing, and its kind is the reason."""
    in_subset = np.full(len(whole), -1)
    in_subset[subset.indices] = np.arange(len(subset))

    def restated(says: Any) -> Any:
        if isinstance(says, Mention):
            return replace(says, index=int(subset.indices[says.index]))
        if isinstance(says, Statement) and is_dataclass(says):
            return replace(says, **{field.name: restated(getattr(says, field.name)) for field in fields(says)})
        return tuple(map(restated, says)) if type(says) is tuple else says

    def widened_part(part: Part) -> Part:
        def evidence(index: int) -> list[Evidence]:
            items = part.evidence(int(in_subset[index])) if in_subset[index] >= 0 else []
            return [
                replace(item, says=restated(item.says), holders=subset.indices[list(item.holders)].tolist())
                for item in items
            ]

        values = np.zeros(len(whole))
        values[subset.indices] = part.values
        return replace(part, values=values, evidence=evidence)

    def reason(index: int) -> Reason:
        if in_subset[index] < 0:
            return not_main_text(whole, index)
        own = selection.reason(int(in_subset[index]))
        return replace(own, says=restated(own.says))

    picks = tuple(replace(pick, index=int(subset.indices[pick.index])) for pick in selection.picks)
    return replace(selection, picks=picks, parts=tuple(map(widened_part, selection.parts)), reason=reason)
