"""Everything that computes: read, analyse, score, select. It imports no Qt and prints nothing."""
