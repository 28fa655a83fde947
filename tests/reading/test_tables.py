"""CSV, TSV and JSON."""

import json

import pytest

from sumlens.engine.reading.document import Skipped, Unreadable
from sumlens.engine.reading.folder import read_folder
from tests.reading.pages import A, B, C, D


def texts(found):
    return [item.reason if isinstance(item, Skipped) else " ".join(item.paragraphs) for item in found]


@pytest.mark.parametrize(
    "cells",
    [
        ['"We will close it.', 'It is 5" wide.', C],
        ['"We will close it.', C, 'And that is that."'],
        ['"Yes," she said.', '"No."', C],
    ],
)
def test_quotation_marks_in_a_tsv_are_text(read, cells):
    assert texts(read("a.tsv", "id\ttext\n" + "".join(f"1\t{cell}\n" for cell in cells))) == cells


def test_a_tsv_that_quotes_its_cells(read):
    content = f'id\ttext\n1\t"""Yes,"" she said."\n2\t"{A}\n\n{C}"\n'
    assert texts(read("a.tsv", content)) == ['"Yes," she said.', f"{A} {C}"]


def test_a_stray_quotation_mark_in_a_csv_stays_in_its_row(read):
    content = f'id,text\n1,"We will close it.\n2,"{B}"\n3,"Never" was her word.\n4,"She said "no" to it, twice." \n'
    assert texts(read("a.csv", content)) == [
        '"We will close it.',
        B,
        '"Never" was her word.',
        'She said "no" to it, twice.',
    ]


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.csv", f'id,text\n1,{A}\n2,{B}\n3,"{D}"\n', "more cells in row 2"),
        ("a.jsonl", f'{{"text": "{A}"}}\n{{"text": "Cut o\n{{"text": "{D}"}}\n', "not valid JSON at line 2"),
        ("a.json", json.dumps([{"text": A}, {"text": 0}, {"text": D}], indent=2).replace("0", "?"), "at line 6"),
    ],
    ids=["csv", "jsonl", "json"],
)
def test_a_damaged_row_costs_only_itself(folder, name, content, reason):
    found = read_folder([folder({name: content})])
    assert [(document.path, document.paragraphs) for document in found.documents] == [
        (f"{name}#1", (A,)),
        (f"{name}#3", (D,)),
    ]
    (skipped,) = found.skipped
    assert skipped.path == f"{name}#2" and reason in skipped.reason


@pytest.mark.parametrize(
    "row",
    [
        {"id": "1", "review": C},
        {"user": "Ann Lee", "what they said": C},
        {"Affiliations": A, "Abstract": C, "References": B},
        {"text": C, "user_description": A},
        {"summary": A, "reviewText": C},
        {"title": A, "content": {"rendered": C}},
    ],
    ids=lambda row: ",".join(row),
)
def test_the_evident_text_column(read, row):
    text = "Fishermen were not pleased at all."
    assert texts(read("a.jsonl", json.dumps(row).replace(C, text))[:1]) == [text]


def test_a_table_of_figures_has_no_text_column(read):
    with pytest.raises(Unreadable, match="no one obvious text column"):
        read("a.csv", "town,boats\nPort Ellen,12\n")


def test_a_row_of_many_open_quotation_marks_costs_only_itself(read):
    bad, good = read("a.csv", "id,text\n1," + '"a,' * 20_000 + "\n2,The wall fell on Monday.\n")
    assert "more cells in row 1" in bad.reason
    assert good.paragraphs == ("The wall fell on Monday.",)
