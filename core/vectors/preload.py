"""Does ahead of time what the first visitor to the word map would otherwise wait for."""

from dataclasses import replace

from ..corpus.samples import DEFAULT_SAMPLE, load_sample
from ..recipes.recipe import Recipe
from ..recipes.tokens import tokenize
from .maps import map_words
from .options import Training
from .training import train_vectors
from .trust import other_seed


def warm_up(*, negation: bool = False) -> None:
    """Loads the libraries and learns the built-in reports, for the map and for its trust check."""
    tokens, training = tokenize(load_sample(DEFAULT_SAMPLE), Recipe(negation=negation)), Training()
    map_words(train_vectors(tokens, training=training))
    train_vectors(tokens, training=replace(training, seed=other_seed(training)))
