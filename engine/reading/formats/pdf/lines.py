"""A line of a page, or a piece of one."""

from dataclasses import dataclass

_MARGIN = 0.12  # of the page


@dataclass(slots=True, eq=False)
class Line:
    """Lengths are in points, from the top left of the visible page, turned so that the line is upright."""

    text: str
    page: int
    page_height: float
    left: float
    right: float
    y: float  # of the baseline
    size: float  # of the type
    is_bold: bool = False
    is_italic: bool = False
    is_turned: bool = False  # it runs another way than most of its page
    cells: int = 1  # how many parts wide gaps divide it into
    edge: float | None = None  # where it had to end, if a picture or a box narrows its column
    opens_item: bool = False  # of a list

    @property
    def is_in_margin(self) -> bool:
        return not _MARGIN < self.y / self.page_height < 1 - _MARGIN

    @property
    def words(self) -> int:
        return self.text.count(" ") + 1

    def overlaps(self, other: "Line") -> bool:
        """Whether one is above the other, and not beside it."""
        return self.left < other.right and other.left < self.right
