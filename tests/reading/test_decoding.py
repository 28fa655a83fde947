import pytest

from sumlens.engine.reading.cleanup.decoding import decode
from sumlens.engine.reading.document import Unreadable


@pytest.mark.parametrize("text", ["Price: €5 ✓✓✓ → ok", "→→→→", "é", "±5 °C ½ § 😀"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_unicode_is_never_taken_for_anything_else(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["“JOSÉ’S café…”", "SÃO PAULO, 5 µg, ±2, 9 m², ¾", "Intel®based"])
def test_windows_1252(text):
    assert decode(text.encode("cp1252")) == text


@pytest.mark.parametrize(
    "data",
    [
        "The café.\nIt".encode() + b"\x92s open.",
        "It’s open.\nIt".encode() + b"\x81 is.",
        "It’s open.\nIt’".encode()[:-1],
        "One.\nLech Wałęsa spoke.".encode("iso-8859-2"),
        "One.\nIt isn’t open.".encode("mac_roman"),
    ],
)
def test_what_would_be_garbled_is_refused_with_its_line(data):
    with pytest.raises(Unreadable, match="not valid UTF-8 at line 2"):
        decode(data)
