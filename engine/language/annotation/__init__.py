"""What a sentence says, worked out once: figures, dates, negations and hedges, quotations, names and speakers."""
