"""A briefing as a PDF, with its font inside it."""

import io
from collections.abc import Iterator
from html import escape

from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import cm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph, SimpleDocTemplate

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
from sumlens.engine.export.briefing_fonts import BOLD, REGULAR, in_fonts, unshown_words

_SOFT, _LINK = "#5b6470", "#1d4f91"
_MARGIN = 2.3 * cm
_MOST_NAMED = 5  # words
_LONGEST_NAMED = 30  # characters
_KEY_TO_CODES = "Where this PDF could not show a character, it has its code or name in square brackets."

_BODY = ParagraphStyle("body", fontName=REGULAR, fontSize=10.5, leading=15.5, spaceAfter=8, bulletFontName=REGULAR)
_TITLE = ParagraphStyle("title", _BODY, fontName=BOLD, fontSize=20, leading=25, spaceAfter=5)
_HEADINGS = {
    1: ParagraphStyle("1", _TITLE, fontSize=13.5, leading=17, spaceBefore=18, spaceAfter=4, keepWithNext=True),
    2: ParagraphStyle("2", _TITLE, fontSize=10.5, leading=14, spaceBefore=10, spaceAfter=4, keepWithNext=True),
}
_REMARK = ParagraphStyle("remark", _BODY, fontSize=9, leading=13, textColor=_SOFT, spaceAfter=6, keepWithNext=True)
_ENTRY = ParagraphStyle("entry", _BODY, fontSize=10, leading=14, leftIndent=12, spaceAfter=4)
_SOURCE = ParagraphStyle("source", _BODY, fontSize=9, leading=13, leftIndent=26, spaceAfter=4, bulletFontSize=9)


def _cited(cited: Cited) -> str:
    numbers = "".join(f'<a href="#source-{number}" color="{_LINK}">[{number}]</a>' for number in cited.sources)
    date = f' <font color="{_SOFT}" size="9">({cited.date})</font>' if cited.date else ""
    return f"{in_fonts(cited.text)}&nbsp;{numbers}{date}"


def _paragraphs(block: Block) -> Iterator[Paragraph]:
    match block:
        case Heading(text, level):
            yield Paragraph(in_fonts(text), _HEADINGS[level])
        case Remark(text):
            yield Paragraph(in_fonts(text), _REMARK)
        case Prose(sentences):
            yield Paragraph(" ".join(map(_cited, sentences)), _BODY)
        case Entries(rows):
            for label, cited in rows:
                yield Paragraph(f"<b>{in_fonts(label)}:</b> {_cited(cited)}", _ENTRY, bulletText="•")


def _source(number: int, source: Source) -> Paragraph:
    address = in_fonts(source.address)
    if source.link:
        address = f'<br/><a href="{escape(source.link)}" color="{_LINK}">{address}</a>'
    return Paragraph(f'<a name="source-{number}"/>{in_fonts(source.text)} {address}', _SOURCE, bulletText=f"[{number}]")


def _number_page(canvas: Canvas, document: SimpleDocTemplate) -> None:
    canvas.setFont(REGULAR, 8)
    canvas.setFillColor(_SOFT)
    canvas.drawCentredString(A4[0] / 2, _MARGIN / 2, str(document.page))


def what_a_pdf_lacks(briefing: Briefing) -> str:
    """In words, or nothing if it shows everything."""
    words = unshown_words(" ".join(briefing.texts()))
    if not words:
        return ""
    named = ", ".join(f"“{word[:_LONGEST_NAMED]}”" for word in words[:_MOST_NAMED])
    more = f" and {len(words) - _MOST_NAMED:,} more" if len(words) > _MOST_NAMED else ""
    return (
        f"The PDF cannot show {named}{more}, and has the characters' codes or names in their place. "
        "Word, HTML and Markdown keep every character."
    )


def to_pdf(briefing: Briefing) -> bytes:
    paragraphs = [Paragraph(in_fonts(briefing.title), _TITLE)]
    for block in (Remark(briefing.about), *briefing.blocks, Heading(SOURCES, 1)):
        paragraphs += _paragraphs(block)
    paragraphs += [_source(number, source) for number, source in enumerate(briefing.sources, 1)]
    if unshown_words(" ".join(briefing.texts())):
        paragraphs.append(Paragraph(_KEY_TO_CODES, _REMARK))
    margins = {f"{side}Margin": _MARGIN for side in ("left", "right", "top", "bottom")}
    properties = {"title": briefing.title, "author": "", "subject": "", "creator": MARK, "lang": "en"}
    document = SimpleDocTemplate(output := io.BytesIO(), pagesize=A4, initialFontName=REGULAR, **margins, **properties)
    document.build(paragraphs, onLaterPages=_number_page)
    return output.getvalue()
