"""Roles: who did what to whom, one row for each verb."""

import textwrap

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF

from sumlens.engine.language.glosses import gloss
from sumlens.engine.language.sentence import Frame, Sentence
from sumlens.engine.scoring.srlsum import SRLSUM, argument_frequencies
from sumlens.engine.support.progress import Progress
from sumlens.gui.model.state import State
from sumlens.gui.theme import SERIES, theme, tint
from sumlens.gui.widgets.common import layout
from sumlens.gui.widgets.common.awaited import Awaited, SentenceKey, parsed_sentence
from sumlens.gui.widgets.common.basics import column, font
from sumlens.gui.widgets.common.canvas import Canvas
from sumlens.gui.widgets.common.view import View

_COLOURS = {"ARG0": SERIES[0], "ARG1": SERIES[1], "ARGM-TMP": SERIES[3], "ARGM-LOC": SERIES[5], "V": SERIES[9]}
_PADDING = 12


def _captions(sentence: Sentence, frame: Frame, counts: dict[tuple[int, int], int]) -> dict[int, str]:
    """By the first token of the verb and of each argument."""
    captions = {sentence.verb_span(frame)[0]: "verb"}
    for argument in frame.arguments:
        caption = f"{argument.role} {gloss(sentence, frame, argument)}"
        count = counts.get((frame.predicate, argument.start), 0)
        captions[argument.start] = f"{caption} · {count}×" if count > 1 else caption
    return captions


def _counts(key: SentenceKey, progress: Progress) -> dict[tuple[int, int], int]:
    return argument_frequencies(key.corpus, key.sentence)


def _draw_frame(
    canvas: Canvas, sentence: Sentence, frame: Frame, counts: dict[tuple[int, int], int], left: float, top: float
) -> float:
    colours, face, small = theme(), font(), font(0.8)
    words, labels = QFontMetricsF(face), QFontMetricsF(small)
    canvas.text(sentence.verb(frame), 0, top + 3, font(bold=True), colours.text)
    if frame.main:
        canvas.text("main frame", 0, top + 3 + words.height(), small, colours.accent)
    spans, by_start = layout.spans(sentence, frame), _captions(sentence, frame, counts)
    captions = [by_start.get(start, "") for _, start, _ in spans]
    texts = [sentence.span(start, end) for _, start, end in spans]
    texts = [text if span[0] else textwrap.shorten(text, 24, placeholder=" …") for text, span in zip(texts, spans)]
    room = max(200, canvas.viewport().width() - left - 26)
    sized = [(text, labels.horizontalAdvance(caption)) for text, caption in zip(texts, captions)]
    chips = layout.flow(sized, words.horizontalAdvance, room, _PADDING)
    heights = [len(chip.lines) * words.height() + labels.height() + 6 for chip in chips]
    bottom, row = top, 0
    for (role, _, _), caption, chip, height in zip(spans, captions, chips, heights):
        if chip.row > row:
            top, row = bottom + 3, chip.row
        x, bottom = left + chip.x, max(bottom, top + height)
        if role:
            base = role.removeprefix("C-").removeprefix("R-")
            colour = _COLOURS.get(base, colours.soft if base.startswith("ARGM") else SERIES[2])
            canvas.box(QRectF(x, top, chip.width, height), tint(colour, 0.18), tint(colour, 0.6))
        x, y = x + _PADDING / 2, top + 3
        for line in chip.lines:
            canvas.text(line, x, y, face, colours.text if role else colours.soft)
            y += words.height()
        canvas.text(caption, x, y, small, colours.soft)
    return bottom + 10


def draw_roles(canvas: Canvas, sentence: Sentence, counts: dict[tuple[int, int], int], top: float) -> float:
    """Draw its frames from `top` down, and return the bottom. The scratchpad draws them too."""
    verbs = ["main frame", *(sentence.verb(frame) for frame in sentence.frames)]
    left = max(map(QFontMetricsF(font(bold=True)).horizontalAdvance, verbs)) + 10
    for frame in sorted(sentence.frames, key=lambda frame: not frame.main):
        top = _draw_frame(canvas, sentence, frame, counts, left, top)
    if max(counts.values(), default=0) > 1:
        canvas.text("× counts the main frames that hold this phrase.", left, top, font(0.8), theme().soft)
    return top


class RolesView(View):
    def __init__(self, state: State) -> None:
        super().__init__(state, "Roles", state.selected.changed, state.results_changed)
        self.canvas = Canvas("Semantic roles")
        self.canvas.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.canvas.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # so that wrapping never jumps
        self.canvas.resized.connect(self.invalidate)
        column(self.canvas, parent=self)
        self._sentences, self._counts = Awaited(self, "Parsing", parsed_sentence), Awaited(self, "Counting", _counts)

    @property
    def is_computing(self) -> bool:
        return bool(self._sentences.missing or self._counts.missing)

    def _want(self, key: SentenceKey) -> None:
        """The counts need every article parsed, so they are shown only once a SrlSum column has had that done."""
        self._sentences.want(key)
        if any(SRLSUM in summary.variant.method.scorers for summary in self.state.summaries.values()):
            self._counts.want(key)
        else:
            self._counts.want()

    def refresh(self) -> None:
        corpus, index = self.state.corpus, self.state.selected.sentence
        if corpus is None or index is None:
            self._sentences.want()
            self._counts.want()
            self.canvas.say("Select a sentence to see who did what to whom.")
            return
        self._want(key := SentenceKey(corpus, index))
        if self._sentences.is_imminent or self._counts.is_imminent:
            return
        if not isinstance(sentence := self._sentences.get(key), Sentence):
            self.canvas.say(str(sentence or "Parsing its article…"))
            return
        if not sentence.frames:
            self.canvas.say("No verb in this sentence has roles. It is still scored.")
            return
        self.canvas.begin()
        draw_roles(self.canvas, sentence, self._counts.value(key) or {}, 0)
        self.canvas.end(
            " ".join(
                f"{sentence.verb(frame)}: "
                + "; ".join(f"{gloss(sentence, frame, a)}, {sentence.span(a.start, a.end)}" for a in frame.arguments)
                for frame in sentence.frames
            )
        )
        self.canvas.centerOn(0, 0)
