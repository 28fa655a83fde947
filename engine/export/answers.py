"""A question's answers, as text or JSON."""

import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sumlens.engine.export.escaping import to_json
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.meaning.alignment import WordPair
from sumlens.engine.meaning.find import Answer, Span
from sumlens.engine.scoring.focus import evidence_for


@dataclass(frozen=True)
class Answers:
    corpus: Corpus
    question: str
    answers: Sequence[Answer]
    why_none: str


def context_of(corpus: Corpus, index: int) -> tuple[str, str]:
    """The sentences before and after, where they are main text of the same article."""

    def beside(other: int) -> str:
        is_own = 0 <= other < len(corpus) and corpus.document[other] == corpus.document[index]
        return corpus.texts[other] if is_own and corpus.main_text[other] else ""

    return beside(index - 1), beside(index + 1)


def with_marks(text: str, spans: Sequence[Span], mark: Callable[[str], str], plain: Callable[[str], str] = str) -> str:
    pieces, cursor = [], 0
    for start, end in sorted(spans):
        if start >= cursor:
            pieces += [plain(text[cursor:start]), mark(text[start:end])]
            cursor = end
    return "".join(pieces) + plain(text[cursor:])


def source_line(corpus: Corpus, index: int) -> str:
    document = corpus.documents[corpus.document[index]]
    title = document.title if document.title != document.path else None
    return ", ".join(str(part) for part in (corpus.id(index), title, document.outlet, document.date) if part)


def pair_fields(pairs: Sequence[WordPair]) -> list[dict[str, object]]:
    return [{"word": p.asked.text, "match": p.found.text, "likeness": round(p.likeness, 4)} for p in pairs]


def _text(found: Answers) -> str:
    blocks = []
    for rank, answer in enumerate(found.answers, 1):
        before, after = (
            textwrap.shorten(text, 200, placeholder="…") for text in context_of(found.corpus, answer.index)
        )
        lines = [
            f"{rank}. {with_marks(found.corpus.texts[answer.index], answer.spans, '*{}*'.format)}",
            f"   [{source_line(found.corpus, answer.index)}] score {answer.score:.2f}",
            *(f"   {side}: {text}" for side, text in (("Before", before), ("After", after)) if text),
        ]
        blocks.append("\n".join(lines) + "\n")
    return "\n".join(blocks) or f"{found.why_none}\n"


def _fields(corpus: Corpus, answer: Answer) -> dict[str, object]:
    before, after = context_of(corpus, answer.index)
    return {
        "id": corpus.id(answer.index),
        "text": corpus.texts[answer.index],
        "score": answer.score,
        "before": before,
        "after": after,
        "words": pair_fields(answer.pairs),
        "evidence": [{"label": item.label, "value": item.value} for item in evidence_for(answer)],
    }


def _json(found: Answers) -> str:
    matches = [_fields(found.corpus, answer) for answer in found.answers]
    return to_json({"question": found.question, "matches": matches, "reason": None if matches else found.why_none})


FORMATS = {"text": _text, "json": _json}
