"""The simplest language model: look up the last few words, and count what came next.

"There is no ..." was followed 6 times by "effusion" and 2 times by "mass": 75% and 25%.
A temperature T raises each count to the power 1 / T first: at 0.5, 36 and 4 give 90% and 10%.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from ..arrays import Floats, Ints, largest, row_of
from ..corpus.samples import REPORTS_SAMPLE, load_sample
from ..errors import UserError
from ..text.annotated import Text

END = "[end]"
"""Stands between documents. No token is written like this."""
LONGEST_CONTEXT = 3
FEWEST_DOCUMENTS = 20
"""To write from. Fewer could only be copied."""
_FEWEST_WRITTEN, _ENOUGH_WRITTEN, _MOST_WRITTEN = 30, 60, 120
"""In tokens. Once there are enough, a full stop ends the text."""
_END, _UNSEEN = 0, -1


@dataclass(frozen=True, eq=False, repr=False)
class Guesses:
    context: list[str]
    """The last words that were looked up: fewer than asked for, if those were never seen."""
    words: list[str]
    """Commonest first."""
    counts: Ints
    chances: Floats


@dataclass(frozen=True)
class Written:
    text: str
    longest_copy: int
    """The most tokens in a row that also stand together in one document."""


class NextWords:
    def __init__(self, text: Text, least_shared: int = 2) -> None:
        """It writes only words that follow in `least_shared` documents: so not one's own name."""
        scan = text.scan
        if not len(scan.ids):
            raise UserError("There are no words to count. Add some text.")
        self.text, self._least_shared = text, least_shared
        self._ids = {END: _END}
        folded = [self._ids.setdefault(word, len(self._ids)) for word in scan.folded]
        self._words = list(self._ids)
        bounds = np.unique(scan.document_offsets)
        self._stream = np.insert(np.array(folded, np.int32)[scan.ids], bounds, _END)
        self._ends = bounds + np.arange(len(bounds))
        self.documents = len(bounds) - 1

    def guess(self, prompt: str, context: int = 2, temperature: float = 1) -> Guesses:
        """The prompt is taken as the start of a document."""
        scan = Text([prompt]).scan
        typed = [_END, *(self._ids.get(scan.folded[at], _UNSEEN) for at in scan.ids.tolist())]
        places, used = self._following(typed[-context:])
        counts = np.bincount(self._stream[places])
        ids = largest(counts, int(np.count_nonzero(counts)))
        looked_up, words = (
            [self._words[id] for id in some] for some in (typed[len(typed) - used :], ids.tolist())
        )
        return Guesses(looked_up, words, counts[ids], chances_of(counts[ids], temperature))

    def write(self, context: int = 2, temperature: float = 1, seed: int = 0) -> Written:
        """Draws word after word, from the start of a document."""
        random = np.random.default_rng(seed)
        ids, chosen = [_END], list[int]()
        while len(chosen) < _MOST_WRITTEN:
            places = self._shared_following(ids[-context:])
            going_on = places[self._stream[places] != _END]
            places = going_on if len(going_on) and len(chosen) < _FEWEST_WRITTEN else places
            _, word_of, counts = np.unique(
                self._stream[places], return_inverse=True, return_counts=True
            )
            place = int(
                random.choice(places, p=(chances_of(counts, temperature) / counts)[word_of])
            )
            if self._stream[place] == _END:
                break
            ids.append(int(self._stream[place]))
            chosen.append(place)
            if len(chosen) >= _ENOUGH_WRITTEN and self._words[ids[-1]] == ".":
                break
        text = self._as_written(np.array(chosen, int)) + " …" * (len(chosen) == _MOST_WRITTEN)
        return Written(text, self._longest_copy(ids[1:]))

    def _following(self, context: Sequence[int]) -> tuple[Ints, int]:
        """The places that follow the longest end of `context` that occurs, and its length."""
        places = np.flatnonzero(self._stream[:-1] == context[-1]) + 1 if context else None
        if places is None or not len(places):
            return np.arange(1, len(self._stream)), 0
        for used, id in enumerate(reversed(context[:-1]), 1):
            longer = places[self._stream[np.maximum(places - used - 1, 0)] == id]
            if not len(longer):
                return places, used
            places = longer
        return places, len(context)

    def _shared_following(self, context: Sequence[int]) -> Ints:
        """Those places whose word follows in several documents. If none, it looks less far back."""
        for skipped in range(len(context) + 1):
            places, _ = self._following(context[skipped:])
            words = self._stream[places].astype(np.int64)
            pairs = np.unique(words * len(self._ends) + row_of(self._ends, places - 1))
            documents = np.bincount(pairs // len(self._ends))
            if len(shared := places[documents[words] >= self._least_shared]):
                return shared
        return self._ends[-1:]

    def _as_written(self, places: Ints) -> str:
        """Each token in the case, and after the space or line break, that it had where drawn."""
        tokens = places - row_of(self._ends, places) - 1
        rows = row_of(self.text.scan.document_offsets, tokens).tolist()
        written = ""
        for row, (start, end) in zip(rows, self.text.places.spans(tokens, tokens + 1), strict=True):
            source = self.text.texts[row]
            gap = source[start - 1 : start]
            touches = written[-1:].isalnum() and source[start].isalnum()
            written += "\n" if gap == "\n" else " " * (gap.isspace() or touches)
            written += source[start:end]
        return written.strip()

    def _longest_copy(self, ids: list[int]) -> int:
        longest = 0
        for end in range(1, len(ids) + 1):
            longest = max(longest, self._following(ids[end - longest - 1 : end])[1])
        return longest


def chances_of(counts: Ints, temperature: float) -> Floats:
    powers = (counts / counts.max()) ** (1 / temperature)
    return np.asarray(powers / powers.sum())


def continued(prompt: str, word: str) -> str:
    return f"{prompt.rstrip()}{' ' * (word not in '.,:;)?!%')}{word}".lstrip()


@cache
def from_built_in_reports() -> NextWords:
    """They are about nobody, so what only one of them says may be written too."""
    return NextWords(load_sample(REPORTS_SAMPLE).text, least_shared=1)
