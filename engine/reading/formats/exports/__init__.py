"""Files that a database exports, with many articles in each. They come in any container: text, Word, RTF, HTML."""
