"""Turns a user's choices and the size of the text into the numbers that training uses."""

from dataclasses import dataclass

from ..limits import Limits
from .options import Algorithm, Training

ENOUGH_EXAMPLES = 5
"""With fewer, a word's vector says more about one sentence than about the word."""
ENOUGH_TEXT = 40_000
"""In words, without stop words. With less, clinical text borrows from the built-in reports."""
LITTLE_TEXT = 5000

_FEWEST_TO_READ, _PLENTY_TO_READ, _MOST_TO_READ = 300_000, 2_000_000, 10_000_000


@dataclass(frozen=True)
class Plan:
    algorithm: Algorithm
    fasttext: bool
    classic: bool
    dimensions: int
    window: int
    epochs: int
    min_count: int
    seed: int
    most_words: int
    """The vocabulary is cut to this many of the commonest words."""
    buckets: int
    """How many vectors FastText's pieces of words share."""
    words_per_epoch: int
    """An epoch reads a random sample of a text that is longer than this."""
    reduced: bool
    """Whether a shared host's limits changed what was asked for."""

    @property
    def default_form(self) -> bool:
        return self.algorithm == Algorithm.CBOW and not (self.fasttext or self.classic)


def plan_for(training: Training, size: int, limits: Limits) -> Plan:
    """`size` counts the words of the text."""
    size = max(size, 1)
    skip_gram = training.algorithm == Algorithm.SKIP_GRAM
    dimensions = training.dimensions or 100
    window = training.window or 2
    # The time that a word takes, where the default settings take 1.
    cost = (0.7 * (window + 1) if skip_gram else 0.8 + window / 10) * (
        4 if training.fasttext else 1
    )
    # The warm start leaves little to gain after a few million words.
    passes = min(10, max(5, _PLENTY_TO_READ // size)) if cost < 2 else 12
    usual = 40 if training.classic else min(40, max(passes, _FEWEST_TO_READ // size))
    epochs = training.epochs or max(1, min(usual, round(_MOST_TO_READ / (size * cost))))
    min_count = 1 if size < LITTLE_TEXT else 2 if size < ENOUGH_TEXT else ENOUGH_EXAMPLES
    asked, affordable = (dimensions, epochs, size), int(limits.words_trained / cost)
    allowed = (
        min(dimensions, limits.vector_dimensions),
        max(1, min(epochs, affordable // size)),
        min(size, affordable),
    )
    return Plan(
        training.algorithm,
        training.fasttext,
        training.classic,
        allowed[0],
        window,
        allowed[1],
        training.min_count or min_count,
        training.seed,
        limits.vector_words,
        limits.vector_pieces,
        allowed[2],
        allowed != asked,
    )
