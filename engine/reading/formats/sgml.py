"""Newswire SGML, as in DUC and TAC."""

import html
import re
from dataclasses import replace

from sumlens.engine.reading.cleanup.dates import find_date
from sumlens.engine.reading.cleanup.heading import assemble
from sumlens.engine.reading.cleanup.sources import author_in, with_source
from sumlens.engine.reading.document import Document, Unreadable

_OPENING = re.compile(r"\s*(?:<\?xml[^>]*>\s*)?<doc[\s>]", re.IGNORECASE)
_ARTICLE = re.compile(r"(?=<doc[\s>])", re.IGNORECASE)
_TAG = re.compile(r"</?[A-Za-z][\w-]*(?:\s+[\w-]+=[^<>]*)?>")
_PARAGRAPH_TAG = re.compile(r"</?p>", re.IGNORECASE)
_INDENT_OR_GAP = re.compile(r"\n(?:\t| {2}|[ \r]*\n)")
_WIRE_CODE = re.compile(r"&(?:Q[LCR]|UR|LR|HT|Cx[0-9a-f]{2});")
_ENTITY = re.compile(r"&#?\w{1,8};")
_AROUND_BODY = re.compile(r"^.*</(?:headline|slug)>|<trailer>.*", re.IGNORECASE | re.DOTALL)
_DESK_NOTE = re.compile(r"&UR;[^\n]*\s*$")  # "&UR; A plane, 2nd graf, pvs" ends a story, for editors
_AGENCIES = {
    "AP": "Associated Press",
    "APW": "Associated Press",
    "NYT": "New York Times News Service",
    "XIE": "Xinhua",
    "XIN": "Xinhua",
    "AFP": "Agence France-Presse",
    "CNA": "Central News Agency",
    "LTW": "Los Angeles Times-Washington Post News Service",
    "LA": "Los Angeles Times",
    "FT": "Financial Times",
    "WSJ": "Wall Street Journal",
    "SJMN": "San Jose Mercury News",
}
_AGENCY_CODE = re.compile(rf"\b({'|'.join(_AGENCIES)})(?:_ENG_)?\d\d")  # it opens a document's number


def is_sgml(text: str) -> bool:
    return bool(_OPENING.match(text))


def _elements(text: str, name: str) -> list[str]:
    """The content of each element. One that is never closed runs to the end."""
    pieces = re.split(rf"<(?:{name})(?:\s[^<>]*)?>", text, flags=re.IGNORECASE)[1:]
    return [re.split(rf"</(?:{name})>", piece, maxsplit=1, flags=re.IGNORECASE)[0] for piece in pieces]


def _plain(markup: str) -> str:
    text = _WIRE_CODE.sub(" ", _TAG.sub(" ", markup)).replace("&MD;", " -- ")
    text = _ENTITY.sub(lambda match: html.unescape(match[0]), text)
    # The wires had no double quotation mark and no dash, and typed these in their place.
    return re.sub(r"(?<=\s)_(?=\s)", "--", text.replace("``", '"').replace("'''", "'\"").replace("''", '"'))


def _paragraphs(body: str) -> list[str]:
    body = _DESK_NOTE.sub("", body)
    pieces = _PARAGRAPH_TAG.split(body) if _PARAGRAPH_TAG.search(body) else _INDENT_OR_GAP.split(body)
    return [_plain(piece) for piece in pieces]


def _first(markup: str, name: str) -> str:
    return next(map(_plain, _elements(markup, name)), "")


def _article(markup: str) -> Document:
    bodies = [body for body in _elements(markup, "text") if _plain(body).strip()]
    # Now and then the story stands in <BODY> itself, after the headline.
    bodies = bodies or [_AROUND_BODY.sub("", body) for body in _elements(markup, "body")]
    stamps = [*_elements(markup, "docno"), markup[: markup.find(">")], *_elements(markup, "date_time|date")]
    date = next(filter(None, (find_date(stamp[:200]) for stamp in stamps)), None)
    paragraphs = [paragraph for body in bodies for paragraph in _paragraphs(body)]
    document = assemble(paragraphs, title=_first(markup, "headline|head|hl"), date=date)
    agency = _AGENCY_CODE.search(" ".join(stamps[:2])[:200])
    outlet = _first(markup, "source|so|pub") or (agency and _AGENCIES[agency[1]])
    return with_source(document, outlet=outlet, author=author_in(" ".join(_first(markup, "byline|author").split())))


def read_sgml(text: str) -> list[Document]:
    articles = [_article(markup) for markup in _ARTICLE.split(text)[1:]]
    if not any(article.paragraphs for article in articles):
        raise Unreadable("is newswire SGML with nothing in a <TEXT> element")
    if len(articles) == 1:
        return articles
    return [replace(article, path=f"#{number}") for number, article in enumerate(articles, 1)]
