"""How far to trust the vectors and their map, measured and then put in plain sentences."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints
from ..messages import counted
from .algebra import nearest, overlap
from .maps import WordMap
from .options import Training
from .plan import ENOUGH_TEXT
from .queries import NEIGHBOURS
from .words import WordVectors


@dataclass(frozen=True, eq=False, repr=False)
class SecondOpinion:
    """The same words, learnt again from another seed."""

    first: WordVectors
    second: Floats

    @property
    def compared(self) -> int:
        """With few words most are neighbours whatever the seed, so fewer are compared."""
        return min(NEIGHBOURS, len(self.first.candidates) // 4)

    def surviving(self, rows: Ints) -> Ints:
        """For each word, how many of its `compared` nearest neighbours both runs found."""
        runs = self.first.array, self.second.astype(np.float32)
        return overlap(*(nearest(run, rows, self.compared, self.first.candidates) for run in runs))


def other_seed(training: Training) -> int:
    return training.seed + 1 if training.seed < 1000 else training.seed - 1


def second_opinion(first: WordVectors, second: WordVectors) -> SecondOpinion:
    # Half precision is plenty for ranking neighbours, and a visitor keeps this.
    return SecondOpinion(first, second.array[second.rows(first.words)].astype(np.float16))


def caution(words: WordVectors) -> str | None:
    """Why the map may mislead, with the way out."""
    if words.too_little_text:
        size = counted(words.unrepeated, "word")
        if words.unrepeated < words.size:
            size += ", repeats aside"
        return f"Too little text to mean anything: from {size}, this map is noise. Add documents."
    if words.thin_text:
        return (
            f"Much of this map is noise: it rests on {counted(words.size, 'word')}, and Word2Vec "
            f"needs about {ENOUGH_TEXT:,}. Add documents."
        )
    if words.foreign:
        return (
            "The built-in reports are about radiology, in English, and this text is not. Its words "
            "stand where radiology would put them, so the map says little about it."
        )
    if words.own_counts[words.rare].sum() > words.own_counts.sum() / 3:
        return (
            "Many of these words have too few examples, so where they stand means little. "
            "Add documents."
        )
    return None


def verdict(opinion: SecondOpinion, shown: WordMap) -> str:
    """Both seeds start from the same counts, so they can agree on what is only an accident."""
    if caution(opinion.first) or opinion.compared < NEIGHBOURS:
        return "With so little to go on, a neighbour that survives another seed may be an accident."
    survive = float(opinion.surviving(shown.rows).mean())
    if survive >= 7:
        summary = "The neighbours are steady"
    else:
        summary = "The neighbours are " + ("only partly steady" if survive >= 5 else "mostly luck")
    sentence = f"{summary}: on average {survive:.0f} in {NEIGHBOURS} survive another seed"
    if shown.kept is None:
        return f"{sentence}."
    advice = "" if shown.kept >= 0.5 else ", so trust the list of neighbours over it"
    return (
        f"{sentence}. The flat picture keeps {shown.kept:.0%} of its words' closest pairs{advice}."
    )
