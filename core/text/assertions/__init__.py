"""Whether a mention is present, uncertain, absent or not counted, and the cue that decided it.

The words and phrases are in cues.toml, answers.toml and words.toml. Six things are read, each
into Scopes: tables.py, checklists.py, lists.py, titles.py, preambles.py, and prose.py with its
cues.py and scopes.py.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...arrays import Ints, ranges
from ..sentences import Sentences
from ..words.places import Places
from ..words.scan import Scan
from .checklists import read_checklists
from .lists import read_lists
from .prose import read_prose
from .roles import GAP, Role, Vocabulary, Words
from .status import Scopes, Status, Verdicts
from .tables import read_tables
from .titles import read_titles

__all__ = ["Assertions", "Scopes", "Status", "Verdicts", "read_cues"]


@dataclass(frozen=True, eq=False, repr=False)
class Assertions:
    scopes: Scopes
    token_count: int

    @cached_property
    def statuses(self) -> Ints:
        """For each token, the lowest status of the scopes that it lies in."""
        statuses = np.full(self.token_count, Status.PRESENT, np.int8)
        for status in (Status.UNCERTAIN, Status.ABSENT, Status.NOT_COUNTED):
            scopes = self.scopes[self.scopes.statuses == status]
            statuses[ranges(scopes.starts, scopes.ends)] = status
        return statuses

    @cached_property
    def _by_status(self) -> dict[Status, tuple[Scopes, Ints]]:
        """The scopes in order of their starts, and how far they have reached by each."""
        ordered = self.scopes[np.argsort(self.scopes.starts, kind="stable")]
        groups = {status: ordered[ordered.statuses == status] for status in Status}
        return {
            status: (scopes, np.maximum.accumulate(scopes.ends))
            for status, scopes in groups.items()
            if len(scopes.starts)
        }

    def of(self, starts: Ints, ends: Ints) -> Verdicts:
        """The verdict on each mention, a range of tokens from its first word to after its last.

        Its words may stand apart, as in "heart is not enlarged". Whichever of the first and the
        last has the lower status decides.
        """
        deciding = np.where(self.statuses[starts] < self.statuses[ends - 1], starts, ends - 1)
        statuses, cues = self.statuses[deciding], np.zeros((2, len(starts)), np.int32)
        for status, (scopes, reach) in self._by_status.items():
            mentions = np.flatnonzero(statuses == status)
            words = deciding[mentions].astype(reach.dtype)
            # The first scope that ends after a word is the first that can hold it.
            found = scopes[reach.searchsorted(words, "right").clip(max=len(reach) - 1)]
            holds = (found.starts <= words) & (words < found.ends)
            cues[:, mentions] = found.cue_starts * holds, found.cue_ends * holds
        return Verdicts(statuses, *cues)


def read_cues(texts: Sequence[str], places: Places, scanned: Scan, sentences: Sentences) -> Scopes:
    """The scope of every cue, in the order of the cues."""
    vocabulary = Vocabulary.of(scanned)
    text = Words(scanned.ids, vocabulary.roles)
    headings, cells = read_tables(texts, places, scanned, text)
    items = read_checklists(scanned, places, sentences.offsets, text)
    # An answer is spent: the "No" of "Pneumothorax - No" must not go on to deny the next item.
    prose = scanned.ids.copy()
    prose[ranges(cells.cue_starts, cells.cue_ends)] = GAP
    prose[headings.ends[text.has(headings.ends - 1, Role.QUESTION)] - 1] = GAP
    items = items[prose[items.cue_starts] != GAP]
    prose[ranges(items.ends, items.cue_ends)] = GAP
    titles = read_titles(scanned, sentences.offsets, text)
    parts = [read_prose(prose, sentences.offsets, vocabulary), headings, items, titles]
    scopes = Scopes.joined(*parts, read_lists(scanned, sentences, prose, vocabulary))
    return scopes[np.argsort(scopes.cue_starts, kind="stable")]
