"""The table of kernels."""

from sumlens.engine.similarity.bigrams import CK, MSK, SABK, TABK
from sumlens.engine.similarity.by_meaning import MEANING
from sumlens.engine.similarity.cosine import COSINE
from sumlens.engine.similarity.tree import DTK
from sumlens.engine.similarity.trigram import TRIGRAM

KERNELS = {kernel.name: kernel for kernel in (COSINE, SABK, TABK, MSK, CK, DTK, TRIGRAM, MEANING)}
