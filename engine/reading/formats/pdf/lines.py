"""A line of a page, or a piece of one."""

from dataclasses import dataclass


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

    @property
    def words(self) -> int:
        return self.text.count(" ") + 1

    def overlaps(self, other: "Line") -> bool:
        """Whether one is above the other, and not beside it."""
        return self.left < other.right and other.left < self.right
