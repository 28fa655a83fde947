import pytest

from sumlens.engine.reading.document import Unreadable
from sumlens.engine.reading.files import read_file
from tests.reading.pages import A, B


@pytest.mark.parametrize("source", ["John 3:16", "Gen. 1:1", "Ps.23:1", "Morrow et al. 2019:45", "Morrow2019:45"])
def test_lines_that_cite_a_verse_or_a_page_are_an_article(read, source):
    assert A in read("a.txt", f"{A} [{source}]\n{B} [{source}]\n")[0].paragraphs[0]


@pytest.mark.parametrize("source", [" [b.txt:2]", " [may/news.docx#3:1]", " [WIRE1998.0240:7]", r" *(b\_1.txt:2)*"])
def test_lines_that_cite_a_file_are_an_export(folder, source):
    root = folder({"WIRE1998.0240": A, "summary.txt": f"{A}{source}\n{B}{source}\n"})
    with pytest.raises(Unreadable, match="an export from SumLens"):
        read_file(root / "summary.txt")
