"""Text that a page holds and does not show: in its background's colour, transparent, clipped or covered.

The list of drawings tells which text is in doubt. The page is then rendered with and without that text, and a word
that changes nothing is hidden.
"""

import re
from collections.abc import Sequence

import numpy as np
from pypdfium2 import raw

from sumlens.engine.reading.formats.pdf.drawings import Box, Drawing, Drawings
from sumlens.engine.reading.formats.pdf.glyphs import LINE_END_HYPHEN, Glyphs
from sumlens.engine.reading.formats.pdf.pixels import Pixels, View, strokes

_UNPAINTED = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)
_FAINTEST = 16  # the least change of colour that shows, out of 255
_ALIKE = 40  # two greys this close may be hard to tell apart
_SMALLEST_COVER = 4  # points: anything thinner is a rule
_SAMPLED = 50  # runs of text
_WORD = re.compile(rf"[^\s{LINE_END_HYPHEN}]+{LINE_END_HYPHEN}?")


def _is_unpainted(text: Drawing) -> bool:
    return raw.FPDFTextObj_GetTextRenderMode(text.handle) in _UNPAINTED


def has_ocr_layer(drawings: Drawings) -> bool:
    """OCR puts a scan's words in unpainted type, or under the picture. A stamp may be added in sight."""
    if not drawings.is_one_picture:
        return False
    largest = max(drawings.pictures, key=lambda picture: drawings.pictures[picture].height)
    sample = drawings.texts[:: 1 + len(drawings.texts) // _SAMPLED]
    out_of_sight = sum(text.order < largest.order or _is_unpainted(text) for text in sample)
    return 2 * out_of_sight > len(sample)


def _against_covers(drawings: Drawings, greys: Sequence[float]) -> list[Drawing]:
    """The text that lies under a picture or a filled shape, or on a shape of much its own colour."""
    covers = [
        (cover, box)
        for cover, box in (drawings.pictures | drawings.shapes).items()
        if min(box.width, box.height) >= _SMALLEST_COVER and (cover in drawings.pictures or cover.is_filled())
    ]
    if not covers:
        return []
    left, top, right, bottom = np.array([text.box() for text in drawings.texts]).T
    middle = (top + bottom) / 2
    order = np.array([text.order for text in drawings.texts])
    grey = np.array(greys)
    is_doubtful = np.zeros(len(order), bool)
    for cover, box in covers:
        may_hide = order < cover.order
        if cover in drawings.shapes:
            may_hide |= abs(grey - cover.colour().grey) < _ALIKE
        is_doubtful |= may_hide & (left < box.right) & (right > box.left) & (middle > box.top) & (middle < box.bottom)
    return [drawings.texts[place] for place in np.flatnonzero(is_doubtful)]


def _doubtful(drawings: Drawings) -> list[Drawing]:
    colours = [text.colour() for text in drawings.texts]
    found = _against_covers(drawings, [colour.grey for colour in colours])
    for text, colour in zip(drawings.texts, colours):
        darkness = (255 - colour.grey) * colour.opacity / 255
        if darkness < _ALIKE or _is_unpainted(text) or text.is_masked():
            found.append(text)
    return list(dict.fromkeys(found))


def _words(glyphs: Glyphs, texts: Sequence[Drawing]) -> list[range]:
    """The indices of each word that these draw. A word may be drawn in several runs."""
    drawn = [" "] * len(glyphs.text)
    for indices in glyphs.drawn_by(texts).values():
        for index in indices:
            drawn[index] = glyphs.text[index]
    return [range(*match.span()) for match in _WORD.finditer("".join(drawn))]


def _shows(change: Pixels, letters: int) -> bool:
    """`change` is what a word does to its place. Of a line that is cut off, the tops of the letters may remain."""
    rows = (change >= _FAINTEST).any(axis=(1, 2))
    return bool(rows.any() and (letters <= 2 or rows.mean() > 0.5))


def _passages(words: Sequence[range]) -> list[list[range]]:
    """The words that follow one another."""
    passages: list[list[range]] = []
    for word in words:
        if passages and word.start - passages[-1][-1].stop <= len("\r\n"):
            passages[-1].append(word)
        else:
            passages.append([word])
    return passages


def _is_pictured(words: Sequence[range], boxes: Sequence[Box], textless: Pixels, view: View) -> bool:
    """Whether a picture shows writing in these words' places, as with a pasted scan or lettering drawn as shapes."""
    on_writing = 0
    for word, box in zip(words, boxes):
        strokes_in_rows = strokes(view.patch(textless, box)).sum(axis=1)
        if strokes_in_rows.max(initial=0) >= 0.7 * len(word):
            on_writing += len(word)
    return 2 * on_writing > sum(map(len, words))


def hidden_words(drawings: Drawings, glyphs: Glyphs) -> list[range]:
    """Each as its characters' indices, in order."""
    if not drawings.texts or has_ocr_layer(drawings):
        return []
    doubtful = _doubtful(drawings)
    boxes = {word: glyphs.ink(word) for word in _words(glyphs, doubtful)} if doubtful else {}
    if not boxes:
        return []
    view = View(drawings, glyphs.turn, boxes.values())
    change = abs(view.render() - view.render(without=doubtful))
    unseen = [word for word, box in boxes.items() if not _shows(view.patch(change, box), len(word))]
    if not unseen:
        return []
    textless = view.render(without=drawings.texts)
    hidden = []
    for passage in _passages(unseen):
        if not _is_pictured(passage, [boxes[word] for word in passage], textless, view):
            hidden += passage
    return hidden
