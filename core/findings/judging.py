"""Keeps each judgement with its report, whatever is added, removed or redefined around it."""

import hashlib
import re
from collections import defaultdict
from dataclasses import replace
from functools import cached_property

import numpy as np

from ..arrays import Ints
from ..corpus.documents import Corpus
from ..text.assertions import Status
from .audit import Answer, Audit, Judgement
from .tally import Tally

_ROW_NUMBER = re.compile(r"Doc\d+")
_SCATTER = np.uint64(0x9E3779B97F4A7C15)


class Register:
    """Knows the reports of one corpus by their text."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus

    def apply(self, tally: Tally, audit: Audit) -> Tally:
        placed = self._placed(audit, tally.finding.name)
        judged = {row: Status[each.status.upper()] for row, each in placed.items()}
        return replace(tally, judged=judged) if judged else tally

    def judge(self, audit: Audit, name: str, row: int, status: Answer | None) -> Audit:
        """The audit with this reading of one report. None takes the reading back."""
        earlier = self._placed(audit, name).get(row)
        kept = tuple(each for each in audit.judgements if each is not earlier)
        if status is None:
            return replace(audit, judgements=kept)
        new = Judgement(name, _fingerprint(self._corpus.texts[row]), self._corpus.ids[row], status)
        return replace(audit, judgements=(*kept, new))

    def unplaced(self, audit: Audit, name: str) -> int:
        """How many judgements wait for a report that was removed, or whose text has changed."""
        return sum(each.finding == name for each in audit.judgements) - len(
            self._placed(audit, name)
        )

    @cached_property
    def shuffled(self) -> Ints:
        """All rows in a random order. Adding or removing a report reorders no others."""
        draws = np.zeros(len(self._corpus), np.uint64)
        copies = np.zeros_like(draws)
        for fingerprint, rows in self._rows.items():
            for copy, row in enumerate(rows):
                draws[row], copies[row] = int(fingerprint, 16), copy
        return np.argsort(draws + copies * _SCATTER, kind="stable")

    @cached_property
    def _rows(self) -> dict[str, list[int]]:
        rows = defaultdict(list)
        for row, text in enumerate(self._corpus.texts):
            rows[_fingerprint(text)].append(row)
        return dict(rows)

    def _placed(self, audit: Audit, name: str) -> dict[int, Judgement]:
        """The text must be the same. So must the id, unless it only numbers the row."""
        ids, placed = self._corpus.ids, dict[int, Judgement]()
        waiting = [each for each in audit.judgements if each.finding == name]
        for fits in (str.__eq__, _either_is_a_row_number):
            trying, waiting = waiting, []
            for each in trying:
                rows = self._rows.get(each.fingerprint, ())
                row = next((r for r in rows if r not in placed and fits(ids[r], each.id)), None)
                if row is None:
                    waiting.append(each)
                else:
                    placed[row] = each
        return placed


def _either_is_a_row_number(*ids: str) -> bool:
    return any(map(_ROW_NUMBER.fullmatch, ids))


def _fingerprint(text: str) -> str:
    # Saving a file again often changes its line ends.
    return hashlib.blake2b(text.replace("\r", "").strip().encode(), digest_size=8).hexdigest()
