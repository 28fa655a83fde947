import os

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as main.py sets it

import itertools
import json
import uuid
from types import SimpleNamespace

import pytest
from hypothesis import settings

from sumlens import resources
from sumlens.cli.arguments import parse_arguments
from sumlens.cli.dispatch import dispatch
from sumlens.engine.language.analyser import Analyser
from sumlens.engine.language.cache import Cache
from sumlens.engine.language.corpus import Corpus
from sumlens.engine.language.library import analyse_folder, read_articles
from sumlens.engine.methods import METHODS
from sumlens.engine.reading.document import Document
from sumlens.engine.similarity.kernels import KERNELS
from sumlens.engine.summaries import plugins

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SUMLENS_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def private_state(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("SUMLENS_STATE", str(tmp_path_factory.getbasetemp() / f"state-{uuid.uuid4()}"))


@pytest.fixture(scope="session")
def sample(private_cache):
    library = analyse_folder(read_articles([resources.SAMPLE / "docs"]), Analyser(cache=Cache()))
    library.analyser.parse(library.splits, entities=True)  # which then serves every corpus of these articles
    return library


@pytest.fixture(scope="session")
def parsed():
    """A corpus from the real parser: each argument is an article, one paragraph a line."""

    def parse(*articles, dates=None):
        documents = [
            Document("", dates and dates[n], tuple(text.split("\n")), f"{n}.txt") for n, text in enumerate(articles)
        ]
        return Corpus(documents, Analyser().split(documents), Analyser(cache=Cache()), entities=True)

    return parse


@pytest.fixture
def folder(tmp_path):
    """Writes {name: text or bytes} into a new folder."""

    def write(files, name="articles"):
        for relative, content in files.items():
            path = tmp_path / name / relative
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return write


@pytest.fixture
def sumlens(capsys):
    def run(*words):
        try:
            status = dispatch(parse_arguments([str(word) for word in words]))
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err, json=lambda: json.loads(out))

    return run


@pytest.fixture
def plugin(tmp_path):
    """Writes a plug-in's file. Whatever is loaded is forgotten after the test."""

    def write(code):
        (file := tmp_path / "mine.py").write_text(code, "utf-8")
        return file

    tables = [(table, dict(table)) for table in (METHODS, KERNELS, plugins._files)]
    plugins.load_installed.cache_clear()
    yield write
    for table, before in tables:
        table.clear()
        table.update(before)
    plugins.load_installed.cache_clear()


@pytest.fixture
def library(folder):
    """Reads and splits {name: text}, each time in a new folder."""
    numbers = itertools.count()
    return lambda files: analyse_folder(read_articles([folder(files, f"library-{next(numbers)}")]), Analyser())
