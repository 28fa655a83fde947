"""What each risk to the reader costs, as the words of summary that one would give up to be rid of it."""

DOUBT = 20  # a word that points at something missing
RISK = 4  # a deletion that leaves the sentence ungrammatical, untrue or vague
STRAY = 4  # a sentence that is beside the story
REPEAT = 40  # a fact said twice
WEAK_OPENING = 12  # a first sentence that does not state the main event
