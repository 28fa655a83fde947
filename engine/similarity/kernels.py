"""The table of kernels."""

from engine.similarity.bigrams import CK, MSK, SABK, TABK
from engine.similarity.cosine import COSINE
from engine.similarity.tree import DTK
from engine.similarity.trigram import TRIGRAM

KERNELS = {kernel.name: kernel for kernel in (COSINE, SABK, TABK, MSK, CK, DTK, TRIGRAM)}
