"""Each well-known layout, in small examples that were written for these tests."""

import bz2
import csv
import gzip
import io
import json

import pytest

from sumlens.engine.evaluation.data import rows as rows_module
from sumlens.engine.evaluation.data.data_set import Source, open_set
from sumlens.engine.evaluation.data.systems import read_systems
from sumlens.engine.reading.document import Unreadable
from sumlens.engine.support.errors import SumLensError

FERRY = ["The night ferry stopped running after an engine fire.", "Its owner’s crew was not hurt."]
WHEAT = ["Wheat prices rose across the northern farms.", "Bakers say that bread will cost more."]
GIST = ["A fire stopped the ferry.", "Nobody was hurt."]
ONE, OTHER, SUMMARY = " ".join(FERRY), " ".join(WHEAT), " ".join(GIST)


def jsonl(*records):
    return "".join((each if isinstance(each, str) else json.dumps(each, ensure_ascii=False)) + "\n" for each in records)


def table(*rows, **options):
    csv.writer(text := io.StringIO(), **options).writerows(rows)
    return text.getvalue()


@pytest.fixture
def read(folder):
    """Opens the first of these files."""

    def open_first(files, **options):
        return open_set(Source(folder(files, "set") / next(iter(files)), **options))

    return open_first


def held(data):
    return [(row.name, list(row.articles), list(row.references)) for row in data.clusters]


LAYOUTS = {
    "CNN/DailyMail": ({"article": ONE, "highlights": "\n".join(GIST), "id": "9f"}, "9f", [ONE], ["\n".join(GIST)]),
    "XSum": ({"document": "\n".join(FERRY), "summary": SUMMARY, "id": 38}, "38", ["\n".join(FERRY)], [SUMMARY]),
    "Multi-News": ({"document": f"{ONE} ||||| {OTHER} |||||", "summary": SUMMARY}, "row-1", [ONE, OTHER], [SUMMARY]),
    "arXiv": (
        {
            "article_id": "hep/01",
            "article_text": FERRY,
            "abstract_text": [f"<S> {line} </S>" for line in GIST],
            "labels": None,
            "sections": [FERRY],
        },
        "hep/01",
        ["\n\n".join(FERRY)],
        ["\n".join(GIST)],
    ),
    "BillSum": ({"bill_id": "1_h", "title": "A bill", "text": ONE, "summary": SUMMARY}, "1_h", [ONE], [SUMMARY]),
    "WCEP": (
        {
            "id": 4,
            "summary": SUMMARY,
            "reference_urls": [],
            "articles": [{"title": "Fire", "text": ONE}, {"text": OTHER}],
        },
        "4",
        [f"Fire\n\n{ONE}", OTHER],
        [SUMMARY],
    ),
    "SAMSum": (
        {"dialogue": "Al: Late?\r\nBo: Yes.", "summary": SUMMARY},
        "row-1",
        ["Al: Late?\r\nBo: Yes."],
        [SUMMARY],
    ),
    "a list of texts": ({"document": [ONE, OTHER], "summary": SUMMARY}, "row-1", [ONE, OTHER], [SUMMARY]),
    "lists of sentences": ({"text": FERRY, "summary": GIST}, "row-1", ["\n\n".join(FERRY)], ["\n".join(GIST)]),
    "lists of both": ({"docs": [FERRY[:1], WHEAT], "refs": GIST}, "row-1", [FERRY[0], "\n\n".join(WHEAT)], GIST),
    "lists of tokens": (
        {"src": [line.split() for line in FERRY], "tgt": [line.split() for line in GIST]},
        "row-1",
        ["\n\n".join(FERRY)],
        ["\n".join(GIST)],
    ),
    "a series": ({"text": ONE, "source": "Wire", "ref_1": GIST[0], "ref_2": GIST[1]}, "row-1", [ONE], GIST),
}


@pytest.mark.parametrize(("record", "name", "articles", "references"), LAYOUTS.values(), ids=LAYOUTS)
def test_a_layout_reads_alike_as_json_and_as_a_table(read, record, name, articles, references):
    for file, text in {
        "test.jsonl": jsonl(record),
        "test.txt": jsonl(record),
        "indented.json": json.dumps([record], indent=2),
        "array.jsonl": json.dumps([record]),
        "wrapped.json": json.dumps({"version": 1, "data": [record]}),
        "test.csv": table(record, record.values()),  # with lists as Python prints them
        "test.tsv": table(record, record.values(), delimiter="\t"),
    }.items():
        assert held(read({file: text})) == [(name, articles, references)], file


def test_a_list_as_numpy_prints_it(read):
    data = read({"a.csv": table(["documents", "summary"], [f"[{ONE!r}\n {OTHER!r}]", SUMMARY])})
    assert data.clusters[0].articles == (ONE, OTHER)


SAVED = {
    "": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "wide": lambda text: text.encode("utf-16"),
    "windows": lambda text: text.encode("cp1252"),
    ".gz": lambda text: gzip.compress(text.encode()),
    ".bz2": lambda text: bz2.compress(f"{text}\n\n".encode()),
}


