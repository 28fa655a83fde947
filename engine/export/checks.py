"""A checked summary, as text or JSON."""

from collections.abc import Sequence

from sumlens.engine.export.answers import pair_fields, with_marks
from sumlens.engine.export.escaping import to_json
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.meaning.check import CAVEAT, NO_SOURCE, Claim


def _text(corpus: Corpus, claims: Sequence[Claim]) -> str:
    lines = [f"Checked against the articles. {CAVEAT}", ""]
    for number, claim in enumerate(claims, 1):
        lines.append(f"{number}. {claim.text}")
        lines += [f"   ! {doubt}" for doubt in claim.doubts]
        if not claim.sources:
            lines.append(f"   ! {NO_SOURCE}")
        for source in claim.sources:
            spans = [(pair.found.start, pair.found.end) for pair in source.pairs]
            marked = with_marks(corpus.texts[source.index], spans, "*{}*".format)
            lines.append(f"   closest: [{corpus.id(source.index)}] {marked}")
        lines.append("")
    return "\n".join(lines)


def claim_fields(corpus: Corpus, claim: Claim) -> dict[str, object]:
    sources = [
        {
            "id": corpus.id(each.index),
            "text": corpus.texts[each.index],
            "score": each.score,
            "words": pair_fields(each.pairs),
        }
        for each in claim.sources
    ]
    doubts = [
        {
            "word": doubt.word.text,
            "kind": doubt.fault.value,
            "source": None if doubt.source is None else corpus.id(doubt.source),
            "reason": str(doubt),
        }
        for doubt in claim.doubts
    ]
    return {"text": claim.text, "sources": sources, "unsupported": claim.unsupported, "doubts": doubts}


def _json(corpus: Corpus, claims: Sequence[Claim]) -> str:
    return to_json({"sentences": [claim_fields(corpus, claim) for claim in claims], "note": CAVEAT})


FORMATS = {"text": _text, "json": _json}
