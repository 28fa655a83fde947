"""Word, ODT and RTF read as they look with tracked changes accepted."""

import pytest

from sumlens.engine.reading.document import Section, Unreadable
from tests.reading.writers import STRICT, docx, flat_odt, odt, paragraph, rtf, run

BEFORE, AFTER = "The council voted ", "to close the bridge."
PROSE = "Engineers said that the steel had rusted faster than they expected."


def style(key, content, kind="character"):
    return f'<w:style w:type="{kind}" w:styleId="{key}">{content}</w:style>'


def mark(kind):
    return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'


def field(instruction, result):
    return mark("begin") + instruction + mark("separate") + result + mark("end")


WORD_STYLES = (
    style("Secret", "<w:rPr><w:vanish/></w:rPr>")
    + style("Child", '<w:basedOn w:val="Secret"/>')
    + style("Shown", '<w:basedOn w:val="Secret"/><w:rPr><w:vanish w:val="0"/></w:rPr>')
    + style("Loop", '<w:basedOn w:val="Loop"/>')
    + style("Note", "<w:rPr><w:vanish/></w:rPr>", "paragraph")
    + style("Titel", '<w:name w:val="Title"/>', "paragraph")
    + style("berschrift2", '<w:name w:val="heading 2"/>', "paragraph")
    + style("Eigen", '<w:name w:val="Eigen"/><w:basedOn w:val="berschrift2"/>', "paragraph")
    + style("Beschriftung", '<w:name w:val="caption"/>', "paragraph")
    + style("Verzeichnis1", '<w:name w:val="toc 1"/>', "paragraph")
)
NOT = run("not ")


@pytest.mark.parametrize(
    ("middle", "seen"),
    [
        *((run("not ", f'<w:vanish w:val="{value}"/>'), "not ") for value in ("0", "false", "off")),
        *((run("not ", f'<w:vanish w:val="{value}"/>'), "") for value in ("1", "true", "on")),
        (run("not ", "<w:strike/>"), ""),
        (run("not ", "<w:webHidden/>"), "not "),
        (run("not ", "<w:rPrChange><w:rPr><w:vanish/></w:rPr></w:rPrChange>"), "not "),
        (run("not ", '<w:rStyle w:val="Child"/>'), ""),
        (run("not ", '<w:rStyle w:val="Shown"/>'), "not "),
        (run("not ", '<w:rStyle w:val="Loop"/>'), "not "),
        (run("not ", '<w:rStyle w:val="Secret"/><w:vanish w:val="0"/>'), "not "),
        (f"<w:ins><w:del>{NOT}</w:del></w:ins>", ""),
        (f"<w:moveFrom>{NOT}</w:moveFrom><w:moveTo>{run('today ')}</w:moveTo>", "today "),
        (field(field("<w:r><w:instrText>REF a</w:instrText></w:r>", NOT), run("today ")), "today "),
        (f"<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{NOT}</w:sdtContent></w:sdt>", ""),
        (f"<mc:AlternateContent><mc:Choice>{NOT}</mc:Choice><mc:Fallback>{NOT}</mc:Fallback></mc:AlternateContent>",
         "not "),
        (f"<w:r><w:pict><w:txbxContent>{paragraph(NOT)}</w:txbxContent></w:pict></w:r>", ""),
        (f"<w:r><w:ruby><w:rt>{NOT}</w:rt><w:rubyBase>{run('today ')}</w:rubyBase></w:ruby></w:r>", "today "),
        ('<w:r><w:sym w:font="Symbol" w:char="F0B3"/></w:r>', "≥"),
        (run("10") + run("6 ", '<w:vertAlign w:val="superscript"/>'), "10⁶ "),
        ("<m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>2 </m:t></m:r></m:den></m:f>", "1/2 "),
    ],
)  # fmt: skip
def test_word_within_a_sentence(read, middle, seen):
    document, *_ = read("a.docx", docx(paragraph(run(BEFORE) + middle + run(AFTER)), WORD_STYLES))
    assert document.paragraphs == (BEFORE + seen + AFTER,)


@pytest.mark.parametrize("change", ["<w:del/>", "<w:moveFrom/>", "<w:vanish/>"])
def test_word_joins_paragraphs_whose_mark_is_gone(read, change):
    body = paragraph(run(BEFORE), f"<w:rPr>{change}</w:rPr>") + paragraph(run(AFTER))
    assert read("a.docx", docx(body))[0].paragraphs == (BEFORE + AFTER,)


