"""Reading never adds, drops or reorders a word of the body, however the file cuts it up and whatever it hides."""

import csv
import io
import json
import random
from email.message import EmailMessage
from html import escape
from itertools import pairwise

import pytest

from sumlens.engine.reading.document import Document
from tests.reading.writers import docx, odt, paragraph, rtf, rtf_text, run

WORDS = """the of not never no board wall boats 12 3.5 £40 café Łódź "so" it's R&D 5<6 {x} a\\b well-known cookies
comments related share Body Copyright words Document * _ | # ; = , don’t""".split()
OPENINGS = ["The crew", "Nobody", "FALSE — it", "By then it", '"We', "In May it", "Update: it", "Yes"]


def body(chance):
    def sentence(least):
        return " ".join([chance.choice(OPENINGS), *chance.choices(WORDS, k=chance.randint(least, 20)), "ended."])

    lead = "The harbour board agreed on Monday to rebuild the sea wall."
    return [lead, *(" ".join(sentence(1) for _ in range(chance.randint(1, 3))) for _ in range(chance.randint(1, 8)))]


def scattered(chance, text, shown, unseen):
    """The text cut at random, even inside words, with each piece in some markup and unseen words between."""
    cuts = [0, *sorted(chance.sample(range(1, len(text)), 4)), len(text)]
    return "".join(chance.choice(shown)(text[a:b]) + chance.choice(["", *unseen]) for a, b in pairwise(cuts))


def wrapped(templates, quote=escape):
    return [lambda text, template=template: template.replace("@", quote(text)) for template in templates]


def as_docx(chance, paragraphs):
    shown = [run("@"), run("@", '<w:vanish w:val="0"/>'), *(f"<w:{t}>{run('@')}</w:{t}>" for t in ("ins", "hyperlink"))]
    unseen = [run("not", "<w:vanish/>"), f"<w:del>{run('not')}</w:del>", "<w:r><w:instrText>PAGE</w:instrText></w:r>"]
    return docx("".join(paragraph(scattered(chance, text, wrapped(shown), unseen)) for text in paragraphs))


def as_odt(chance, paragraphs):
    shown = wrapped(["@", "<text:span>@</text:span>", "<text:a>@</text:a>"])
    unseen = [f"<{tag}><text:p>not</text:p></{tag}>" for tag in ("text:note", "draw:custom-shape", "office:annotation")]
    return odt("".join(f"<text:p>{scattered(chance, text, shown, unseen)}</text:p>" for text in paragraphs))


def as_rtf(chance, paragraphs):
    shown = wrapped(["@", r"{\b @}", r"{\revised @}", r"{\field{\*\fldinst HYPERLINK x}{\fldrslt @}}"], rtf_text)
    unseen = [r"{\deleted not}", r"\v not\v0 ", r"{\footnote not\par}"]
    return rtf("".join(scattered(chance, text, shown, unseen) + "\\par\n" for text in paragraphs))


def as_html(chance, paragraphs):
    shown = wrapped(["@", "<b>@</b>", "<span class=meta>@</span>", "<time>@</time>", "<code>@</code>", "<ins>@</ins>"])
    unseen = ["<del>not</del>", "<span hidden>not</span>", "<!-- not -->", "<script>not</script>"]
    blocks = wrapped(["<p>@</p>", "<blockquote><p>@</p></blockquote>", "<ul><li>@</li></ul>", "<div>@</div>"], str)
    content = "".join(chance.choice(blocks)(scattered(chance, text, shown, unseen)) for text in paragraphs)
    return f"<html><body><nav>Home</nav><article>{content}</article></body></html>"


def as_mhtml(chance, paragraphs):
    message = EmailMessage()
    message.add_related(as_html(chance, paragraphs), "html", cte=chance.choice(["base64", "quoted-printable"]))
    return message.as_bytes()


def as_markdown(chance, paragraphs):
    def literal(text):
        return "".join("\\" + sign if sign in "\\*_|#<&" else sign for sign in text)

    shown = wrapped(["@", "[@](https://x.test)", "<b>@</b>"], literal)
    return "\n\n".join(
        chance.choice(["", "> ", "- "]) + scattered(chance, text, shown, ["<s>not</s>"]) for text in paragraphs
    )


def as_table(delimiter):
    def write(chance, paragraphs):
        output = io.StringIO()
        writer = csv.writer(output, delimiter=delimiter, quoting=chance.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]))
        writer.writerows([("id", "text"), *enumerate(paragraphs)])
        return output.getvalue()

    return write


WRITERS = {
    "a.docx": as_docx,
    "a.odt": as_odt,
    "a.rtf": as_rtf,
    "a.html": as_html,
    "a.mhtml": as_mhtml,
    "a.md": as_markdown,
    "a.csv": as_table(","),
    "quoted.tsv": as_table("\t"),
    "plain.tsv": lambda _, paragraphs: "id\ttext\n" + "".join(f"1\t{text}\n" for text in paragraphs),
    "a.jsonl": lambda _, paragraphs: "\n".join(json.dumps({"text": text}) for text in paragraphs),
    "a.txt": lambda chance, paragraphs: "\n\n".join(paragraphs).encode(chance.choice(["utf-8", "utf-16"])),
    "a.sgml": lambda _, paragraphs: f"<DOC><TEXT><P>{'</P><P>'.join(map(escape, paragraphs))}</P></TEXT></DOC>",
}


@pytest.mark.parametrize("name", WRITERS)
def test_the_words_read_are_the_words_written(read, name):
    for seed in range(40):
        chance = random.Random(seed)
        paragraphs = body(chance)
        if name == "a.sgml":  # the wires type "_" for a dash
            paragraphs = [text.replace("_", "--") for text in paragraphs]
        found = read(name, WRITERS[name](chance, paragraphs))
        documents = [each for each in found if isinstance(each, Document)]
        words = [word for document in documents for text in document.paragraphs for word in text.split()]
        assert words == " ".join(paragraphs).split(), f"seed {seed}"