@pytest.mark.parametrize("way", SAVED)
def test_however_a_file_is_saved_it_gives_the_same_rows(read, way):
    pairs, suffix = [(ONE, SUMMARY), (OTHER, GIST[0])], way if way.startswith(".") else ""
    for files in (
        {"a.jsonl": jsonl(*({"article": a, "summary": b} for a, b in pairs))},
        {"a.csv": table(["article", "summary"], *pairs, lineterminator="\n")},
        {"a.source": f"{ONE}\n{OTHER}\n", "a.target": f"{SUMMARY}\n{GIST[0]}"},
    ):
        data = read({name + suffix: SAVED[way](text) for name, text in files.items()})
        assert held(data) == [("row-1", [ONE], [SUMMARY]), ("row-2", [OTHER], [GIST[0]])]


@pytest.mark.parametrize(
    ("source", "target"),
    [("test.src", "test.tgt"), ("src-test.txt", "tgt-test.txt"), ("test.txt.src", "test.txt.tgt.tagged")],
)
def test_parallel_files_find_each_other(read, source, target):
    line = f"{FERRY[0]}NEWLINE_CHARNEWLINE_CHAR{FERRY[1]} ||||| {WHEAT[0]}\u2028\r{WHEAT[1]} |||||\n"
    others = {"val.tgt": "x", "tgt-val.txt": "x", "test.hypo": "x"}
    (row,) = read({source: line, target: f"<t> {GIST[0]} </t> <t> {GIST[1]} </t>\n"} | others).clusters
    assert (row.articles[0], len(row.articles), row.references) == ("\n\n".join(FERRY), 2, ("\n".join(GIST),))


def test_several_files_of_references(read):
    files = {"test.source": ONE, "test.target.0": GIST[0], "test.target.1": GIST[1], "gold": SUMMARY}
    assert read(files).clusters[0].references == tuple(GIST)
    assert read(files, references=("gold",)).clusters[0].references == (SUMMARY,)


def test_a_folder_that_holds_one_set_or_several(folder):
    root = folder({"test.source": ONE, "test.target": SUMMARY, "README.md": "About."}, "set")
    assert open_set(Source(root)).path.name == "test.source"
    with pytest.raises(SumLensError, match=r"“val.jsonl”, “test.source”: choose one"):
        open_set(Source(folder({"val.jsonl": "{}"}, "set")))


def test_an_unclear_file_names_its_columns_and_can_be_told(read):
    files = {"a.csv": table(["piece", "summary", "reference"], [ONE, *GIST])}
    with pytest.raises(
        SumLensError, match=r"a.csv has the columns “piece”, “summary”, “reference”.*--articles and --ref"
    ):
        read(files)
    with pytest.raises(SumLensError, match=r"no column “body”. Its columns are “piece”"):
        read(files, articles=("body",))
    assert read(files, articles=("piece",), references=("reference", "summary")).clusters[0].references[0] == GIST[1]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"a.source": "One.\nTwo.\nThree.\n", "a.target": "1\n2\n"}, "a.target has 2 rows, and a.source has 3"),
        ({"a.source": "One.\n", "a.target": "1\n2\n"}, "a.target has 2 rows, and a.source has 1"),
        ({"notes.txt": ONE}, "no one obvious file of references"),
        ({"a.jsonl": ""}, "no rows of data"),
        ({"a.jsonl": "{oops\n"}, "not valid JSON at line 1"),
        ({"a.csv": "article,summary\n"}, "no rows of data"),
        ({"a.parquet": b"PAR1"}, "save it as JSON Lines or CSV"),
        ({"a.jsonl.gz": gzip.compress(jsonl({"text": ONE, "summary": SUMMARY}).encode())[:-20]}, "damaged or cut off"),
        ({"a.jsonl.gz": b"plain text"}, "damaged or cut off"),
        ({"a.jsonl": b"\0\1\0\2\0"}, "is not text"),
    ],
)
def test_a_file_that_cannot_be_used_says_why(read, files, message):
    with pytest.raises(SumLensError, match=message):
        read(files)


def test_too_much_text_asks_for_a_limit(read, monkeypatch):
    monkeypatch.setattr(rows_module, "MOST_CHARACTERS", 300)
    with pytest.raises(SumLensError, match="limit it to under 3 rows"):
        read({"a.jsonl": jsonl(*[{"text": ONE, "summary": SUMMARY}] * 5)})


def test_a_huge_cell_of_many_lines_is_one_cell(read):
    long = "\n".join([f'She said "yes", {ONE}'] * 6_000)
    data = read({"a.csv": table(["text", "summary"], [long, SUMMARY], [OTHER, SUMMARY])}, limit=2)
    assert [row.articles for row in data.clusters] == [(long,), (OTHER,)]


