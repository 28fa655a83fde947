"""One self-contained HTML page: the summaries, why each sentence is there, and the sources."""

from collections.abc import Callable, Sequence
from html import escape
from itertools import groupby

from sumlens.engine.language.corpus import Corpus
from sumlens.engine.selection.selector import Pick
from sumlens.engine.summaries.summary import Summary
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
mark { background: #f0c24b55; color: inherit; } :target { outline: 2px solid #d79a00; }
"""


def marked_up(source: str, pick: Pick, render: Callable[[str], str] = escape) -> str:
    """The source sentence as HTML, with what was trimmed struck through."""
    pieces, cursor = [], 0
    for start, end in pick.deleted:
        pieces += [render(source[cursor:start]), f"<s>{escape(source[start:end])}</s>"]
        cursor = end
    return "".join(pieces) + render(source[cursor:])


def _sentence(summary: Summary, pick: Pick) -> str:
    why, corpus = summary.explain(pick.index), summary.corpus
    rows = "".join(
        f'<tr><th title="{escape(part.description)}">{escape(part.name)}<th>{part.value:.3f}'
        + "".join(f"<tr><td>{escape(item.label)}<td>{item.value:.3f}" for item in part.evidence)
        for part in why.parts
    )
    trimmed = f"<p>{marked_up(corpus.texts[pick.index], pick)}</p>" if pick.deleted else ""
    return (
        f'<li>{escape(pick.text)} <small><a href="#s{pick.index}">{escape(corpus.id(pick.index))}</a></small>'
        f"<details><summary>Why: score {why.score:.3f}, rank {why.rank} of {len(corpus)}</summary>"
        f"<p class=soft>{escape(why.reason.text)}</p>{trimmed}<table>{rows}</table></details></li>"
    )


def _column(summary: Summary) -> str:
    notes = escape(" ".join([summary.variant.method.description, *summary.notes]))
    sentences = "\n".join(_sentence(summary, pick) for pick in summary.picks)
    title = escape(summary.variant.label)
    return f"<section><h3>{title}</h3><small>{notes} {summary.length}.</small><ol>{sentences}</ol></section>"


def _article(corpus: Corpus, number: int, chosen: set[int]) -> str:
    document = corpus.documents[number]
    paragraphs = (
        " ".join(
            f"<mark id=s{i}>{escape(corpus.texts[i])}</mark>" if i in chosen else escape(corpus.texts[i]) for i in run
        )
        for _, run in groupby(range(*corpus.starts[number : number + 2]), key=lambda index: corpus.paragraph[index])
    )
    about = escape(f"{document.path}, {document.date}" if document.date else document.path)
    return f"<article><h3>{escape(document.title)}</h3><small>{about}</small><p>{'<p>'.join(paragraphs)}</article>"


def report(summaries: Sequence[Summary]) -> str:
    corpus, steering = summaries[0].corpus, summaries[0].steering
    chosen = {index for summary in summaries for index in summary.chosen}
    facts = [f"{counted(len(corpus.documents), 'article')}, at most {steering.budget}"]
    if steering.query:
        facts.append(f"Focus: {steering.query}")
    for name, ids in (("Pinned", steering.pinned), ("Excluded", steering.excluded)):
        if included := [each for each in ids if corpus.find(each) is not None]:
            facts.append(f"{name}: {', '.join(included)}")
    return "\n".join(
        [
            "<!doctype html><html lang=en><meta charset=utf-8><meta name=viewport content='width=device-width'>",
            "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; style-src 'unsafe-inline'\">",
            f"<title>SumLens report</title><style>{_STYLE}</style>",
            f"<h1>SumLens report</h1><p class=soft>{escape(' · '.join(facts))}</p>",
            f"<h2>Summaries</h2><div class=columns>{''.join(map(_column, summaries))}</div>",
            "<h2>Sources</h2>",
            *(_article(corpus, n, chosen) for n in sorted({int(corpus.document[index]) for index in chosen})),
            "</html>\n",
        ]
    )
