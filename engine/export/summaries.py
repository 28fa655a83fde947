"""Summaries as text, Markdown, CSV, JSON or an HTML report."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path

from sumlens.engine.export.checks import claim_fields
from sumlens.engine.export.documents import document_fields
from sumlens.engine.export.escaping import markdown, to_csv, to_json
from sumlens.engine.export.report import about_the_check, report
from sumlens.engine.facts.report_dates import date_note, date_to_show
from sumlens.engine.language.library import Library
from sumlens.engine.meaning.check import CAVEAT
from sumlens.engine.saving.saver import Saver
from sumlens.engine.selection.budget import Budget
from sumlens.engine.summaries.given import CheckedSummary
from sumlens.engine.summaries.summary import Summary
from sumlens.engine.support.wording import printable


@dataclass(frozen=True)
class Results:
    library: Library
    summaries: Sequence[Summary]
    refused: Mapping[str, str] = field(default_factory=dict)  # by method, why it gave no summary
    sources: bool = True  # for text and Markdown
    checked: Sequence[CheckedSummary] = ()


def plain_text(summary: Summary, *, sources: bool) -> str:
    corpus = summary.corpus
    lines = (
        f"{pick.text}{date_note(corpus, pick.index)} [{corpus.id(pick.index)}]" if sources else pick.text
        for pick in summary.picks
    )
    return "\n".join(lines) + "\n"


def checked_text(summary: CheckedSummary, *, sources: bool) -> str:
    if not sources:
        return "\n".join(summary.lines) + "\n"
    lines = [about_the_check(summary)]
    for claim in summary.claims:
        ids = " ".join(f"[{summary.corpus.id(source.index)}]" for source in claim.sources)
        lines.append(f"{claim.text} Closest: {ids}" if ids else claim.text)
        lines += [f"   ! {warning}" for warning in summary.warnings(claim)]
    return "\n".join(lines) + "\n"


def _text(results: Results) -> str:
    blocks = [
        (f"{summary.variant.name}: {summary.length}", plain_text(summary, sources=results.sources))
        for summary in results.summaries
    ]
    blocks += [
        (f"{summary.given.name}: {summary.length(Budget())}", checked_text(summary, sources=results.sources))
        for summary in results.checked
    ]
    return "\n".join(f"== {title} ==\n{text}" if len(blocks) > 1 else text for title, text in blocks)


def _checked_markdown(summary: CheckedSummary, *, sources: bool) -> list[str]:
    lines = [f"## {markdown(summary.given.name)}", "", markdown(about_the_check(summary)), ""]
    for claim in summary.claims:
        ids = ", ".join(markdown(summary.corpus.id(source.index)) for source in claim.sources)
        lines.append(f"- {markdown(claim.text)}" + (f" *(closest: {ids})*" if ids and sources else ""))
        lines += [f"  - **Check:** {markdown(warning)}" for warning in summary.warnings(claim)]
    return [*lines, ""]


def _markdown(results: Results) -> str:
    lines = []
    for summary in results.summaries:
        lines += [f"## {markdown(summary.variant.label)}", ""]
        for pick in summary.picks:
            source = f"{date_note(summary.corpus, pick.index)} *({markdown(summary.corpus.id(pick.index))})*"
            lines.append(f"- {markdown(pick.text)}{source if results.sources else ''}")
        lines.append("")
    for checked in results.checked:
        lines += _checked_markdown(checked, sources=results.sources)
    return "\n".join(lines)


def _checked_rows(summary: CheckedSummary) -> list[Sequence[object]]:
    corpus, rows = summary.corpus, list[Sequence[object]]()
    for order, claim in enumerate(summary.claims, 1):
        source: tuple[object, ...] = ("", "", "")
        if claim.sources:
            index, score = claim.sources[0].index, claim.sources[0].score
            source = (corpus.id(index), corpus.documents[corpus.document[index]].title, round(score, 6))
        warnings = about_the_check(summary) if summary.why_unchecked else " ".join(summary.warnings(claim))
        rows.append((summary.given.name, order, *source, claim.text, warnings))
    return rows


def _csv(results: Results) -> str:
    rows: list[Sequence[object]] = [("method", "order", "id", "title", "score", "text")]
    for summary in results.summaries:
        corpus = summary.corpus
        for order, pick in enumerate(summary.picks, 1):
            title, score = corpus.documents[corpus.document[pick.index]].title, float(summary.scores[pick.index])
            rows.append((summary.variant.name, order, corpus.id(pick.index), title, round(score, 6), pick.text))
    if results.checked:
        rows = [(*rows[0], "warnings"), *((*row, "") for row in rows[1:])]
        rows += [row for checked in results.checked for row in _checked_rows(checked)]
    return to_csv(rows)


def _summary_fields(summary: Summary) -> dict[str, object]:
    sentences = [
        {"id": summary.corpus.id(pick.index), "text": pick.text, "score": round(float(summary.scores[pick.index]), 9)}
        | ({"source": summary.corpus.texts[pick.index], "deleted": pick.deleted} if pick.deleted else {})
        | ({"date": date.isoformat()} if (date := date_to_show(summary.corpus, pick.index)) else {})
        for pick in summary.picks
    ]
    variant = summary.variant
    return {"method": variant.name, "settings": variant.settings, "notes": summary.notes, "sentences": sentences}


def _checked_fields(summary: CheckedSummary) -> dict[str, object]:
    return {
        "name": summary.given.name,
        "checked": not summary.why_unchecked,
        "note": summary.why_unchecked or CAVEAT,
        "sentences": [claim_fields(summary.corpus, claim) for claim in summary.claims],
    }


def _json(results: Results) -> str:
    return to_json(
        {
            "documents": [
                {**document_fields(document), "copy_of": document.copy_of} for document in results.library.documents
            ],
            "skipped": [asdict(skipped) for skipped in results.library.skipped],
            "summaries": [_summary_fields(summary) for summary in results.summaries],
            "checked": [_checked_fields(summary) for summary in results.checked],
            "refused": [{"method": name, "reason": reason} for name, reason in results.refused.items()],
        }
    )


FORMATS: dict[str, Callable[[Results], str]] = {
    "text": _text,
    "json": _json,
    "markdown": _markdown,
    "html": lambda results: report(results.summaries, results.checked),
    "csv": _csv,
}


def save_text(path: Path, text: str, saver: Saver) -> None:
    """Excel reads a CSV file as UTF-8 only if it has a byte order mark."""
    saver.save(path, printable(text).encode("utf-8-sig" if path.suffix.lower() == ".csv" else "utf-8"))