@pytest.mark.parametrize("name", ["a.jsonl.gz", "a.json.gz", "a.csv.gz", "a.src.gz"])
def test_a_limit_reads_only_the_start_of_a_file(read, name):
    """The file is cut off, so whatever reads to its end fails."""
    many = [{"text": f"{number}: {ONE}", "summary": SUMMARY} for number in range(20_000)]
    text = {
        "a.jsonl.gz": jsonl(*many),
        "a.json.gz": json.dumps(many),
        "a.csv.gz": table(many[0], *(each.values() for each in many)),
        "a.src.gz": "\n".join(each["text"] for each in many),
    }[name]
    files = {name: gzip.compress(text.encode(), 1)[:-50], "a.tgt": f"{SUMMARY}\n" * len(many)}
    assert [row.articles[0] for row in read(files, limit=3_000).clusters] == [each["text"] for each in many[:3_000]]
    with pytest.raises(SumLensError, match="cut off"):
        read(files)


def summaries(data, folder, name, text):
    (system,) = read_systems([folder({name: text}, "outputs") / name], data, [])
    return system.summaries


GOOD = {"text": ONE, "summary": SUMMARY}
WITH_BAD_ROWS = {
    "jsonl": {"a.jsonl": jsonl(GOOD, '{"text": "cut of', "", {"text": None, "summary": SUMMARY}, GOOD)},
    "csv": {"a.csv": table(GOOD, GOOD.values(), [ONE, "a", "b"], [], ["", ""], GOOD.values())},
    "parallel": {"a.src": f"{ONE}\n\n{ONE}\n{ONE}\n", "a.tgt": f"{SUMMARY}\n{SUMMARY}\n\n{SUMMARY}\n"},
    "bytes": {"a.src": f"{ONE}\n{ONE}?\n\n{ONE}".encode().replace(b"?", b"\xff"), "a.tgt": f"{SUMMARY}\n" * 4},
}


@pytest.mark.parametrize("limit", [None, 4])
@pytest.mark.parametrize("files", WITH_BAD_ROWS.values(), ids=WITH_BAD_ROWS)
def test_bad_rows_keep_their_places_so_that_outputs_stay_aligned(read, folder, files, limit):
    data = read(files, limit=limit)
    assert [bool(row.fault) for row in data.clusters] == [False, True, True, False]
    assert summaries(data, folder, "out.txt", "First.\n\nThird.\nFourth.\n\n")["row-4"] == "Fourth."


def test_a_row_that_broke_into_several_cannot_shift_the_outputs(read, folder):
    broken = 'text,summary\n"He said "no" to them.\nThen he left.\nIt rained.",Gone.\n' + f"{OTHER},{SUMMARY}\n" * 5
    with pytest.raises(SumLensError, match="cannot be counted"):
        summaries(read({"a.csv": broken}, limit=5), folder, "out.txt", "Words.\n" * 6)
    with pytest.raises(SumLensError, match=r"out.txt has 6 rows, and a.csv has 8"):
        summaries(read({"a.csv": broken}), folder, "out.txt", "Words.\n" * 6)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("test.hypo", "Fire.<q>Smoke.\n\nBread.\n"),
        (
            "out.jsonl",
            jsonl(
                *(
                    {"id": i, "summary": "x", "prediction": p}
                    for i, p in zip("cba", ["Bread.", "", ["Fire.", "Smoke."]])
                )
            ),
        ),
        ("out.json", json.dumps({"c": "Bread.", "a": "Fire.\nSmoke.", "b": ""}, indent=1)),
        ("out.json", json.dumps(["Fire.\nSmoke.", "", "Bread."])),
        ("out.csv", table(["mine"], ["Fire.\nSmoke."], [""], ["Bread."])),
    ],
)
def test_another_systems_outputs_in_one_file(read, folder, name, text):
    data = read({"a.jsonl": jsonl(*(GOOD | {"id": each} for each in "abc"))})
    assert summaries(data, folder, name, text) == {"a": "Fire.\nSmoke.", "b": "", "c": "Bread."}


def test_outputs_that_do_not_fit(read, folder):
    data = read({"a.jsonl": jsonl(*(GOOD | {"id": each} for each in "ab"))})
    assert isinstance(summaries(data, folder, "o.jsonl", jsonl("{bad", {"output": "B."}))["a"], Unreadable)
    for name, text, message in (
        ("o.txt", "A.\nB.\nC.\n", "o.txt has 3 rows, and a.jsonl has 2"),
        ("o.jsonl", jsonl({"id": 0, "output": "A."}, {"id": 1, "output": "B."}), "none of the set's ids"),
        ("o.csv", table(["x", "y"], ["A.", "B."]), "among “x”, “y”"),
    ):
        with pytest.raises(SumLensError, match=message):
            summaries(data, folder, name, text)


def test_names_stay_apart(read, folder):
    data = read({"a.jsonl": jsonl(*[GOOD | {"id": "same"}] * 2)})
    assert [row.name for row in data.clusters] == ["same", "row-2"]
    root = folder(dict.fromkeys(["bart/test.hypo", "t5/test.hypo", "lead.txt"], "A.\nB."), "outputs")
    systems = read_systems([root / "bart/test.hypo", root / "t5/test.hypo", root / "lead.txt"], data, ["lead"])
    assert [system.name for system in systems] == ["bart/test.hypo", "t5/test.hypo", "lead'"]
