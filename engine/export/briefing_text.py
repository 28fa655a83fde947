"""A briefing as HTML or Markdown."""

from html import escape

from sumlens.engine.export.briefing import (
    MARK,
    SOURCES,
    Block,
    Briefing,
    Cited,
    Entries,
    Heading,
    Prose,
    Remark,
    Source,
)
from sumlens.engine.export.escaping import markdown

_STYLE = """
:root { color-scheme: light dark; --soft: light-dark(#5b6470, #a3acb9); --link: light-dark(#1d4f91, #8fb8ee); }
body { font: 17px/1.6 system-ui, sans-serif; max-width: 42rem; margin: 3rem auto; padding: 0 1.5rem; }
h1, h2, h3 { line-height: 1.25; margin: 1.6em 0 .3em; } h1 { margin-top: 0; } h3 { font-size: 1rem; }
.remark { color: var(--soft); font-size: .88rem; margin-top: 0; } small { color: var(--soft); }
a { color: var(--link); text-decoration: none; } li { margin-bottom: .4rem; overflow-wrap: anywhere; }
ol { font-size: .9rem; } :target { background: #f0c24b33; }
"""


def _cited_html(cited: Cited) -> str:
    numbers = "".join(f'<a href="#source-{number}">[{number}]</a>' for number in cited.sources)
    return f"{escape(cited.text)}&nbsp;{numbers}" + (f" <small>({escape(cited.date)})</small>" if cited.date else "")


def _block_html(block: Block) -> str:
    match block:
        case Heading(text, level):
            return f"<h{level + 1}>{escape(text)}</h{level + 1}>"
        case Remark(text):
            return f'<p class="remark">{escape(text)}</p>'
        case Prose(sentences):
            return f"<p>{' '.join(map(_cited_html, sentences))}</p>"
        case Entries(rows):
            items = "".join(f"<li><b>{escape(label)}:</b> {_cited_html(cited)}</li>\n" for label, cited in rows)
            return f"<ul>\n{items}</ul>"


def _source_html(number: int, source: Source) -> str:
    address = f'<a href="{escape(source.link)}">{escape(source.address)}</a>' if source.link else escape(source.address)
    return f'<li id="source-{number}">{escape(source.text)} {address}</li>'


def to_html(briefing: Briefing) -> str:
    lines = [
        "<!doctype html>",
        f'<html lang="en"><head><meta charset="utf-8"><meta name="generator" content="{MARK}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(briefing.title)}</title><style>{_STYLE}</style></head><body>",
        f"<h1>{escape(briefing.title)}</h1>",
        *map(_block_html, [Remark(briefing.about), *briefing.blocks, Heading(SOURCES, 1)]),
        "<ol>",
        *(_source_html(number, source) for number, source in enumerate(briefing.sources, 1)),
        "</ol></body></html>",
    ]
    return "\n".join(lines) + "\n"


def _cited_markdown(cited: Cited) -> str:
    numbers = "".join(f"[{number}]" for number in cited.sources)
    return f"{markdown(cited.text)} {numbers}" + (f" *({cited.date})*" if cited.date else "")


def _block_markdown(block: Block) -> str:
    match block:
        case Heading(text, level):
            return f"{'#' * (level + 1)} {markdown(text)}"
        case Remark(text):
            return f"*{markdown(text)}*"
        case Prose(sentences):
            return " ".join(map(_cited_markdown, sentences))
        case Entries(rows):
            return "\n".join(f"- **{markdown(label)}:** {_cited_markdown(cited)}" for label, cited in rows)


def _source_markdown(number: int, source: Source) -> str:
    address = f"<{source.link}>" if source.link else markdown(source.address)
    return f"{number}. {markdown(source.text)} {address}".rstrip()


def to_markdown(briefing: Briefing) -> str:
    blocks = map(_block_markdown, [Remark(briefing.about), *briefing.blocks, Heading(SOURCES, 1)])
    sources = "\n".join(_source_markdown(number, source) for number, source in enumerate(briefing.sources, 1))
    return "\n\n".join([f"# {markdown(briefing.title)}", *blocks, sources]) + "\n"
