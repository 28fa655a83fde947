"""A day, a month or a year."""

import calendar
import datetime
from dataclasses import dataclass
from typing import Literal

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_MONTHS_IN_FULL = "january february march april may june july august september october november december".split()


def month_names(month: int) -> set[str]:
    """In full and cut short, in lower case. January is 1."""
    name = _MONTHS_IN_FULL[month - 1]
    return {name, name[:3], "sept"} if name == "september" else {name, name[:3]}


@dataclass(frozen=True, slots=True)
class Period:
    """A date that is only as exact as its words were. `str` gives 2024-03-03, 2024-03 or 2024."""

    year: int
    month: int | None = None
    day: int | None = None

    @classmethod
    def of(cls, day: datetime.date) -> "Period":
        return cls(day.year, day.month, day.day)

    def checked(self) -> "Period":
        """Raises ValueError if the calendar has no such day."""
        datetime.date(self.year, self.month or 1, 1 if self.day is None else self.day)
        return self

    @property
    def precision(self) -> Literal["day", "month", "year"]:
        if self.day:
            return "day"
        return "month" if self.month else "year"

    @property
    def first(self) -> datetime.date:
        return datetime.date(self.year, self.month or 1, self.day or 1)

    @property
    def last(self) -> datetime.date:
        month = self.month or 12
        return datetime.date(self.year, month, self.day or calendar.monthrange(self.year, month)[1])

    @property
    def label(self) -> str:
        """3 Mar 2024, Mar 2024 or 2024, whatever the system's language."""
        return " ".join(str(part) for part in (self.day, self.month and MONTHS[self.month - 1], self.year) if part)

    def overlaps(self, other: "Period") -> bool:
        return self.first <= other.last and other.first <= self.last

    def __str__(self) -> str:
        return "-".join(f"{part:02}" for part in (self.year, self.month, self.day) if part)


def weekday_on_or_before(name: str, day: datetime.date) -> datetime.date:
    return day - datetime.timedelta((day.weekday() - WEEKDAYS.index(name)) % 7)
