"""A method with the user's settings, written as "ck" or "ck:theta=4,position=0"."""

from dataclasses import dataclass, field, replace

from sumlens.engine.methods import METHODS, Method, stand_in
from sumlens.engine.summaries.plugins import find_method, load_installed
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.settings import Values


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
        name, _, rest = text.partition(":")
        pairs = [item.partition("=") for item in rest.split(",") if item]
        try:
            return cls.of(name, {key.strip(): float(value) for key, _, value in pairs})
        except ValueError:
            raise SumLensError(f"Cannot read {text!r}. Write settings like ck:theta=4,position=0.") from None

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
