"""What each risk to the reader costs, as the words of summary that one would give up to be sure of avoiding it."""

LEANS = 24  # it points at something missing; nothing, if the sentence before it is in the summary too
SHORT_NAME = 4  # it has a bare surname or acronym; nothing, if another sentence gives the full form
BROKEN = 24  # it is a fragment or has a misprint
SPEAKERLESS = 16  # it may be someone's opinion, and does not say whose
STRAYS = 4  # it is colour or trivia
OUTDATED = 25  # a later article gives another number for the same thing
REPEAT = 25  # two sentences state one fact
TRIM = 8  # a deletion leaves it ungrammatical or vague
WEAK_OPENING = 12  # the first sentence does not state the main event
GOES_BACK = 4  # it stood before the first sentence, in the same article
SHORTFALL = 6  # for each word by which the summary falls short of nine tenths of its length

# What it is worth, in the same words, that...
FOLLOWS_ON = 1  # two sentences stood side by side in their article
ENDING = 10  # a long story has its latest news
ANSWER = 150  # a sentence is the best answer to the user's question
