"""The kinds of sentence, and what each is called in an explanation."""

DESCRIPTIONS = {
    "story": "part of the main text",
    "heading": "a heading",
    "caption": "a caption",
    "credit": "a credit, a byline or a contact",
    "teaser": "a pointer to something else to read or watch",
    "appeal": "an appeal to the reader",
    "control": "a page's button, menu or player message",
    "post": "the link or signature of an embedded post",
    "notice": "a publisher's notice",
    "reference": "an entry in a list of references",
    "boilerplate": "boilerplate that recurs across the articles",  # found in the folder, and not by the model
    # Only a reader finds these.
    "footnote": "a footnote",
    "table": "a table's cell or a figure's label",
    "sidebar": "text beside the article, such as a box or a reader's comment",
    "garbled": "misread, since the file does not say which sign stands at “\ufffd”",
    "excluded": "a sentence that you excluded",  # only in what is made for others to see
}
KINDS = tuple(DESCRIPTIONS)
MAIN_TEXT = KINDS.index("story")
BOILERPLATE = KINDS.index("boilerplate")
EXCLUDED = KINDS.index("excluded")
GARBLED = KINDS.index("garbled")
LEARNED = KINDS[:BOILERPLATE]
