"""Summaries as text, Markdown, CSV, JSON or an HTML report."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

from sumlens.engine.export.documents import document_fields
from sumlens.engine.export.escaping import markdown, to_csv, to_json
from sumlens.engine.export.report import report
from sumlens.engine.language.library import Library
from sumlens.engine.summaries.summary import Summary
from sumlens.engine.support.storage import write_atomically


@dataclass(frozen=True)
class Results:
    library: Library
    summaries: Sequence[Summary]
    refused: Mapping[str, str] = field(default_factory=dict)  # by method, why it gave no summary
    sources: bool = True  # for text and Markdown


def plain_text(summary: Summary, *, sources: bool) -> str:
    lines = (f"{pick.text} [{summary.corpus.id(pick.index)}]" if sources else pick.text for pick in summary.picks)
    return "\n".join(lines) + "\n"


def _text(results: Results) -> str:
    titled = len(results.summaries) > 1
    return "\n".join(
        f"== {summary.variant.name}: {summary.length} ==\n" * titled + plain_text(summary, sources=results.sources)
        for summary in results.summaries
    )


def _markdown(results: Results) -> str:
    lines = []
    for summary in results.summaries:
        lines += [f"## {markdown(summary.variant.label)}", ""]
        for pick in summary.picks:
            source = f" *({markdown(summary.corpus.id(pick.index))})*" if results.sources else ""
            lines.append(f"- {markdown(pick.text)}{source}")
        lines.append("")
    return "\n".join(lines)


def _csv(results: Results) -> str:
    rows: list[Sequence[object]] = [("method", "order", "id", "title", "score", "text")]
    for summary in results.summaries:
        corpus = summary.corpus
        for order, pick in enumerate(summary.picks, 1):
            title, score = corpus.documents[corpus.document[pick.index]].title, float(summary.scores[pick.index])
            rows.append((summary.variant.name, order, corpus.id(pick.index), title, round(score, 6), pick.text))
    return to_csv(rows)


def _summary_fields(summary: Summary) -> dict[str, object]:
    sentences = [
        {"id": summary.corpus.id(pick.index), "text": pick.text, "score": round(float(summary.scores[pick.index]), 9)}
        | ({"source": summary.corpus.texts[pick.index], "deleted": pick.deleted} if pick.deleted else {})
        for pick in summary.picks
    ]
    variant = summary.variant
    return {"method": variant.name, "settings": variant.settings, "notes": summary.notes, "sentences": sentences}


def _json(results: Results) -> str:
    return to_json(
        {
            "documents": [
                {**document_fields(document), "copy_of": document.copy_of} for document in results.library.documents
            ],
            "skipped": [asdict(skipped) for skipped in results.library.skipped],
            "summaries": [_summary_fields(summary) for summary in results.summaries],
            "refused": [{"method": name, "reason": reason} for name, reason in results.refused.items()],
        }
    )


FORMATS: dict[str, Callable[[Results], str]] = {
    "text": _text,
    "json": _json,
    "markdown": _markdown,
    "html": lambda results: report(results.summaries),
    "csv": _csv,
}


def save_text(path: Path, text: str) -> None:
    """Excel reads a CSV file as UTF-8 only if it has a byte order mark."""
    write_atomically(path, text.encode("utf-8-sig" if path.suffix.lower() == ".csv" else "utf-8"))
