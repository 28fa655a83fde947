"""Remake tests/reading/files: one model-written article, saved by LibreOffice and Chromium.

python tests/reading/make_files.py
"""

import functools
import html
import http.server
import os
import shutil
import subprocess
import tempfile
import textwrap
import threading
from pathlib import Path

import docx
from docx.oxml import OxmlElement
from docx.oxml.ns import qn

HERE = Path(__file__).parent
FILES = HERE / "files"
TITLE, BYLINE, DATE = "A valley counts the cost of the Kestrel flood", "By Imogen Pell", "March 24, 2025"
SAMPLE = sorted((HERE.parents[1] / "resources/sample/docs").glob("[2-7]*"))
BODY = [paragraph for path in SAMPLE for paragraph in path.read_text(encoding="utf-8").split("\n\n")[1:-1]]
BODY[3:3] = ["The café’s well-known owner called the official figures “baffling” & said 5 < 6 was not in doubt."]
BODY[9:9] = ["What the records show"]

PAGE = """<!doctype html><html lang="en"><head><meta charset="utf-8"><title>{title} | Valley Courier</title>
<meta property="article:published_time" content="2025-03-24T08:00:00Z">
<style>body {{ font: 12pt/1.35 serif }}
@media print {{ nav, footer, aside, .cookie-notice, #comments {{ display: none }} }}
{style}</style></head><body>
<div class="cookie-notice"><p>We use cookies to improve your experience of this site, and you may refuse them.</p></div>
<nav><a href="/">Home</a> <a href="/news">News</a> <a href="/sport">Sport</a></nav>
<article><h1>{title}</h1><p class="byline">{byline}</p><p><time>{date}</time></p>
<div class="story">{body}</div></article>
<aside><p>Most read: a goat was elected to the parish council after a recount on Friday night.</p></aside>
<section id="comments">
<p>I have been saying for years that this would happen, and nobody ever listened to me.</p></section>
<footer><p>Copyright 2025 Valley Courier. All rights reserved.</p></footer></body></html>"""


def page(style="", hyphenate=False):
    blocks = []
    for paragraph in BODY:
        text = html.escape(paragraph, quote=False).replace("Kestrel Dam", '<a href="/dam">Kestrel</a> <em>Dam</em>')
        if hyphenate:
            for word in ("com|pany", "resi|dents", "inspec|tors", "col|lapse", "mil|lion", "Mon|day", "Gover|nor"):
                text = text.replace(word.replace("|", ""), word.replace("|", "&shy;"))
        blocks.append(f"<p>{text}</p>" if paragraph[-1] in '."' else f"<h3>{text}</h3>")
    return PAGE.format(title=TITLE, byline=BYLINE, date=DATE, style=style, body="\n".join(blocks))


def word_draft(path, columns):
    document = docx.Document()
    section = document.sections[0]
    section.header.paragraphs[0].text = "Valley Courier special report"
    field = OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"})
    section.footer.paragraphs[0].add_run("Page ")
    section.footer.paragraphs[0]._p.append(field)
    section._sectPr.xpath("./w:cols")[0].set(qn("w:num"), str(columns))
    document.add_heading(TITLE, 0)
    for paragraph in (BYLINE, DATE, *BODY):
        document.add_paragraph(paragraph, "Heading 2" if paragraph == BODY[9] else None)
    document.save(path)


def run(*command):
    subprocess.run([str(part) for part in command], check=True, capture_output=True)


def main():
    (FILES / "article.txt").write_text("\n\n".join([TITLE, BYLINE, DATE, *BODY]) + "\n", encoding="utf-8")
    prose = [textwrap.fill(p.replace("Kestrel Dam", "[Kestrel](/dam) *Dam*").replace("<", r"\<"), 80) for p in BODY]
    prose[9] = f"## {prose[9]}\n\n```\nprint('not prose')\n```"
    front = f"---\ntitle: {TITLE}\ndate: 2025-03-24\n---"
    (FILES / "article.md").write_text("\n\n".join([front, f"*{BYLINE}*", *prose]) + "\n", encoding="utf-8")
    (FILES / "article.html").write_text(page(), encoding="utf-8")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        for stem, columns, formats in (("libreoffice", 1, "docx odt rtf pdf"), ("libreoffice-columns", 2, "pdf")):
            word_draft(scratch / f"{stem}.docx", columns)
            for suffix in formats.split():
                run("soffice", "--headless", "--convert-to", suffix, "--outdir", FILES, scratch / f"{stem}.docx")
        columns = ".story { columns: 2; text-align: justify } .story p { margin: 0; text-indent: 1.5em }"
        (scratch / "chromium.html").write_text(page(), encoding="utf-8")
        (scratch / "chromium-columns.html").write_text(page(columns, hyphenate=True), encoding="utf-8")
        handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=scratch)
        with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            flags = "--headless --disable-gpu --no-first-run --disable-background-networking --disable-component-update"
            flags += " --disable-sync --disable-quic" + " --no-sandbox" * (hasattr(os, "geteuid") and os.geteuid() == 0)
            for stem in ("chromium", "chromium-columns"):
                address = f"http://127.0.0.1:{server.server_port}/{stem}.html"
                output = f"--print-to-pdf={FILES / stem}.pdf"
                run(shutil.which("chromium"), *flags.split(), f"--user-data-dir={scratch / 'profile'}", output, address)
            server.shutdown()
        word_draft(scratch / "locked.docx", 1)
        options = (
            '{"EncryptFile":{"type":"boolean","value":"true"},"DocumentOpenPassword":{"type":"string","value":"x"},'
        )
        options += '"PageRange":{"type":"string","value":"1"}}'
        target = f"pdf:writer_pdf_Export:{options}"
        run("soffice", "--headless", "--convert-to", target, "--outdir", FILES, scratch / "locked.docx")


if __name__ == "__main__":
    main()