def test_word_leaves_out_deleted_rows_and_hidden_paragraphs(read):
    cell = f"<w:tc>{paragraph(run(PROSE))}{paragraph(run('It had.'))}</w:tc>"
    body = f"<w:tbl><w:tr><w:trPr><w:del/></w:trPr>{cell}</w:tr>"
    body += f"<w:tr>{cell}<w:tc>{paragraph(run('12'))}</w:tc></w:tr></w:tbl>"
    body += paragraph(NOT + run("Seen.", '<w:rStyle w:val="Secret"/>'), '<w:pStyle w:val="Note"/>')  # two styles toggle
    assert read("a.docx", docx(body, WORD_STYLES))[0].paragraphs == (PROSE, "It had.", "Seen.")


def test_word_styles_are_known_by_name_in_any_language(read):
    lines = [
        ("Titel", "Rust."),
        ("Verzeichnis1", "Steel 2"),
        ("", PROSE),
        ("Beschriftung", "A pier."),
        ("Eigen", "Steel"),
    ]
    body = "".join(paragraph(run(text), f'<w:pStyle w:val="{key}"/>') for key, text in [*lines, ("", AFTER)])
    (document,) = read("a.docx", docx(body, WORD_STYLES))
    assert (document.title, document.paragraphs) == ("Rust.", (PROSE, AFTER))
    assert document.sections == (Section("Steel", 2, 1),)


DEAD_LINK = '<Relationships><Relationship Type="x/image" Target="../NULL"/></Relationships>'


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.docx", {"namespace": STRICT}),
        ("a.docm", {}),
        ("a.dotx", {}),
        ("a.docx", {"main": "word/document2.xml"}),
        ("a.docx", {"parts": {"word/_rels/document.xml.rels": DEAD_LINK}}),
    ],
)
def test_every_kind_of_word_file(read, name, options):
    assert read(name, docx(paragraph(run(PROSE)), **options))[0].paragraphs == (PROSE,)


def test_word_names_text_that_it_cannot_read(read):
    with pytest.raises(Unreadable, match="open it in Word and save it"):
        read("a.docx", docx(paragraph(run(PROSE)) + "<w:altChunk/>"))


ODT_STYLES = """
<style:style style:name="Secret" style:family="text"><style:text-properties text:display="none"/></style:style>
<style:style style:name="Child" style:family="text" style:parent-style-name="Secret"/>
<style:style style:name="Out" style:family="text">
  <style:text-properties style:text-line-through-style="solid"/></style:style>
<style:style style:name="Up" style:family="text"><style:text-properties style:text-position="super 58%"/></style:style>
"""
CHANGES = """<text:tracked-changes>
<text:changed-region text:id="d"><text:deletion><text:p>not</text:p></text:deletion></text:changed-region>
<text:changed-region text:id="i"><text:insertion/></text:changed-region></text:tracked-changes>"""


@pytest.mark.parametrize(
    ("middle", "seen"),
    [
        ('<text:change text:change-id="d"/>', ""),
        ('<text:change-start text:change-id="d"/>not</text:p><text:p>at all <text:change-end text:change-id="d"/>', ""),
        ('<text:change-start text:change-id="i"/>not <text:change-end text:change-id="i"/>', "not "),
        ('<text:span text:style-name="Child">not <text:span>ever </text:span></text:span>', ""),
        ('<text:span text:style-name="Out">not </text:span>', ""),
        ('10<text:span text:style-name="Up">6</text:span><text:s/>', "10⁶ "),
        ('<text:hidden-text text:is-hidden="true">not </text:hidden-text>', ""),
        ('<text:hidden-text text:is-hidden="false">not\n</text:hidden-text>', "not "),
        ("<draw:g><draw:rect><text:p>A box.</text:p></draw:rect></draw:g>", ""),
        ("<office:annotation><text:p>Really?</text:p></office:annotation>", ""),
        (
            "<text:ruby><text:ruby-base>today </text:ruby-base><text:ruby-text>not</text:ruby-text></text:ruby>",
            "today ",
        ),
    ],
)
def test_odt_within_a_sentence(read, middle, seen):
    document, *_ = read("a.odt", odt(f"{CHANGES}<text:p>{BEFORE}{middle}{AFTER}</text:p>", ODT_STYLES))
    assert document.paragraphs == (BEFORE + seen + AFTER,)


def test_odt_sections_and_hidden_paragraphs(read):
    body = f'<text:p>{PROSE}</text:p><text:section text:display="none"><text:p>Draft.</text:p></text:section>'
    body += '<text:p>Draft.<text:hidden-paragraph text:is-hidden="true"/></text:p>'
    body += f'<text:h text:outline-level="3">Steel</text:h><text:p>{AFTER}</text:p>'
    document, hidden = read("a.fodt", flat_odt(body))
    assert "hidden text" in hidden.reason
    assert (document.paragraphs, document.sections) == ((PROSE, AFTER), (Section("Steel", 3, 1),))


FONTS = r"\ansi\deff0{\fonttbl{\f0\fcharset0 Arial;}{\f1\fcharset238 Arial CE;}"
FONTS += r"{\f2\fcharset2 Symbol;}{\f3\fcharset128 Gothic;}}"


