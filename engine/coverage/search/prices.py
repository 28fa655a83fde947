"""What each risk to the reader costs, as the words of summary that one would give up to be sure of avoiding it."""

FAULT = 20  # it reads badly where it stands: it points at something missing, strays or retells the opening
LEANS = 30  # it plainly needs the sentence before it, and may be misread after another
SHORT_NAME = 16  # it has a bare surname or acronym; less if that is well known, nothing if another gives it in full
BROKEN = 16  # it is a fragment or has a misprint
SPEAKERLESS = 16  # it may be someone's opinion, and does not say whose
OUTDATED = 25  # a later article gives another number for the same thing
REPEAT = 25  # two sentences state one fact
TRIM = 8  # a deletion leaves it ungrammatical or vague
WEAK_OPENING = 30  # the first sentence does not state the main event
GOES_BACK = 12  # it stood before the first sentence, in the same article
SHORTFALL = 6  # for each word by which the summary falls short of nine tenths of its length

# What it is worth, in the same words, that...
ENDING = 8  # a long story has its latest news
ANSWER = 150  # a sentence is the best answer to the user's question

# Many articles offer good sentences to spare. There, higher prices lost content and removed no more faults.
ARTICLES, SHARES = (5, 10), (1, 0.3)
