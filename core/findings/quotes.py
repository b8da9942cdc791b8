"""Mentions as they stand in the text: the words, their sentence, and the cue that decided them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ..arrays import Ints
from ..text.assertions import Status
from .finder import Finder
from .tally import Tally

Place = tuple[int, int]
"""Where some characters of a document start and end."""

_SAMPLED = 1000
_REACH = 60
"""Tokens of the sentence on each side. Text without full stops is one endless sentence."""


@dataclass(frozen=True, slots=True)
class Mention:
    finding: str
    row: int
    document: str
    """The report's id."""
    status: str
    words: str
    cue: str
    """Such as "no" or "possible". Empty for a plain statement."""
    sentence: str
    place: Place
    sentence_place: Place


def all_mentions(finder: Finder, tally: Tally) -> list[Mention]:
    return _quoted(finder, tally, np.arange(len(tally.mentions.documents)))


def mentions_in(finder: Finder, tally: Tally, row: int) -> list[Mention]:
    return _quoted(finder, tally, np.flatnonzero(tally.mentions.documents == row))


def deciding_mentions(finder: Finder, tally: Tally, rows: Iterable[int]) -> dict[int, Mention]:
    """For each of these reports that has one, the first mention with its highest status."""
    documents = tally.mentions.documents
    decides = tally.mentions.verdicts.statuses == tally.by_rules[documents]
    numbers = np.flatnonzero(decides & np.isin(documents, list(rows)))
    firsts = numbers[np.unique(documents[numbers], return_index=True)[1]]
    return {mention.row: mention for mention in _quoted(finder, tally, firsts)}


def commonest_forms(finder: Finder, tally: Tally, count: int = 8) -> list[str]:
    """How it is most often written, judged by its first mentions."""
    first = _quoted(finder, tally, np.arange(min(len(tally.mentions.documents), _SAMPLED)))
    return [form for form, _ in Counter(each.words.lower() for each in first).most_common(count)]


def _quoted(finder: Finder, tally: Tally, numbers: Ints) -> list[Mention]:
    found, verdicts, index = tally.mentions.spans[numbers], tally.mentions.verdicts, finder.index
    sentence = index.sentence_of(found.starts)
    opens = np.maximum(index.sentence_offsets[sentence], found.starts - _REACH)
    closes = np.minimum(index.sentence_offsets[sentence + 1], found.ends + _REACH)
    has_cue = (verdicts.cue_ends > verdicts.cue_starts)[numbers]
    cue_starts, cue_ends = (at[numbers][has_cue] for at in (verdicts.cue_starts, verdicts.cue_ends))
    places = finder.text.places.spans(
        np.concatenate([found.starts, opens, cue_starts]),
        np.concatenate([found.ends, closes, cue_ends]),
    )
    cues = iter(places[2 * len(found) :])
    labels = [status.label for status in Status]
    statuses, mentions = verdicts.statuses[numbers].tolist(), []
    for at, row in enumerate(tally.mentions.documents[numbers].tolist()):
        text, place, around = finder.corpus.texts[row], places[at], places[len(found) + at]
        cue = next(cues) if has_cue[at] else None
        said = (" ".join(text[slice(*each)].split()) for each in (place, cue or (0, 0), around))
        words, cue_words, whole = said
        mentions.append(
            Mention(
                tally.finding.name,
                row,
                finder.corpus.ids[row],
                labels[statuses[at]],
                words,
                cue_words,
                whole,
                place,
                around,
            )
        )
    return mentions
