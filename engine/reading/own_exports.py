"""Knowing SumLens's own exports. One saved among the articles would count its sources twice, or displace them."""

import io
import re
import zipfile
import zlib
from pathlib import Path

PICTURE_MARK = "SumLens picture"  # the creator of a PDF from the window, which Qt writes in UTF-16
_HEAD = 6_000  # bytes
_OPENINGS = [
    re.compile(pattern)
    for pattern in (
        r"<!doctype html>.*\n.*\n<title>SumLens report</title>",
        r"method,order,id,title,score,text(?:,warnings)?\n",
        r"system,clusters,metric,recall,",
        r"system +clusters +ROUGE-1 ",
        r'\{\s*"documents": \[\s*\{\s*"path": ',
        r'\{\s*"length": \{\s*"limit": ',
        r'\{\s*"id": ".+:\d+",\n\s*"text": ".*",\n\s*"method": ',
        r"== [\w:=,.+-]+: [\d,]+ (?:word|byte|sentence)s? ==\n",
        r"\S.{0,300}:\d+: .+\n\n.{1,200}: rank \d+ of \d+\. ",
        r"# newdoc id = ",
        r"== (?:[\d,]+ facts?|.+: [\d,]+ quotes?) ==\n",
        r'\{\s*"(?:facts|quotes)": \[\s*\{\s*"id": ".+:\d+",',
        r'<!doctype html>\n.*<meta name="generator" content="SumLens briefing">',
        r"# .+\n\n[*_]SumLens briefing · ",
        r"[\d,]+ stor(?:y|ies) in [\d,]+ articles?\n\n1\. ",
        r'\{\s*"mixed": \w+,\s*"stories": ',
        r'\{\s*"question": ".*",\n\s*"matches": ',
        r'\{\s*"sentences": \[\s*\{\s*"text": ".*",\n\s*"sources": ',
        r"1\. .+\n   \[.+:\d+.*\] score \d",
        r"(?s:.*\n)?(?:Checked against the articles\. This finds|Not checked against the articles\. )",
    )
]
_SOURCE = re.compile(r".* \[(?P<text>.+?)(?:#[\d.]+)?:\d+\]$|.* \*\((?P<markdown>.+?)(?:\\#[\d.]+)?:\d+\)\*$")
_FILE_SUFFIX = re.compile(r"\w\.[A-Za-z]{2,8}$")


def _cites_a_file(line: str, path: Path) -> bool:
    """A sentence's id opens with a file's name, which "[John 3:16]" and "[Gen. 1:1]" lack."""
    if not line.endswith(("]", "*")) or not (source := _SOURCE.match(line[-300:])):
        return False
    name = source["text"] or source["markdown"].replace("\\", "")
    try:
        return bool(_FILE_SUFFIX.search(name)) or any((folder / name).is_file() for folder in path.absolute().parents)
    except OSError:  # too long for a name, or in a folder that is closed to us
        return False


def _is_word_briefing(data: bytes) -> bool:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as package, package.open("docProps/core.xml") as properties:
            return b"description>SumLens briefing<" in properties.read(_HEAD)
    except (zipfile.BadZipFile, zlib.error, KeyError, EOFError, OSError, RuntimeError, ValueError):
        return False  # its reader will say what is wrong


def is_own_export(data: bytes, path: Path) -> bool:
    if data.startswith(b"%PDF-"):
        return b"/Creator (SumLens briefing)" in data or PICTURE_MARK.encode("utf-16-be") in data[:_HEAD]
    if data.startswith(b"PK\x03\x04"):
        return _is_word_briefing(data)
    head = data[:_HEAD].decode("utf-8-sig", "replace").replace("\r\n", "\n")
    if any(opening.match(head) for opening in _OPENINGS):
        return True
    whole_lines = head.split("\n")[:-1]
    sentences = [line for line in whole_lines if line and not line.startswith("## ")]
    return bool(sentences) and all(_cites_a_file(line, path) for line in sentences)
