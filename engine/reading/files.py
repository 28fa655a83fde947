"""Which reader takes which file. A reader is a module with read(bytes), imported when first needed."""

import importlib
import re
import stat
from collections.abc import Callable
from pathlib import Path

from sumlens.engine.reading import limits
from sumlens.engine.reading.document import Document, Skipped, Unreadable
from sumlens.engine.reading.own_exports import is_own_export
from sumlens.engine.support.wording import cause

Runner = Callable[[str, bytes], list[Document | Skipped]]  # `run_reader`, or a cache in front of it

_BY_SUFFIX = {
    suffix: reader
    for reader, suffixes in {
        "markdown": ".md .markdown .mdown .mkd",
        "web": ".html .htm .xhtml .shtml",
        "web_archive": ".mht .mhtml",
        "pdf": ".pdf",
        "word": ".docx .docm .dotx .dotm",
        "open_document": ".odt .ott .fodt",
        "delimited": ".csv .tsv .tab",
        "json_lines": ".jsonl .ndjson .json",
    }.items()
    for suffix in suffixes.split()
}
_BY_CONTENT = [
    (re.compile(pattern, re.IGNORECASE | re.DOTALL), reader)
    for pattern, reader in (
        (rb"%PDF-", "pdf"),
        (rb"(?:\xef\xbb\xbf)?\s*\{\\rtf", "rich_text"),
        (rb"(?:[\w-]+:[^\n]*\n(?:[ \t][^\n]*\n)*+)*content-type:\s*multipart/related", "web_archive"),
        (rb"PK\x03\x04.{26}mimetypeapplication/vnd.oasis.opendocument.text", "open_document"),
        (rb"PK\x03\x04.{26}(?:\[Content_Types|_rels/|word/|docProps/|customXml/)", "word"),
        (rb"(?:\xef\xbb\xbf)?\s*(?:<\?xml[^>]*>\s*)?(?:<!--[^>]*>\s*)*<(?:!doctype html|html)", "web"),
    )
]
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_UNSUPPORTED = {
    suffix: advice
    for advice, suffixes in {
        "is an archive: unpack it first": ".zip .gz .tgz .tar .bz2 .xz .7z .rar",
        "is a spreadsheet: save it as CSV": ".xls .xlsx .ods .numbers .parquet",
        "is in a format that SumLens does not read: save it as PDF, DOCX or text": (
            ".ppt .pptx .odp .key .pages .epub .mobi .wpd .xps .ps .djvu .webarchive .eml .msg .tex"
        ),
    }.items()
    for suffix in suffixes.split()
}
NEVER_ARTICLES = frozenset(
    """.png .jpg .jpeg .gif .webp .svg .bmp .tif .tiff .heic .avif .ico .mp3 .wav .m4a .ogg .flac .mp4 .mov .avi .mkv
    .webm .css .js .py .pyc .sh .bat .exe .dll .so .woff .woff2 .ttf .otf .lnk .url .webloc .ini .db .sqlite .tmp .bak
    .swp .graphml .conllu""".split()
)


def read_bytes(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise Unreadable("is not an ordinary file")
        if status.st_size > limits.FILE_BYTES:
            raise Unreadable(f"is over the limit of {limits.FILE_BYTES // 10**6} MB: split it")
        return path.read_bytes()
    except OSError as error:
        raise Unreadable(f"cannot be opened: {cause(error)}") from error


def run_reader(name: str, data: bytes) -> list[Document | Skipped]:
    reader = importlib.import_module(f"sumlens.engine.reading.formats.{name}")
    try:
        return reader.read(data)
    except Unreadable:
        raise
    except MemoryError as error:
        raise Unreadable("needs more memory than there is: split it") from error
    except Exception as error:  # each library has its own ways to fail on a bad file
        raise Unreadable(f"is damaged or cut off ({cause(error)[:120]}): save or download it again") from error


def read_file(path: Path, run: Runner = run_reader) -> list[Document | Skipped]:
    """The file's articles, and in its place the reason for each record that gives none."""
    suffix = path.suffix.lower()
    if suffix in _UNSUPPORTED:
        raise Unreadable(_UNSUPPORTED[suffix])
    data = read_bytes(path)
    if not data or data.isspace():
        raise Unreadable("is empty")
    if is_own_export(data, path):
        raise Unreadable("is an export from SumLens, not an article")
    if data.startswith(_OLD_OFFICE):
        raise Unreadable("is locked with a password, or is an old Word file: save it as DOCX with no password")
    name = next((reader for pattern, reader in _BY_CONTENT if pattern.match(data, 0, 2048)), None)
    return run(name or _BY_SUFFIX.get(suffix, "text"), data)
