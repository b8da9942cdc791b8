"""A user's audit, carried out on one corpus: what the page shows and the workbook holds."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..arrays import Ints
from ..corpus.documents import Corpus
from .accuracy import Agreement, Review, agreement, review
from .audit import Audit
from .finder import Finder
from .judging import Register
from .tally import Tally


@dataclass(frozen=True, eq=False, repr=False)
class Survey:
    finder: Finder
    register: Register
    audit: Audit

    @property
    def corpus(self) -> Corpus:
        return self.finder.corpus

    @cached_property
    def names(self) -> list[str]:
        """Those chosen, or else the commonest and any that the user has worked on."""
        findings, names = self.audit.findings, self.audit.chosen
        if names is None:
            names = (*self.finder.commonest, *self.audit.worked_on)
        return [name for name in dict.fromkeys(names) if name in findings]

    @cached_property
    def tallies(self) -> dict[str, Tally]:
        findings = self.audit.findings
        return {
            name: self.register.apply(self.finder.tally(findings[name]), self.audit)
            for name in self.names
        }

    def statuses(self, rows: list[int], names: list[str]) -> Ints:
        return np.column_stack([self.tallies[name].statuses[rows] for name in names])

    def review(self, name: str) -> Review:
        return review(self.tallies[name], self.register.shuffled)

    def agreement(self, name: str) -> Agreement | None:
        """With the column that the user has named as the truth, if these documents have it."""
        reference = self.audit.reference(name)
        if reference is None or not reference.yes or reference.column not in self.corpus.columns:
            return None
        return agreement(self.tallies[name], self.corpus.columns[reference.column], reference)
