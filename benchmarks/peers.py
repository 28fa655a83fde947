"""The peers, used as their own documentation shows. Run in a process of its own, with their packages installed.

python benchmarks/peers.py sumy|lexrank FOLDER
python benchmarks/peers.py rank FILE      (one sentence a line; prints the seconds that ranking took)
python benchmarks/peers.py find FOLDER QUESTION
"""

import re
import sys
import time
from pathlib import Path

SUMMARY_SENTENCES = 4
ANSWERS = 5


def _sentences(text: str) -> list[str]:
    """NLTK's own splitter needs a download. This one is quicker, which favours the peers."""
    return [sentence for sentence in re.split(r"(?<=[a-z][.?!])\s+|\n+", text) if sentence]


class _Tokenizer:
    language = "english"

    def to_sentences(self, text: str) -> list[str]:
        return _sentences(text)

    def to_words(self, sentence: str) -> list[str]:
        return re.findall(r"[^\W\d_]+", sentence)


def _find(sentences: list[str], question: str) -> None:
    from sentence_transformers import SentenceTransformer, util

    name = "sentence-transformers/all-MiniLM-L6-v2"
    try:
        model = SentenceTransformer(name, local_files_only=True)  # or it would ask the hub for updates
    except OSError:
        model = SentenceTransformer(name)
    (hits,) = util.semantic_search(model.encode([question]), model.encode(sentences), top_k=ANSWERS)
    print(*(sentences[hit["corpus_id"]] for hit in hits), sep="\n")


def main() -> None:
    peer, path = sys.argv[1], Path(sys.argv[2])
    texts = [file.read_text(encoding="utf-8") for file in (sorted(path.iterdir()) if path.is_dir() else [path])]
    if peer == "find":
        _find([sentence for text in texts for sentence in _sentences(text)], sys.argv[3])
        return
    if peer == "sumy":
        from sumy.nlp.stemmers import Stemmer
        from sumy.parsers.plaintext import PlaintextParser
        from sumy.summarizers.lex_rank import LexRankSummarizer
        from sumy.utils import get_stop_words

        summarizer = LexRankSummarizer(Stemmer("english"))
        summarizer.stop_words = get_stop_words("english")
        document = PlaintextParser.from_string("\n\n".join(texts), _Tokenizer()).document
        print(*summarizer(document, SUMMARY_SENTENCES), sep="\n")
        return
    from lexrank import STOPWORDS, LexRank

    articles = [_sentences(text) for text in texts] if peer == "lexrank" else [[line] for line in texts[0].splitlines()]
    ranker, sentences = LexRank(articles, stopwords=STOPWORDS["en"]), [s for article in articles for s in article]
    start = time.perf_counter()
    summary = ranker.get_summary(sentences, SUMMARY_SENTENCES, threshold=None)
    print("\n".join(summary) if peer == "lexrank" else time.perf_counter() - start)


if __name__ == "__main__":
    main()
