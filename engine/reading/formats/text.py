"""Files that hold text, whatever their name says."""

from sumlens.engine.reading.cleanup.decoding import decode
from sumlens.engine.reading.cleanup.heading import assemble
from sumlens.engine.reading.cleanup.paragraphs import split_paragraphs
from sumlens.engine.reading.document import Document, Skipped
from sumlens.engine.reading.formats.delimited import is_index_table, read_table
from sumlens.engine.reading.formats.exports.multi_news import is_multi_news
from sumlens.engine.reading.formats.exports.splitter import read_export
from sumlens.engine.reading.formats.not_prose import refuse_if_not_prose
from sumlens.engine.reading.formats.records import articles
from sumlens.engine.reading.formats.sgml import is_sgml, read_sgml


def read_text(text: str) -> list[Document | Skipped]:
    if is_sgml(text):
        return [*read_sgml(text)]
    if is_index_table(text):
        return read_table(text)
    if is_multi_news(text):
        return articles([{"text": line} for line in text.split("\n") if line.strip()])
    if records := read_export(text):
        return records
    refuse_if_not_prose(text)
    return [assemble(split_paragraphs(text))]


def read(data: bytes) -> list[Document | Skipped]:
    return read_text(decode(data))
