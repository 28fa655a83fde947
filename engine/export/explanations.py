"""One sentence's explanation as text or JSON."""

import textwrap
from dataclasses import replace

from sumlens.engine.export.escaping import to_json
from sumlens.engine.scoring.parts import Evidence
from sumlens.engine.summaries.summary import Explanation, Summary


def shareable(summary: Summary, index: int) -> Explanation:
    """With no words that only excluded sentences hold."""

    def withheld(item: Evidence) -> Evidence:
        sources = item.holders if item.neighbour is None else [item.neighbour]
        is_excluded = len(sources) > 0 and index not in sources and summary.excluded.issuperset(sources)
        return Evidence("An excluded sentence", item.value) if is_excluded else item

    why = summary.explain(index)
    return replace(why, parts=tuple(replace(part, evidence=tuple(map(withheld, part.evidence))) for part in why.parts))


def _text(summary: Summary, index: int) -> str:
    why, corpus = shareable(summary, index), summary.corpus
    lines = [
        f"{corpus.id(index)}: {corpus.texts[index]}",
        "",
        f"{summary.variant.label}: rank {why.rank} of {len(corpus)}. {why.reason.text}",
    ]
    if (pick := summary.chosen.get(index)) and pick.deleted:
        lines.append(f"Trimmed to: {pick.text}")
    lines += ["", f"{why.score:8.3f}  Score"]
    for part in why.parts:
        lines.append(f"{part.value:8.3f}  {part.name}. {part.description}")
        for item in part.evidence:
            quoted = "" if item.neighbour is None else f": {textwrap.shorten(corpus.texts[item.neighbour], 60)}"
            lines.append(f"{item.value:16.3f}  {item.label}{quoted}")
    return "\n".join(lines) + "\n"


def _json(summary: Summary, index: int) -> str:
    why, corpus = shareable(summary, index), summary.corpus
    parts = [
        {
            "name": part.name,
            "description": part.description,
            "value": part.value,
            "evidence": [
                {"label": item.label, "value": item.value}
                | ({} if item.neighbour is None else {"sentence": corpus.id(item.neighbour)})
                | (
                    {"articles": [corpus.documents[n].path for n in corpus.articles_of(item.holders)]}
                    if item.holders
                    else {}
                )
                for item in part.evidence
            ],
        }
        for part in why.parts
    ]
    sentence = {"id": corpus.id(index), "text": corpus.texts[index], "method": summary.variant.name}
    verdict = {"score": why.score, "rank": why.rank, "selected": why.selected, "reason": why.reason.text}
    return to_json(sentence | verdict | {"parts": parts})


FORMATS = {"text": _text, "json": _json}