@pytest.mark.parametrize(
    ("middle", "seen"),
    [
        (r"{\deleted\revauthdel1 not {\b ever }}", ""),
        (r"{\deleted not\par }", ""),
        (r"{\revised not }", "not "),
        (r"{\mvf not }{\mvt today }", "today "),
        (r"\v not \v0 today ", "today "),
        (r"\v not \plain today ", "today "),
        (r"{\strike not }", ""),
        (r"{\super\chftn}{\footnote\pard A note.\par}", ""),
        (r'{\field{\*\fldinst{HYPERLINK "https://x.test"}}{\fldrslt today }}', "today "),
        (r"{\shp{\*\shpinst{\shptxt A box.\par}}{\shprslt A box.\par}}", ""),
        (r"{\pict\bin3 }}{}", ""),
        (r"{\xe{\v index}}{\*\unknown not}", ""),
        (r"{\f1 \'a3\'f3d\'9f }caf\'e9 ", "Łódź café "),
        (r"{\f3 \'93\'8c\'8b\'9e }", "東京 "),
        (r"{\f2 \'b3}10{\super 6} ", "≥10⁶ "),
        (r"\u8220\'93x{\uc2\u8221\'81\'68}{\uc0\u233 }\u-10179?\u-8704? ", "“x”é😀 "),
        (r"{\upr{not }{\*\ud{today }}}", "today "),
        ("to\r\nday\\~\\{x\\} ", "today {x} "),
    ],
)
def test_rtf_within_a_sentence(read, middle, seen):
    assert read("a.rtf", rtf(BEFORE + middle + AFTER, FONTS))[0].paragraphs == (BEFORE + seen + AFTER,)


@pytest.mark.parametrize(("head", "word"), [(r"\ansi\ansicpg1250", "Łódź"), (r"\mac", "£Ûdü")])
def test_rtf_code_pages(read, head, word):
    assert read("a.rtf", rtf(r"In \'a3\'f3d\'9f.", head))[0].paragraphs == (f"In {word}.",)


def test_rtf_styles_lists_and_tables(read):
    body = r"{\stylesheet{\s1\b heading 1;}{\s2 caption;}{\s3 Title;}}{\header Page 1\par}\pard\s3 Rust.\par"
    body += rf"\trowd\pard\intbl {PROSE}\cell 12\cell\row\pard\s2 A pier.\par\pard\s1 Steel\par"
    (document,) = read("a.rtf", rtf(body + r"\pard{\listtext 1.\tab}Use a | sign |\par"))
    assert (document.title, document.paragraphs) == ("Rust.", (PROSE, "Use a | sign |"))
    assert document.sections == (Section("Steel", 1, 1),)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.html", f"<p>{PROSE}<del> Not so.</del></p><table><tr><td>41</td></tr></table>"),
        ("a.mht", f"Content-Type: multipart/related; boundary=b\n\n--b\nContent-Type: text/html\n\n{PROSE}\n--b--"),
        ("a.rtf", rtf(PROSE)),
        ("a.txt", PROSE),
    ],
)
def test_word_reads_text_that_it_holds_in_another_format(read, name, content):
    link = f'<Relationships><Relationship Id="c" Type="x/aFChunk" Target="{name}"/></Relationships>'
    body = paragraph(run("It began.")) + '<w:altChunk xmlns:r="urn:r" r:id="c"/>' + paragraph(run("It ended."))
    file = docx(body, parts={"word/_rels/document.xml.rels": link, f"word/{name}": content})
    assert read("a.docx", file)[0].paragraphs == ("It began.", PROSE, "It ended.")


def moved_up(run_properties, styles=""):
    return docx(paragraph(run("It held 10") + run("6", run_properties) + run(" litres.")), styles)


POWER = '<w:style w:styleId="Power"><w:rPr><w:vertAlign w:val="superscript"/></w:rPr></w:style>'


@pytest.mark.parametrize(
    ("name", "content", "number"),
    [
        ("a.docx", moved_up('<w:position w:val="8"/>'), "10⁶"),
        ("a.docx", moved_up('<w:rStyle w:val="Power"/>', POWER), "10⁶"),
        ("a.docx", moved_up('<w:position w:val="1"/>'), "106"),
        ("a.rtf", rtf(r"It held 10{\up8 6} litres."), "10⁶"),
        ("a.html", '<p>It held 10<span style="vertical-align: super">6</span> litres.</p>', "10⁶"),
    ],
    ids=["position", "style", "nudge", "rtf", "html"],
)
def test_a_power_stays_raised_however_it_is_saved(read, name, content, number):
    assert read(name, content)[0].paragraphs == (f"It held {number} litres.",)
