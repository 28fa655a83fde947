"""A briefing as a Word document, in Word's own styles so that it is easy to edit."""

import datetime
import io

import docx
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Cm, Pt, RGBColor
from docx.text.paragraph import Paragraph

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

_SOFT, _LINK = RGBColor(0x5B, 0x64, 0x70), RGBColor(0x1D, 0x4F, 0x91)
_LONGEST_PROPERTY = 255  # characters


def _blank(title: str) -> Document:
    document = docx.Document()
    properties, page, styles = document.core_properties, document.sections[0], document.styles
    properties.title, properties.author, properties.comments = title[:_LONGEST_PROPERTY], "", MARK
    properties.created = properties.modified = datetime.datetime.now(datetime.UTC)
    page.page_width, page.page_height = Cm(21), Cm(29.7)
    page.left_margin = page.right_margin = Cm(2.5)
    styles["Normal"].font.name, styles["Title"].font.size = "Calibri", Pt(22)
    remark, source = (styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH) for name in ("Remark", "Source"))
    for style in (remark, source):
        style.base_style, style.font.size, style.paragraph_format.space_after = styles["Normal"], Pt(9.5), Pt(5)
    remark.font.color.rgb, remark.paragraph_format.keep_with_next = _SOFT, True
    source.paragraph_format.left_indent, source.paragraph_format.first_line_indent = Cm(0.9), Cm(-0.9)
    styles.add_style("Hyperlink", WD_STYLE_TYPE.CHARACTER).font.color.rgb = _LINK
    styles.add_style("Aside", WD_STYLE_TYPE.CHARACTER).font.color.rgb = _SOFT
    return document


def _add_link(paragraph: Paragraph, text: str, target: str) -> None:
    """python-docx reads links, but has no call that makes one."""
    link = OxmlElement("w:hyperlink", {qn("r:id"): target})
    link.append(paragraph.add_run(text, "Hyperlink").element)
    paragraph._p.append(link)


def _add_cited(paragraph: Paragraph, cited: Cited) -> None:
    paragraph.add_run(f"{cited.text}\N{NO-BREAK SPACE}")
    paragraph.add_run("".join(f"[{number}]" for number in cited.sources), "Aside")
    paragraph.add_run(f" ({cited.date}) " if cited.date else " ", "Aside")


def _add_block(document: Document, block: Block) -> None:
    match block:
        case Heading(text, level):
            document.add_heading(text, level)
        case Remark(text):
            document.add_paragraph(text, "Remark")
        case Prose(sentences):
            paragraph = document.add_paragraph()
            for cited in sentences:
                _add_cited(paragraph, cited)
        case Entries(rows):
            for label, cited in rows:
                paragraph = document.add_paragraph(style="List Bullet")
                paragraph.add_run(f"{label}: ", "Strong")
                _add_cited(paragraph, cited)


def _add_source(document: Document, number: int, source: Source) -> None:
    # The number is typed, so that deleting one source cannot renumber the rest against their citations.
    paragraph = document.add_paragraph(f"[{number}]\t{source.text} ", "Source")
    if source.link:
        target = document.part.relate_to(source.link, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
        _add_link(paragraph, source.address, target)
    else:
        paragraph.add_run(source.address)


def to_word(briefing: Briefing) -> bytes:
    document = _blank(briefing.title)
    document.add_heading(briefing.title, 0)
    for block in (Remark(briefing.about), *briefing.blocks, Heading(SOURCES, 1)):
        _add_block(document, block)
    for number, source in enumerate(briefing.sources, 1):
        _add_source(document, number, source)
    document.save(output := io.BytesIO())
    return output.getvalue()
