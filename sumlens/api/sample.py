"""The articles that come with SumLens."""

from sumlens import resources

SAMPLE = resources.SAMPLE
