"""From a cell to articles or summaries. It may be a text, or a list of sentences, of texts or of objects."""

import ast
import contextlib
import json
import re
import statistics
import warnings
from collections.abc import Iterable

from sumlens.engine.evaluation.data.columns import key_of
from sumlens.engine.language.sentences import split_sentences
from sumlens.engine.reading.cleanup.decoding import decode
from sumlens.engine.reading.document import Unreadable
from sumlens.engine.reading.formats.exports.multi_news import stories

_SEVERAL = frozenset("articles documents docs sources summaries reference references ref refs target targets".split())
_TEXT_FIELDS = ("text", "content", "body", "article", "document", "summary", "abstract", "sentences")
_SENTENCE_TAG = re.compile(r"[ \t]*(?:</?[St]>|</?s>|<[qn]>)[ \t]*")  # as arXiv, OpenNMT, BertSum and Pegasus write
_UNDECODED = re.compile("[\udc80-\udcff]")
_HALF_A_PAIR = re.compile("[\ud800-\udc7f\udd00-\udfff]")  # as cut-off JSON leaves
_NUMPY_GAP = re.compile(r"""(?<=['"}])\n (?=['"{])""")  # NumPy prints its lists without commas


def decoded(text: str) -> str:
    if text.isascii():
        return text
    text = _HALF_A_PAIR.sub("", text)
    if not _UNDECODED.search(text):
        return text
    try:
        return decode(text.encode(errors="surrogateescape"))
    except Unreadable:
        raise Unreadable("is not valid UTF-8, nor Windows-1252") from None


def _unpacked(cell: object) -> object:
    """A table holds a list as JSON, or as Python prints it."""
    if isinstance(cell, str) and cell.startswith(("['", '["', "[{", "[[", "[]")) and cell.rstrip().endswith("]"):
        text = decoded(cell)
        with contextlib.suppress(ValueError, RecursionError):
            return json.loads(text)
        not_a_list = contextlib.suppress(ValueError, SyntaxError, TypeError, RecursionError)
        with not_a_list, warnings.catch_warnings(action="ignore"):  # of odd escapes
            return ast.literal_eval(_NUMPY_GAP.sub(",", text))
    return cell


def _is_tokens(item: object) -> bool:
    if not isinstance(item, list) or not all(isinstance(word, str) and " " not in word for word in item):
        return False
    return not all(word.endswith((".", "!", "?")) for word in item)  # those are sentences of one word


def _text(item: object, gap: str) -> str:
    """One text. `gap` goes between its sentences."""
    if isinstance(item, dict):
        title = _text(item.get("title"), gap)
        body = next(filter(None, (_text(item.get(field), gap) for field in _TEXT_FIELDS)), "")
        return f"{title}{gap}{body}" if title and body else body
    if isinstance(item, list):
        return (" " if _is_tokens(item) else gap).join(_text(part, gap) for part in item)
    return decoded(item) if isinstance(item, str) else ""


def lists_several(column: str, sample: Iterable[object]) -> bool:
    """Whether a list in this column holds several texts, and not one text's sentences."""
    items = [item for cell in map(_unpacked, sample) if isinstance(cell, list) for item in cell[:10]]
    texts = [item for item in items if isinstance(item, str)]
    if not items or all(map(_is_tokens, items)) or any(_SENTENCE_TAG.match(text) for text in texts):
        return False
    if key_of(column) in _SEVERAL or not texts:
        return True
    return statistics.median(len(split_sentences(" ".join(text[:2_000].split()))) for text in texts) > 1


def _texts(cell: object, several: bool, gap: str) -> list[str]:
    value = _unpacked(cell)
    items = value if isinstance(value, list) and several else [value]
    texts = (_SENTENCE_TAG.sub(gap, text).strip() for item in items for text in stories(_text(item, gap)))
    return [text for text in texts if text]


def articles_in(cell: object, *, several: bool = False) -> list[str]:
    return _texts(cell, several, "\n\n")


def summaries_in(cell: object, *, several: bool = False) -> list[str]:
    """Each keeps its own lines, and a tag or a list adds a line for each sentence, as ROUGE-L expects."""
    return [re.sub(r"\n\s*\n", "\n", text) for text in _texts(cell, several, "\n")]
