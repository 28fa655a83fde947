"""Small PDFs, drawn line by line."""

import math
import textwrap
import zlib

WIDTH, HEIGHT = 600, 800
FONTS = {"roman": "Times-Roman", "bold": "Times-Bold", "italic": "Times-Italic"}


def _string(words):
    return f"<{words.encode('cp1252').hex()}>"


def text(x, y, words, size=10, font="roman", angle=0):
    """`y` is from the top. What stands between two carets is raised, as in "10^6^"."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    runs = [
        f"/{font} {size * 0.7 if place % 2 else size} Tf {0.35 * size * (place % 2)} Ts {_string(run)} Tj"
        for place, run in enumerate(words.split("^"))
        if run
    ]
    return f"BT {cos:.4f} {sin:.4f} {-sin:.4f} {cos:.4f} {x} {HEIGHT - y} Tm {' '.join(runs)} ET"


def column(x, y, words, width=100, size=10, font="roman"):
    """One drawing for each line of at most `width` characters."""
    lines = textwrap.wrap(words, width)
    return [text(x, y + 1.2 * size * row, line, size, font) for row, line in enumerate(lines)]


def rectangle(x, y, width, height, grey=0):
    return f"q {grey} g {x} {HEIGHT - y - height} {width} {height} re f Q"


def picture(greys, x=0, y=0, width=WIDTH, height=HEIGHT):
    """`greys` is an array of bytes, one for each pixel."""
    rows, columns = greys.shape
    image = f"BI /W {columns} /H {rows} /BPC 8 /CS /G /F [/AHx /Fl] ID {zlib.compress(greys.tobytes()).hex()}> EI"
    return f"q {width} 0 0 {height} {x} {HEIGHT - y - height} cm {image} Q"


def styled(state, *drawings):
    """`state` is PDF's own code, such as "1 g" for white. "/clear gs" makes what follows transparent."""
    return f"q {state} {' '.join(drawings)} Q"


def pdf(*pages, boxes=f"/MediaBox [0 0 {WIDTH} {HEIGHT}]", matrix="1 0 0 1 0 0", title="", font="", streams=()):
    """`font` is the dictionary of one more font, named "extra". It may refer to `streams`, as objects 4 and on."""
    fonts = " ".join(
        f"/{name} <</Type/Font/Subtype/Type1/BaseFont/{font}/Encoding/WinAnsiEncoding>>" for name, font in FONTS.items()
    )
    fonts += f" /extra {font}" if font else ""
    resources = f"/Font <<{fonts}>> /ExtGState <</clear <</ca 0>>>>"
    kids = " ".join(f"{4 + len(streams) + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids [{kids}]/Count {len(pages)} {boxes} /Resources <<{resources}>>>>",
        f"<</Title {_string(title)}>>",
        *(f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream" for stream in streams),
    ]
    for drawings in pages:
        stream = "\n".join([f"{matrix} cm", *drawings])
        objects.append(f"<</Type/Page/Parent 2 0 R/Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream")
    file, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(file):010} 00000 n \n"
        file += f"{number} 0 obj\n{content}\nendobj\n"
    trailer = f"trailer <</Size {len(objects) + 1}/Root 1 0 R/Info 3 0 R>>\nstartxref\n{len(file)}\n%%EOF"
    return (file + table + trailer).encode()
