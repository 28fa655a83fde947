"""sumlens methods"""

from argparse import Namespace
from dataclasses import asdict

from sumlens.cli.options import method_names
from sumlens.engine.export.escaping import to_json
from sumlens.engine.methods import DEFAULT_METHOD
from sumlens.engine.summaries.variant import Variant
from sumlens.engine.support.errors import SumLensError
from sumlens.engine.support.progress import Progress


def run(arguments: Namespace, progress: Progress) -> str:
    try:
        methods = [Variant.of(name).method for name in arguments.names or method_names()]
    except SumLensError as error:
        arguments.usage_error(str(error))
    if arguments.format == "json":
        listed = [
            {
                "name": method.name,
                "description": method.description,
                "default": method.name == DEFAULT_METHOD,
                "settings": [asdict(setting) for setting in method.settings],
            }
            for method in methods
        ]
        return to_json({"methods": listed})
    lines = []
    for method in methods:
        remark = " (default)" if method.name == DEFAULT_METHOD else ""
        lines.append(f"{method.name:14} {method.description}{remark}")
        for setting in method.settings if arguments.names else ():
            value = f"{setting.name}={setting.default:g}"
            lines.append(f"  {value:18}{setting.description} From {setting.minimum:g} to {setting.maximum:g}.")
    return "\n".join(lines) + "\n"
