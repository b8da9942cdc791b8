"""Word vectors that the language model already has, for text that is too short to learn from."""

import numpy as np

from ..job_queue import Progress
from ..language_models.encoding import encode
from ..limits import Limits
from ..recipes.tokens import Tokens
from .algebra import centred
from .options import Source
from .plan import Plan
from .training_text import TrainingText
from .words import WordVectors, keyed_vectors


def model_vectors(
    tokens: Tokens, text: TrainingText, plan: Plan, progress: Progress, limits: Limits
) -> WordVectors:
    """The model reads each word of `text` alone, as it was first written: it knows no stems."""
    used, firsts = np.unique(tokens.ids, return_index=True)
    written = {
        tokens.terms[term]: tokens.scan.words[word]
        for term, word in zip(used.tolist(), tokens.scan.ids[firsts].tolist(), strict=True)
        if term >= 0
    }
    spellings = [term.replace("_", " ") if "_" in term else written[term] for term in text.words]
    array = encode(spellings, progress, limits)
    # All single words point much the same way, which would make every cosine high.
    vectors = keyed_vectors(text.words, centred(array) if len(array) > 2 else array, text.counts)
    return WordVectors(vectors, text.counts, text.counts, plan, Source.MODEL, len(text.ids), None)
