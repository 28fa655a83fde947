"""The command line's grammar. It imports nothing heavy, so the window and --help start at once."""

from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from sumlens.engine.support.wording import printable

_LONGEST = 10_000_000


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        super().error(printable(message))  # it may quote a file's name


class _Version(Action):
    def __call__(self, parser: ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print(f"sumlens {version('sumlens')}")
        parser.exit()


def _length(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) <= _LONGEST:
        raise ArgumentTypeError(f"must be a whole number from 1 to {_LONGEST:,}, not {text!r}")
    return int(text)


def _add_paths(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", type=Path, metavar="PATH", help="files, folders or a saved workspace (default: the sample)"
    )


def _add_model(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--model", metavar="NAME", help="an installed spaCy model, or its folder (default: en_core_web_sm)"
    )
    parser.add_argument("--encoder", type=Path, metavar="DIR", help="the encoder's folder, in place of a download")


def _add_common(parser: ArgumentParser, *formats: str) -> None:
    if formats:
        parser.add_argument("--format", choices=formats, default=formats[0], help="default: %(default)s")
    parser.add_argument("--no-cache", action="store_true", help="neither read nor write the cache of parses")
    _add_model(parser)


def _add_method_and_length(parser: ArgumentParser, repeat: str = "; repeat it, or give 'all'") -> None:
    parser.add_argument(
        "-m", "--method", action="append", default=[], metavar="NAME",
        help=f"a method, with any settings, as in ck or ck:theta=4,position=0{repeat}",
    )  # fmt: skip
    length = parser.add_mutually_exclusive_group()
    for unit in ("words", "bytes", "sentences"):
        note = " (default: 100)" if unit == "words" else ""
        length.add_argument(f"--{unit}", type=_length, metavar="N", help=f"at most N {unit}{note}")


def _add_steering(parser: ArgumentParser) -> None:
    parser.add_argument("--query", metavar="TEXT", help="a question or topic to focus on")
    parser.add_argument("--pin", action="append", default=[], metavar="ID", help="a sentence to keep; repeatable")
    parser.add_argument("--exclude", action="append", default=[], metavar="ID", help="one to leave out; repeatable")


def _add_force(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--force", action="store_true", help="let --out replace an edited export or another file, but never an article"
    )


def _summarize(parser: ArgumentParser) -> None:
    _add_paths(parser)
    _add_method_and_length(parser)
    _add_steering(parser)
    parser.add_argument("--no-sources", action="store_true", help="leave the sentence ids out of text and Markdown")
    _add_common(parser, "text", "json", "markdown", "html", "csv")


def _explain(parser: ArgumentParser) -> None:
    _add_paths(parser)
    parser.add_argument("--sentence", required=True, metavar="ID", help="<path in the folder>:<number from 1>")
    _add_method_and_length(parser, "")
    _add_steering(parser)
    _add_common(parser, "text", "json")


def _find(parser: ArgumentParser) -> None:
    parser.usage = "sumlens find [PATH ...] QUESTION [options]"
    parser.add_argument("words", nargs="*", metavar="PATH", help="files, folders or a workspace, and then the question")
    parser.add_argument("--query", "--question", metavar="TEXT", help="the question, if it is not the last argument")
    parser.add_argument("--top", type=_length, default=5, metavar="N", help="at most N sentences (default: 5)")
    _add_common(parser, "text", "json")


def _check(parser: ArgumentParser) -> None:
    _add_paths(parser)
    parser.add_argument("--summary", required=True, type=Path, metavar="FILE", help="its file, or - for standard input")
    _add_common(parser, "text", "json")


def _facts(parser: ArgumentParser) -> None:
    _add_paths(parser)
    parser.add_argument("--by", choices=("support", "date"), default="support", help="default: %(default)s")
    parser.add_argument(
        "--since", metavar="DATE",
        help="only what has no earlier match: 2024-03-01, May 2024, or Friday, counted back from the latest article",
    )  # fmt: skip
    parser.add_argument("--until", metavar="DATE", help="only what is in an article dated by then")
    _add_common(parser, "text", "json")


def _quotes(parser: ArgumentParser) -> None:
    _add_paths(parser)
    parser.add_argument("--speaker", metavar="NAME", help="only this speaker's; a surname is enough")
    _add_common(parser, "text", "json")


def _count(text: str) -> int:
    return 0 if text == "0" else _length(text)


def _stories(parser: ArgumentParser) -> None:
    _add_paths(parser)
    parser.add_argument("--words", type=_length, default=50, metavar="N", help="in each summary (default: 50)")
    parser.add_argument(
        "--summaries", type=_count, default=30, metavar="N", help="summarise the N largest; 0 is quickest (default: 30)"
    )
    _add_common(parser, "text", "json")


def _briefing(parser: ArgumentParser) -> None:
    _add_paths(parser)
    parser.add_argument("--out", required=True, type=Path, metavar="FILE", help="a .docx, .pdf, .html or .md file")
    _add_force(parser)
    _add_method_and_length(parser, "")
    _add_steering(parser)
    parser.add_argument("--title", default="", metavar="TEXT", help="in place of the story's headline")
    parser.add_argument("--timeline", action="store_true", help="add what happened when")
    parser.add_argument("--figures", action="store_true", help="add the figures on which the articles differ")
    _add_common(parser)


def _annotate(parser: ArgumentParser) -> None:
    _add_paths(parser)
    _add_common(parser, "json", "conllu")


def _evaluate(parser: ArgumentParser) -> None:
    parser.add_argument(
        "set", type=Path, metavar="SET",
        help="a JSON Lines or CSV file, a file such as test.source, or a folder of clusters with references",
    )  # fmt: skip
    _add_method_and_length(parser, "; repeat it, give 'all', or sweep a setting, as in ck:theta=1,2,4,8")
    parser.add_argument(
        "--cut", action="store_true", help="as at DUC: cut the last sentence to fit, and count copies too"
    )
    parser.add_argument(
        "--system", action="append", default=[], type=Path, metavar="PATH",
        help="summaries to score too: a folder, or one file with a line or a row for each cluster; repeatable",
    )  # fmt: skip
    data = parser.add_argument_group("reading the set").add_argument
    data("--limit", type=_length, metavar="N", help="read only the first N rows or clusters")
    data("--articles", action="append", default=[], metavar="COLUMN", help="where its name is not a usual one")
    data(
        "--references", action="append", default=[], metavar="COLUMN", help="the same, or a file of targets; repeatable"
    )
    scores = parser.add_argument_group("scoring").add_argument
    scores(
        "--measure", type=str.lower, choices=("recall", "f1", "precision"),
        help="default: recall, or f1 with --rouge-score",
    )  # fmt: skip
    scores("--baseline", metavar="NAME", help="the system that each p is against (default: the best)")
    scores("--gap", nargs=2, metavar=("A", "B"), help="list the clusters, starting where A loses most to B")
    scores("--metric", metavar="NAME", help="for --gap, and for a sweep's curve (default: ROUGE-2)")
    scores("--rouge-score", action="store_true", help="add the rouge-score package's figures, as recent papers give")
    scores("--no-stemming", action="store_true", help="match words exactly in ROUGE")
    parser.add_argument("--out", type=Path, metavar="DIR", help="write DIR/<method>/<cluster>.txt")
    _add_force(parser)
    parser.add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster, not on this machine's cores")
    _add_common(parser, "text", "json", "csv")


def _methods(parser: ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="NAME", help="show these methods' settings")
    parser.add_argument("--format", choices=("text", "json"), default="text")


_COMMANDS: dict[str, tuple[str, Callable[[ArgumentParser], None]]] = {
    "summarize": ("summarise articles with one or more methods", _summarize),
    "explain": ("show why a sentence scored as it did", _explain),
    "find": ("find the sentences closest to a question", _find),
    "check": ("check any summary against the articles", _check),
    "facts": ("list sentences that match across articles, their dates, and differing figures", _facts),
    "quotes": ("list who said what", _quotes),
    "stories": ("list the stories in a folder, each with a short summary", _stories),
    "briefing": ("save a summary with citations as Word, PDF, HTML or Markdown", _briefing),
    "annotate": ("print every sentence's tree and semantic roles", _annotate),
    "evaluate": ("score methods with ROUGE on a set of clusters", _evaluate),
    "methods": ("list the methods and their settings", _methods),
}


def parse_arguments(words: list[str]) -> Namespace:
    command = words[0] if words and words[0] in _COMMANDS else None
    if command:
        description, add_arguments = _COMMANDS[command]
        parser = _Parser(f"sumlens {command}", description=description)
        add_arguments(parser)
    else:
        parser = _Parser(
            "sumlens",
            usage="sumlens [PATH ...]\n       sumlens COMMAND ...",
            description="Compare summaries of a folder of articles, and see why. With no command, opens the window.",
            epilog="commands:\n" + "\n".join(f"  {name:12}{text}" for name, (text, _) in _COMMANDS.items()),
            formatter_class=RawDescriptionHelpFormatter,
        )
        parser.add_argument("paths", nargs="*", type=Path, metavar="PATH", help="files, folders or a saved workspace")
        parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
        _add_model(parser)
    parser.add_argument(
        "--plugin", action="append", default=[], type=Path, metavar="FILE",
        help="a Python file that defines methods or kernels; repeatable",
    )  # fmt: skip
    parser.set_defaults(command=command, usage_error=parser.error)
    return parser.parse_intermixed_args(words[1:] if command else words)
