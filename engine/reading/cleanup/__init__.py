"""The steps that all formats share, from bytes to paragraphs."""
