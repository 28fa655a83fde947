"""RTF."""

from striprtf.striprtf import rtf_to_text

from sumlens.engine.reading.cleanup.heading import assemble
from sumlens.engine.reading.document import Document


def read(data: bytes) -> list[Document]:
    text = rtf_to_text(data.decode("cp1252", "replace"), errors="replace")
    text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # RTF writes emoji as two halves
    return [assemble(line for line in text.splitlines() if not line.endswith("|"))]  # a table's rows end so
