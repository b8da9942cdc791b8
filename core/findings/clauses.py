"""How far the "..." of a wording may reach, and a general word for its site.

the heart is normal | but the hilum is enlarged      a new clause
liver cysts | and enlarged lymph nodes               another finding, with a part of its own
the aorta is tortuous, with a 4 cm aneurysm          no new part, so it is still the aorta's
"""

from collections.abc import Callable

import numpy as np

from ..arrays import Flags, Ints, row_of
from ..text.assertions.roles import Role, Words, last_before, roles_of
from ..text.words.lexicon import word_set
from ..text.words.scan import Scan

_ENDS_A_CLAUSE = word_set("; but with while whereas besides except normal unremarkable")
_STARTS_A_SUBJECT = word_set("the a an there")
_ENDS_A_STATEMENT = word_set("intact patent clear preserved maintained")
_NUMBERED = r"(?i)\d|^(first|second|third|\w+(ur|f|x|n|h|l)th)$"
_LONGEST_NAME = 4


class Clauses:
    """`is_part` flags the tokens that name a part of the body, and `places` finds words."""

    def __init__(
        self, scanned: Scan, sentence_offsets: Ints, is_part: Flags, places: Callable[[Ints], Ints]
    ) -> None:
        self._scan, self._is_part = scanned, is_part
        self._text = Words(scanned.ids, roles_of(scanned))
        commas, ands, self._withs, ends = (
            places(np.flatnonzero(scanned.among(words)))
            for words in ({","}, {"and"}, {"with"}, _ENDS_A_CLAUSE)
        )
        in_a_list = scanned.fits(_NUMBERED, commas - 1)  # 4th, 5th and 6th ribs
        is_new = self._are(_STARTS_A_SUBJECT, ands + 1) | self._are(_ENDS_A_STATEMENT, ands - 1)
        is_new |= self._text.has(ands - 1, Role.LESION) & self._name_a_part(ands + 1)
        breaks = sentence_offsets, ends, commas[~in_a_list], ands[is_new]
        self._offsets = np.sort(np.concatenate(breaks))

    def in_one(self, firsts: Ints, lasts: Ints) -> Flags:
        """Whether no sentence or clause starts after each first token, up to its last."""
        same: Flags = row_of(self._offsets, firsts) == row_of(self._offsets, lasts)
        return same

    def go_on_with(self, firsts: Ints, lasts: Ints) -> Flags:
        """Whether each last token is a lesion that a "with" adds to the first token's clause."""
        text, link = self._text, last_before(self._withs, lasts)
        before = link - 1 - text.has(link - 1, Role.COMMA)
        goes_on: Flags = (link > firsts) & text.has(lasts, Role.LESION)
        goes_on &= self.in_one(firsts, before) & self.in_one(link, lasts)
        goes_on &= ~self._are(_ENDS_A_STATEMENT, before) & ~self._name_a_part(link + 1)
        # Not "with an aneurysm of the splenic artery".
        is_placed = text.has(lasts + 1, Role.PREPOSITION) & self._name_a_part(lasts + 2)
        return goes_on & ~is_placed

    def _name_a_part(self, starts: Ints) -> Flags:
        """Whether the noun that each starts has a part of the body among its first words."""
        starts = starts + self._text.has(starts, Role.ARTICLE | Role.DEFINITE)
        window = starts[:, None] + np.arange(_LONGEST_NAME)
        is_over = np.logical_or.accumulate(self._text.has(window, Role.LINK), axis=1)
        return np.asarray((self._is_part.take(window, mode="clip") & ~is_over).any(axis=1))

    def _are(self, words: frozenset[str], positions: Ints) -> Flags:
        return self._scan.among(words)[self._scan.at(positions)]
