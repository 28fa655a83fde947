from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsSimpleTextItem

from sumlens.engine.language.sentence import Argument, Frame, Sentence, Token
from sumlens.gui.widgets.common.canvas import Canvas
from sumlens.gui.widgets.roles import draw_roles


def drawn(qtbot, pieces, frame):
    tokens, text = [], ""
    for piece in pieces:
        tokens.append(Token(piece.strip(), len(text), "NN", frame.predicate, "dep"))
        text += piece
    qtbot.addWidget(canvas := Canvas("Roles"))
    canvas.resize(420, 300)
    canvas.show()
    draw_roles(canvas, Sentence("a", text, tuple(tokens), (frame,)), {}, 0)
    items = canvas.drawing.items()
    boxes = [item.sceneBoundingRect() for item in items if isinstance(item, QGraphicsPathItem)]
    return boxes, [(i.text(), i.sceneBoundingRect()) for i in items if isinstance(i, QGraphicsSimpleTextItem)]


def test_a_long_argument_wraps_inside_one_box(qtbot):
    arguments = (Argument("ARG0", 0, 1), Argument("ARG1", 2, 42), Argument("ARG2", 42, 44))
    boxes, texts = drawn(qtbot, ["She ", "moved ", *["crates "] * 40, "to ", "Leeds"], Frame(1, True, arguments))
    lines = [rect for text, rect in texts if "crates" in text]
    assert len(boxes) == 4
    assert len(lines) > 2
    assert any(all(box.contains(line) for line in lines) for box in boxes)
    assert not any(one.intersects(other) for n, one in enumerate(boxes) for other in boxes[:n])
    assert "ARG2 destination" in dict(texts)


def test_a_verb_keeps_its_prefix(qtbot):
    _, texts = drawn(qtbot, ["Voters ", "re", "-", "elected"], Frame(3, True, (Argument("ARG0", 0, 1),)))
    assert [text for text, _ in texts].count("re-elected") == 2
