"""Knowing SumLens's own exports. One saved among the articles would count its sources twice, or displace them."""

import re

_HEAD = 6_000  # bytes
_OPENINGS = [
    re.compile(pattern)
    for pattern in (
        r"<!doctype html>.*\n.*\n<title>SumLens report</title>",
        r"method,order,id,title,score,text\n",
        r"system,clusters,metric,recall,",
        r"system +clusters +ROUGE-1 ",
        r'\{\s*"documents": \[\s*\{\s*"path": ',
        r'\{\s*"length": \{\s*"limit": ',
        r'\{\s*"id": ".+:\d+",\n\s*"text": ".*",\n\s*"method": ',
        r"== [\w:=,.+-]+: [\d,]+ (?:word|byte|sentence)s? ==\n",
        r"\S.{0,300}:\d+: .+\n\n.{1,200}: rank \d+ of \d+\. ",
        r"# newdoc id = ",
        r'\{\s*"question": ".*",\n\s*"matches": ',
        r'\{\s*"sentences": \[\s*\{\s*"text": ".*",\n\s*"sources": ',
        r"1\. .+\n   \[.+\] score \d",
        r"Checked against the articles\. This finds",
    )
]
# A sentence's id has a file's name in it, which "[John 3:16]" lacks.
_CITES_ITS_SOURCE = re.compile(r"(?: \[| \*\()(?:.*[.#].*|\S*[A-Za-z]\S*):\d+(?:\]|\)\*)$")


def is_own_export(data: bytes) -> bool:
    head = data[:_HEAD].decode("utf-8-sig", "replace").replace("\r\n", "\n")
    if any(opening.match(head) for opening in _OPENINGS):
        return True
    whole_lines = head.split("\n")[:-1]
    sentences = [line for line in whole_lines if line and not line.startswith("## ")]
    return bool(sentences) and all(
        line.endswith(("]", "*")) and _CITES_ITS_SOURCE.search(line[-300:]) for line in sentences
    )
