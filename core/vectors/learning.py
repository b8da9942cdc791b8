"""How Word2Vec learns: the pairs that a window yields, and a record of a real training."""

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Floats, Ints
from ..job_queue import Progress, quietly, turn
from ..recipes.tokens import Tokens
from .algebra import centred, unit
from .flattening import principal_axes
from .network import Network
from .options import Algorithm
from .reference import reference_text
from .training_text import join, read_stream
from .words import WordVectors

_LONGEST_SENTENCE = 30
_FILM_WORDS = 150_000
_FILM_EPOCHS = 15
_FILM_VOCABULARY = 8000


def sentences_of(tokens: Tokens, document: int, most: int = 50) -> list[list[str]]:
    """A document's sentences of two terms or more, as the network reads them."""
    kept = tokens.kept
    first, last = np.searchsorted(
        kept.sentence_offsets, kept.document_offsets[document : document + 2]
    )
    offsets = kept.sentence_offsets[first : last + 1]
    return [
        [tokens.terms[term] for term in kept.ids[offsets[at] : offsets[at + 1]][:_LONGEST_SENTENCE]]
        for at in np.flatnonzero(np.diff(offsets) > 1)[:most]
    ]


def context_of(length: int, centre: int, window: int) -> list[int]:
    return [at for at in range(length) if 0 < abs(at - centre) <= window]


def training_pairs(
    sentence: list[str], centre: int, window: int, algorithm: Algorithm
) -> list[tuple[list[str], str]]:
    """What the network is given, and the word that it must then predict."""
    context = [sentence[at] for at in context_of(len(sentence), centre, window)]
    if algorithm == Algorithm.CBOW:
        return [(context, sentence[centre])]
    return [([sentence[centre]], word) for word in context]


@dataclass(frozen=True, eq=False, repr=False)
class Film:
    terms: list[str]
    groups: Ints
    """Which words were chosen as neighbours of one another."""
    places: Floats
    """Epochs by terms by 2. The first frame is the random start."""


def film(
    tokens: Tokens, words: WordVectors, groups: list[list[str]], progress: Progress = quietly
) -> Film:
    """Trains a classic network anew, and notes where the words stand after each epoch."""
    text = read_stream(tokens.kept, tokens.terms, 1, _FILM_VOCABULARY)
    if words.reference:
        text = join(reference_text(tokens.recipe), text)
    text = text.sample(_FILM_WORDS, np.random.default_rng(0))
    known = {word: row for row, word in enumerate(text.words)}
    cast = {term: at for at, group in enumerate(groups) for term in group if term in known}
    cast = cast or {text.words[0]: 0}
    rows = [known[term] for term in cast]
    plan = replace(
        words.plan,
        classic=True,
        fasttext=False,
        epochs=_FILM_EPOCHS,
        window=min(words.plan.window, 5),
        words_per_epoch=len(text.ids),
    )
    with turn(progress):
        network = Network(text, plan)
        frames = [network.word_vectors()[rows]]
        frames += [network.word_vectors()[rows] for _ in network.epochs(text, progress)]
    # Every frame is seen from the angle that suits the last, so movement is the words' own.
    views = [centred(unit(frame)) for frame in frames]
    axes, _ = principal_axes(views[-1])
    return Film(list(cast), np.array(list(cast.values())), np.array(views) @ axes)
