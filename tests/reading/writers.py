"""Files in each format, written from markup that a test supplies."""

import io
import zipfile

TRANSITIONAL = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
STRICT = "http://purl.oclc.org/ooxml/wordprocessingml/main"


def zipped(parts):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as package:
        for name, content in parts.items():
            package.writestr(name, content)
    return output.getvalue()


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(content, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{content}</w:p>"


def docx(body, styles="", *, namespace=TRANSITIONAL, main="word/document.xml", parts=None):
    spaces = f'xmlns:w="{namespace}" xmlns:mc="urn:compatibility" xmlns:m="urn:math"'
    return zipped(
        {
            "_rels/.rels": f'<Relationships><Relationship Type="x/officeDocument" Target="/{main}"/></Relationships>',
            main: f"<w:document {spaces}><w:body>{body}</w:body></w:document>",
            "word/styles.xml": f"<w:styles {spaces}>{styles}</w:styles>",
            **(parts or {}),
        }
    )


def flat_odt(body, styles=""):
    names = {name: name for name in ("office", "text", "style", "table")} | {"draw": "drawing"}
    spaces = " ".join(f'xmlns:{key}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for key, name in names.items())
    content = f"<office:automatic-styles>{styles}</office:automatic-styles>"
    content += f"<office:body><office:text>{body}</office:text></office:body>"
    return f"<office:document {spaces}>{content}</office:document>"


def odt(body, styles=""):
    return zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": flat_odt(body, styles)})


def rtf(body, head=r"\ansi\ansicpg1252"):
    return (r"{\rtf1" + head + " " + body + "}").encode("latin-1")


def rtf_text(text):
    escaped = text.replace("\\", r"\\").replace("{", r"\{").replace("}", r"\}")
    return "".join(sign if sign.isascii() else rf"\u{ord(sign)}?" for sign in escaped)
