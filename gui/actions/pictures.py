"""What each view saves as a picture: a slide with its caption, or just its drawing."""

from collections.abc import Callable
from typing import NamedTuple

from sumlens.gui.widgets.common.canvas import Canvas
from sumlens.gui.widgets.common.slide import Slide
from sumlens.gui.widgets.common.view import View
from sumlens.gui.widgets.compare import CompareView
from sumlens.gui.widgets.compare_slide import compare_slide
from sumlens.gui.widgets.pair.panel import PairPanel
from sumlens.gui.widgets.why.view import WhyView


class Picture(NamedTuple):
    is_on_show: Callable[[], bool]
    make: Callable[[], Slide | Canvas | None]


def picture_of(view: View) -> Picture:
    match view:
        case CompareView():
            return Picture(view.isVisible, lambda: compare_slide(view))
        case WhyView():
            return Picture(lambda: view.isVisible() and view.slide() is not None, view.slide)
        case PairPanel():
            return Picture(view.page.isVisible, view.slide)

    def drawing() -> Canvas | None:
        return next((canvas for canvas in view.findChildren(Canvas) if canvas.has_drawing()), None)

    return Picture(lambda: drawing() is not None, drawing)
