"""One self-contained HTML page: the summaries, why each sentence is there, and the sources."""

from collections.abc import Callable, Sequence
from html import escape
from itertools import groupby

from sumlens.engine.export.answers import with_marks
from sumlens.engine.export.explanations import shareable
from sumlens.engine.facts.report_dates import date_note
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.subsets import withholding
from sumlens.engine.meaning.check import CAVEAT, Claim
from sumlens.engine.selection.selector import Pick
from sumlens.engine.summaries.given import CheckedSummary
from sumlens.engine.summaries.summary import Steering, Summary
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.wording import counted

_STYLE = """
:root { color-scheme: light dark; --line: #8884; --soft: light-dark(#5b6470, #a3acb9); }
body { font: 16px/1.55 system-ui, sans-serif; max-width: 78rem; margin: 2rem auto; padding: 0 1.5rem; }
h1 { margin-bottom: 0; } h3 { margin: .6rem 0 0; } small, .soft { color: var(--soft); }
.columns { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fit, minmax(20rem, 1fr)); }
.columns section { border: 1px solid var(--line); border-radius: 8px; padding: .4rem 1rem; }
ol { padding-left: 1.2rem; } li { margin-bottom: .8rem; overflow-wrap: anywhere; }
summary { cursor: pointer; color: var(--soft); font-size: .85rem; }
table { width: 100%; border-collapse: collapse; font-size: .85rem; }
th { text-align: left; border-top: 1px solid var(--line); } td:first-child { padding-left: 1rem; }
tr > :last-child { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
article { max-width: 46rem; border-top: 1px solid var(--line); }
u { text-decoration: underline wavy; } u, .warning { color: light-dark(#b3261e, #ff9d94); }
.warning { font-size: .85rem; margin: .2rem 0; }
mark { background: #f0c24b55; color: inherit; } :target { outline: 2px solid #d79a00; }
"""


def marked_up(source: str, pick: Pick, render: Callable[[str], str] = escape) -> str:
    """The source sentence as HTML, with what was trimmed struck through."""
    pieces, cursor = [], 0
    for start, end in pick.deleted:
        pieces += [render(source[cursor:start]), f"<s>{escape(source[start:end])}</s>"]
        cursor = end
    return "".join(pieces) + render(source[cursor:])


def _why(summary: Summary, pick: Pick) -> str:
    corpus = summary.corpus
    try:
        why = shareable(summary, pick.index)
    except SumLensError as error:  # a plug-in's fault must not cost the other columns
        return f"<p class=warning>{escape(str(error))}</p>"
    rows = "".join(
        f'<tr><th title="{escape(part.description)}">{escape(part.name)}<th>{part.value:.3f}'
        + "".join(f"<tr><td>{escape(item.label)}<td>{item.value:.3f}" for item in part.evidence)
        for part in why.parts
    )
    trimmed = f"<p>{marked_up(corpus.texts[pick.index], pick)}</p>" if pick.deleted else ""
    return (
        f"<details><summary>Why: score {why.score:.3f}, rank {why.rank} of {len(corpus)}</summary>"
        f"<p class=soft>{escape(why.reason.text)}</p>{trimmed}<table>{rows}</table></details>"
    )


def _sentence(summary: Summary, pick: Pick) -> str:
    corpus = summary.corpus
    return (
        f"<li>{escape(pick.text)}<small>{date_note(corpus, pick.index)} "
        f'<a href="#s{pick.index}">{escape(corpus.id(pick.index))}</a></small>{_why(summary, pick)}</li>'
    )


def _column(summary: Summary) -> str:
    notes = escape(" ".join([summary.variant.method.description, *summary.notes]))
    sentences = "\n".join(_sentence(summary, pick) for pick in summary.picks)
    title = escape(summary.variant.label)
    return f"<section><h3>{title}</h3><small>{notes} {summary.length}.</small><ol>{sentences}</ol></section>"


def about_the_check(summary: CheckedSummary) -> str:
    if summary.why_unchecked:
        return f"Not checked against the articles. {summary.why_unchecked}"
    return f"Checked against the articles. {CAVEAT}"


def _claim(summary: CheckedSummary, claim: Claim) -> str:
    doubted = [(doubt.word.start, doubt.word.end) for doubt in claim.doubts]
    text = with_marks(claim.text, doubted, lambda word: f"<u>{escape(word)}</u>", escape)
    links = ", ".join(f'<a href="#s{each.index}">{escape(summary.corpus.id(each.index))}</a>' for each in claim.sources)
    warnings = "".join(f"<p class=warning>⚠ {escape(warning)}</p>" for warning in summary.warnings(claim))
    return f"<li>{text} <small>{links and f'closest: {links}'}</small>{warnings}</li>"


def _checked_column(summary: CheckedSummary) -> str:
    title, about = escape(summary.given.name), escape(about_the_check(summary))
    claims = "\n".join(_claim(summary, claim) for claim in summary.claims)
    return f"<section><h3>{title}</h3><small>{about}</small><ol>{claims}</ol></section>"


def _article(corpus: Corpus, number: int, chosen: set[int]) -> str:
    document = corpus.documents[number]
    own = range(*corpus.starts[number : number + 2])
    body = [index for index in own if index in chosen or corpus.paragraph[index] < len(document.paragraphs)]

    def sentence(index: int) -> str:
        if corpus.kind(index) == "excluded":
            return "<span class=soft>[excluded]</span>"
        text = escape(corpus.texts[index])
        return f"<mark id=s{index}>{text}</mark>" if index in chosen else text

    paragraphs = (" ".join(map(sentence, run)) for _, run in groupby(body, key=lambda index: corpus.paragraph[index]))
    about = escape(f"{document.path}, {document.date}" if document.date else document.path)
    return f"<article><h3>{escape(document.title)}</h3><small>{about}</small><p>{'<p>'.join(paragraphs)}</article>"


def _choices(corpus: Corpus, steering: Steering) -> str:
    facts = [f"at most {steering.budget}"]
    if steering.query:
        facts.append(f"Focus: {steering.query}")
    for name, ids in (("Pinned", steering.pinned), ("Excluded", steering.excluded)):
        if included := [each for each in ids if corpus.find(each) is not None]:
            facts.append(f"{name}: {', '.join(included)}")
    return " · ".join(facts)


def report(summaries: Sequence[Summary], checked: Sequence[CheckedSummary] = ()) -> str:
    corpus = withholding(summaries[0].corpus, summaries[0].steering.excluded) if summaries else checked[0].corpus
    chosen = {index for summary in summaries for index in summary.chosen}.union(*(each.sources for each in checked))
    facts = counted(len(corpus.documents), "article")
    if summaries:
        facts += f", {_choices(corpus, summaries[0].steering)}"
    columns = [*map(_column, summaries), *map(_checked_column, checked)]
    return "\n".join(
        [
            "<!doctype html><html lang=en><meta charset=utf-8><meta name=viewport content='width=device-width'>",
            "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; style-src 'unsafe-inline'\">",
            f"<title>SumLens report</title><style>{_STYLE}</style>",
            f"<h1>SumLens report</h1><p class=soft>{escape(facts)}</p>",
            f"<h2>Summaries</h2><div class=columns>{''.join(columns)}</div>",
            "<h2>Sources</h2>",
            *(_article(corpus, n, chosen) for n in sorted({int(corpus.document[index]) for index in chosen})),
            "</html>\n",
        ]
    )
