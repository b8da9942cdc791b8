"""How far to trust the vectors and their map, measured and then put in plain sentences."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints
from ..messages import counted
from .algebra import nearest, overlap
from .maps import WordMap
from .options import ALGORITHM_NAMES, Training
from .plan import ENOUGH_EXAMPLES, ENOUGH_TEXT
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
    size = counted(words.size, "word")
    way_out = "Add documents, or learn from the built-in reports too."
    if words.too_little_text:
        size = counted(words.unrepeated, "word") + ", repeats aside" * (
            words.unrepeated < words.size
        )
        return f"Too little text to mean anything: from {size}, this map is noise. {way_out}"
    if words.thin_text:
        return (
            f"A rough map: it rests on {size}, and Word2Vec needs about {ENOUGH_TEXT:,}. {way_out}"
        )
    if words.own_counts[words.rare].sum() > words.own_counts.sum() / 3:
        return (
            "The built-in reports are about radiology and hardly use many of your words, so where "
            "those stand means little. Add more documents of your own."
        )
    return None


def verdict(opinion: SecondOpinion, shown: WordMap) -> str:
    if opinion.first.too_little_text or opinion.compared < NEIGHBOURS:
        return "With so little text, a neighbour that survives another seed is still an accident."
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


def describe_training(words: WordVectors) -> str:
    plan = words.plan
    source = "your documents" + " and the built-in reports (synthetic, model-written)" * (
        words.reference
    )
    parts = [
        f"{'FastText' if plan.fasttext else 'Word2Vec'} ({ALGORITHM_NAMES[plan.algorithm]}) learnt "
        f"{counted(len(words.words), 'word')} from {source}: {plan.dimensions} dimensions, window "
        f"{plan.window}, {counted(plan.epochs, 'epoch')}, minimum count {plan.min_count}, "
        f"seed {plan.seed}.",
        "It is the classic form: a random start, and vectors as training left them."
        if plan.classic
        else "It started from counts of which words stand together, not at random. Each vector "
        "was then centred and mixed with a little of its context vector.",
        "Repeated sentences were read once."
        * (words.size >= ENOUGH_TEXT and not (plan.classic or words.reference)),
        f"A word with fewer than {ENOUGH_EXAMPLES} examples is not offered as a neighbour."
        * (len(words.candidates) < len(words.words)),
    ]
    return " ".join(filter(None, parts))
