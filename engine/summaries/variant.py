"""A method with the user's settings, written as "ck" or "ck:theta=4,position=0". "ck:theta=1,2,4" is a sweep."""

import math
from dataclasses import dataclass, field, replace
from itertools import product

from sumlens.engine.methods import METHODS, Method, stand_in
from sumlens.engine.summaries.plugins import find_method, load_installed
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.settings import Setting, Values

_MOST_IN_A_SWEEP = 200


def _read(text: str) -> tuple[str, dict[str, list[float]]]:
    """The method's name, and each setting's values. A bare number is one more value of the setting before it."""
    name, _, rest = text.partition(":")
    values: dict[str, list[float]] = {}
    key = None
    try:
        for item in filter(str.strip, rest.split(",")):
            before, equals, number = item.rpartition("=")
            if equals or key is None:
                key = before.strip()
                values[key] = []
            if not key:
                raise ValueError(item)
            values[key].append(float(number))
    except ValueError:
        advice = "Write settings like ck:theta=4,position=0, and a sweep like ck:theta=1,2,4,8."
        raise SumLensError(f"Cannot read {text!r}. {advice}") from None
    values = {key: list(dict.fromkeys(numbers)) for key, numbers in values.items()}
    if (count := math.prod(map(len, values.values()))) > _MOST_IN_A_SWEEP:
        raise SumLensError(f"{name} would run in {count:,} ways: a sweep may have up to {_MOST_IN_A_SWEEP}.")
    return name, values


def _combinations(values: dict[str, list[float]]) -> list[dict[str, float]]:
    return [dict(zip(values, numbers)) for numbers in product(*values.values())]


@dataclass(frozen=True)
class Variant:
    method: Method
    changes: tuple[tuple[str, float], ...] = ()  # only what differs from the defaults
    retired: tuple[tuple[str, float], ...] = field(default=(), compare=False)  # saved settings that no longer exist

    @classmethod
    def of(cls, name: str, values: Values | None = None) -> "Variant":
        if (method := find_method(name)) is None:
            known = f"There is no method {name!r}. The methods are {', '.join(METHODS)}."
            raise SumLensError(" ".join([known, *load_installed()]))
        values = values or {}
        settings = {setting.name: setting for setting in method.settings}
        for key, value in values.items():
            if (setting := settings.get(key)) is None:
                raise SumLensError(f"{name} has no setting {key!r}. Its settings are {', '.join(settings)}.")
            if not setting.minimum <= value <= setting.maximum:
                raise SumLensError(f"{key} must be from {setting.minimum:g} to {setting.maximum:g}, not {value:g}.")
        changed = [key for key, setting in settings.items() if values.get(key, setting.default) != setting.default]
        return cls(method, tuple((key, float(values[key])) for key in changed))

    @classmethod
    def saved(cls, name: str, values: Values) -> "Variant":
        """A workspace's column. If its method is not installed, a stand-in keeps the settings for the next save."""
        saved = tuple((key, float(value)) for key, value in values.items())
        if (method := find_method(name)) is None:
            return cls(stand_in(name), saved)
        known = {setting.name for setting in method.settings}
        variant = cls.of(name, {key: value for key, value in values.items() if key in known})
        return replace(variant, retired=tuple((key, value) for key, value in saved if key not in known))

    @classmethod
    def parse(cls, text: str) -> "Variant":
        first, *others = cls.parse_all(text)
        if others:
            raise SumLensError(f"{text!r} is a sweep, and this takes one method: give each setting one value.")
        return first

    @classmethod
    def parse_all(cls, text: str) -> list["Variant"]:
        """One, or for a sweep, one for each combination of its values."""
        name, values = _read(text)
        return [cls.of(name, combination) for combination in _combinations(values)]

    @property
    def settings(self) -> dict[str, float]:
        return {setting.name: setting.default for setting in self.method.settings} | dict(self.changes)

    @property
    def name(self) -> str:
        changes = ",".join(f"{key}={value:.12g}" for key, value in self.changes)
        return f"{self.method.name}:{changes}" if changes else self.method.name

    @property
    def label(self) -> str:
        changes = ", ".join(f"{key} {value:g}" for key, value in self.changes)
        return f"{self.method.label} ({changes})" if changes else self.method.label


@dataclass(frozen=True)
class Sweep:
    """One method at several values of one setting."""

    name: str  # with any other settings, which stay fixed
    setting: Setting
    points: tuple[tuple[float, str], ...]  # each value, rising, with the name of its variant

    @classmethod
    def parse_all(cls, text: str) -> list["Sweep"]:
        """Where several settings vary, the one with most values is swept for each combination of the others."""
        name, values = _read(text)
        key = max(values, key=lambda key: len(values[key]), default=None)
        if key is None or len(values[key]) < 2:
            return []
        numbers, sweeps = sorted(values.pop(key)), []
        for fixed in _combinations(values):
            points = tuple((number, Variant.of(name, fixed | {key: number}).name) for number in numbers)
            variant = Variant.of(name, fixed)
            setting = next(setting for setting in variant.method.settings if setting.name == key)
            sweeps.append(cls(variant.name, setting, points))
        return sweeps
