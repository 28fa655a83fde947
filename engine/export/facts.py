"""Facts, differing figures and quotations, as text or JSON."""

from collections.abc import Sequence
from dataclasses import dataclass

from sumlens.engine.export.escaping import to_json
from sumlens.engine.facts.disputes import Dispute, Quantity
from sumlens.engine.facts.rows import Fact
from sumlens.engine.facts.voices import Quote, by_speaker
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.support.wording import counted

NO_FIGURES_FLAGGED = "No figures were flagged. Only those in very alike sentences are compared, so others may differ."
_MOST_NAMED = 6  # outlets or ids on one line


@dataclass(frozen=True)
class FactList:
    corpus: Corpus
    rows: Sequence[Fact]
    disputes: Sequence[Dispute]
    is_timeline: bool = False


def figure_text(corpus: Corpus, figure: Quantity) -> str:
    """As its sentence has it, such as "at least 6"."""
    return corpus.texts[figure.index][figure.start : figure.end]


def _source(corpus: Corpus, index: int) -> str:
    document = corpus.documents[corpus.document[index]]
    return ", ".join(str(part) for part in (corpus.id(index), document.outlet, document.date) if part)


def _some(names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return ", ".join(names[:_MOST_NAMED]) + more


def _fact_lines(corpus: Corpus, fact: Fact, disputed: set[int]) -> list[str]:
    outlets = f" ({_some(fact.outlets)})" if fact.outlets else ""
    articles = counted(len(fact.articles), "article") + outlets
    about = [f"matched in {articles}" if len(fact.articles) > 1 else f"{articles}, no match found in others"]
    if len(fact.articles) > 1 and len(fact.first) == 1:
        first = corpus.documents[fact.first[0]]
        about.append(f"earliest in {first.outlet or first.path}, {fact.reported}")
    elif fact.reported:
        about.append(f"report of {fact.reported}")
    if fact.event:
        about.append(f"event {fact.event.period} (“{fact.event.words}”)")
    if not disputed.isdisjoint(fact.sentences):
        about.append("figures differ")
    ids = [corpus.id(index) for index in dict.fromkeys((fact.index, *fact.sentences))]
    return [f"- {fact.text}", f"  {'; '.join(about)} [{_some(ids)}]"]


def _facts_text(found: FactList) -> str:
    corpus, lines = found.corpus, [f"== {counted(len(found.rows), 'fact')} =="]
    disputed = {figure.index for dispute in found.disputes for figure in dispute.figures}
    heading = None
    for fact in found.rows:
        if found.is_timeline and heading != (date := fact.when.label if fact.when else "No date"):
            lines += ["", heading := date]
        lines += _fact_lines(corpus, fact, disputed)
    for dispute in found.disputes:
        lines += ["", f"== Figures differ: {dispute.label} =="]
        for figure in dispute.figures:
            lines += [f"- {figure_text(corpus, figure)} [{_source(corpus, figure.index)}]"]
            lines += [f"  {corpus.texts[figure.index]}"]
    return "\n".join(lines) + "\n"


def _sentence_fields(corpus: Corpus, index: int) -> dict[str, object]:
    document = corpus.documents[corpus.document[index]]
    date = document.date and document.date.isoformat()
    return {"id": corpus.id(index), "text": corpus.texts[index], "outlet": document.outlet, "date": date}


def _fact_fields(corpus: Corpus, fact: Fact) -> dict[str, object]:
    return {
        "id": corpus.id(fact.index),
        "text": fact.text,
        "date": fact.event and str(fact.event.period),
        "date_words": fact.event and fact.event.words,
        "reported": fact.reported and fact.reported.isoformat(),
        "paths": [corpus.documents[number].path for number in fact.articles],
        "outlets": fact.outlets,
        "first": [corpus.documents[number].path for number in fact.first],
        "sentences": [_sentence_fields(corpus, index) for index in fact.sentences],
    }


def _dispute_fields(corpus: Corpus, dispute: Dispute) -> dict[str, object]:
    figures = [
        {"words": figure_text(corpus, each), "value": each.value, "sentence": _sentence_fields(corpus, each.index)}
        for each in dispute.figures
    ]
    return {"label": dispute.label, "figures": figures}


def _facts_json(found: FactList) -> str:
    rows = [_fact_fields(found.corpus, fact) for fact in found.rows]
    return to_json({"facts": rows, "disputes": [_dispute_fields(found.corpus, each) for each in found.disputes]})


def _quotes_text(corpus: Corpus, quotes: Sequence[Quote]) -> str:
    blocks = []
    for speaker, own in by_speaker(quotes).items():
        lines = [f"- {corpus.texts[quote.index]} [{_source(corpus, quote.index)}]\n" for quote in own]
        blocks.append(f"== {speaker or 'No speaker named'}: {counted(len(own), 'quote')} ==\n" + "".join(lines))
    return "\n".join(blocks) or "No quotations or reported speech.\n"


def _quotes_json(corpus: Corpus, quotes: Sequence[Quote]) -> str:
    rows = [_sentence_fields(corpus, q.index) | {"speaker": q.speaker, "direct": q.is_direct} for q in quotes]
    return to_json({"quotes": rows})


FACT_FORMATS = {"text": _facts_text, "json": _facts_json}
QUOTE_FORMATS = {"text": _quotes_text, "json": _quotes_json}
