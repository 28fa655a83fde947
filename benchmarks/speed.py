"""SumLens beside sumy and lexrank, on the same plain-text articles, in one run.

python -m benchmarks.speed SET [--only ranking process methods thousand scale]
"""

import argparse
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.inputs import articles_of, write_folder
from benchmarks.timing import medians, report, run, run_watching_memory, seconds, sumlens
from sumlens.engine.export import parses, summaries
from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.cache import Cache
from sumlens.engine.language.library import Library, analyse_folder, read_articles
from sumlens.engine.language.model import ensure_model
from sumlens.engine.methods import DEFAULT_METHOD, METHODS
from sumlens.engine.reading.document import Document
from sumlens.engine.reading.files import read_file
from sumlens.engine.summaries.summary import Steering, summarize
from sumlens.engine.summaries.variant import Variant

_RANKED_ARTICLES = 120  # about 2,600 sentences
PEERS = Path(__file__).with_name("peers.py")
FORMATS = Path(__file__).parents[1] / "tests/reading/files"
SPACY_ALONE = """
import pathlib, sys, spacy
nlp = spacy.load(sys.argv[1], exclude=["ner"])
list(nlp.pipe(file.read_text(encoding="utf-8") for file in pathlib.Path(sys.argv[2]).iterdir()))
"""


def _library(folder: Path) -> Library:
    return analyse_folder(read_articles([folder]), Analyser(cache=Cache(folder.with_name("cache"))))


def _method(library: Library, name: str) -> float:
    """From analysed sentences to a summary, with nothing remembered from the last run."""
    return seconds(partial(summarize, library.corpus(), Variant.of(name), Steering()))


def ranking(scratch: Path, articles: list[Document], peers: str) -> None:
    library = _library(write_folder(scratch / "ranking", articles, _RANKED_ARTICLES))
    (scratch / "sentences").write_text("\n".join(texts := library.corpus().texts), encoding="utf-8")
    peer = float(subprocess.check_output([peers, PEERS, "rank", scratch / "sentences"]))
    names = ("lexrank", "sabk", "tabk", "msk", "ck", "srlsum")
    for name, time in medians({name: partial(_method, library, name) for name in names}, 7).items():
        report(f"Ranking {len(texts):,} sentences, {name}", time, peer, against="lexrank")


def process(scratch: Path, articles: list[Document], peers: str) -> None:
    for size, rounds in ((10, 7), (100, 1)):
        folder, cache = scratch / str(size), scratch / "warm"
        run(sumlens("summarize", folder, "-m", "ck", "-m", DEFAULT_METHOD), cache)
        tasks = {peer: partial(run, [peers, PEERS, peer, folder]) for peer in ("lexrank", "sumy")}
        for method in ("ck", DEFAULT_METHOD):
            command = sumlens("summarize", folder, "-m", method)
            tasks |= {
                f"empty cache, {method}": partial(run, command),
                f"cached, {method}": partial(run, command, cache),
            }
        if size == 10:
            for method in ("lexrank", "lead"):
                tasks[f"empty cache, {method}"] = partial(run, sumlens("summarize", folder, "-m", method))
            tasks["spaCy alone"] = partial(run, [sys.executable, "-c", SPACY_ALONE, ensure_model().folder, folder])
        times = medians(tasks, rounds)
        faster = min("lexrank", "sumy", key=times.__getitem__)
        for name, time in times.items():
            report(f"{size} articles, {name}", time, times[faster] if "cache" in name else None, against=faster)
            if size == 10 and name == "empty cache, ck":
                report("", time, times["spaCy alone"], against="spaCy alone", slower=True)
    entries = len(list(cache.glob("*/*")))
    (folder / "new.txt").write_text("\n\n".join(articles[100].paragraphs), encoding="utf-8")
    time = run(sumlens("summarize", folder, "-m", "ck"), cache)
    (folder / "new.txt").unlink()
    report(f"One article added, ck: {len(list(cache.glob('*/*'))) - entries} cache entries", time)


def thousand(scratch: Path, articles: list[Document], peers: str) -> None:
    """The default method needs no parse, and `ck` needs all of it."""
    folder = write_folder(scratch / "1000", articles, 1000, vary=True)
    default, ck = (run(sumlens("summarize", folder, "-m", method)) for method in (DEFAULT_METHOD, "ck"))
    report(f"1,000 articles, empty cache, {DEFAULT_METHOD}", default, ck, against="ck", slower=True)


def scale(scratch: Path, articles: list[Document], peers: str) -> None:
    """With no method named, such a mixed folder gets an overview of its stories."""
    folders = [write_folder(scratch / str(size), articles, size, vary=True) for size in (500, 5000)]
    for state, options in (("empty cache", []), ("cached", []), ("cached, one summary", ["-m", DEFAULT_METHOD])):
        (small, _), (large, memory) = (
            run_watching_memory(sumlens("summarize", folder, *options), folder.with_suffix(".cache"))
            for folder in folders
        )
        report(f"5,000 articles, {state}, {memory:.2f} GB", large, small, against="500", slower=True)


def methods(scratch: Path, articles: list[Document], peers: str) -> None:
    for size in (10, 100):
        library = _library(scratch / str(size))
        tasks = {name: partial(_method, library, name) for name in METHODS}
        medians(tasks, 1)  # so that each has parsed or encoded what it needs
        for name, time in medians(tasks, 5 if size == 10 else 1).items():
            report(f"{size} analysed articles, {name}", time)
        corpus = library.corpus()
        results = summaries.Results(
            library, [summarize(corpus, Variant.of(n), Steering()) for n in (DEFAULT_METHOD, "ck")]
        )
        for name, export in summaries.FORMATS.items():
            report(f"{size} articles, summaries as {name}", seconds(partial(export, results)))
        for name, annotate in parses.FORMATS.items():
            report(f"{size} articles, parses as {name}", seconds(partial(annotate, library)))
    files = {
        path.name: partial(seconds, partial(read_file, path))
        for path in sorted(FORMATS.iterdir())
        if path.stem != "locked"
    }
    for name, time in medians(files, 5).items():
        report(f"Reading 1,100 words, {name}", time)


SECTIONS = {section.__name__: section for section in (ranking, process, methods, thousand, scale)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", type=Path, help="a set of clusters with over 120 articles")
    parser.add_argument("--only", nargs="+", choices=SECTIONS, default=list(SECTIONS))
    parser.add_argument(
        "--peers", default=sys.executable, help="a Python that has sumy and lexrank (default: this one)"
    )
    arguments = parser.parse_args()
    articles = articles_of(arguments.set)
    print(f"The 100 articles have {sum(len(p.split()) for a in articles[:100] for p in a.paragraphs):,} words.")
    with tempfile.TemporaryDirectory() as name:
        for size in (10, 100):
            write_folder(Path(name, str(size)), articles, size)
        for section in arguments.only:
            SECTIONS[section](Path(name), articles, arguments.peers)


if __name__ == "__main__":
    main()
