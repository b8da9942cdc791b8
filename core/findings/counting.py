"""`count_findings`: which reports have each finding, for a program."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from ..arrays import Ints
from ..choices import choose, member
from ..corpus.documents import Corpus, as_corpus
from ..errors import UserError
from ..messages import counted
from ..recipes.languages import Language, likely_language
from ..text.assertions import Status
from ..text.sections.headings import Section
from .definitions import Finding, as_finding, built_in
from .finder import Finder
from .proportions import Share
from .quotes import Mention, all_mentions
from .tally import Tally

if TYPE_CHECKING:
    import pandas as pd

_CELLS = np.array([status.label if status else "" for status in Status], object)


@dataclass(frozen=True, eq=False, repr=False)
class FindingCounts:
    finder: Finder
    tallies: dict[str, Tally]
    """Under each finding's name as it was given."""

    def __repr__(self) -> str:
        return f"<{counted(len(self.tallies), 'finding')} in {counted(len(self.corpus), 'report')}>"

    @property
    def corpus(self) -> Corpus:
        return self.finder.corpus

    @cached_property
    def statuses(self) -> dict[str, list[str]]:
        """For each finding and document: "present", "uncertain", "absent" or ""."""
        return {name: as_cells(tally.statuses) for name, tally in self.tallies.items()}

    @cached_property
    def mentions(self) -> list[Mention]:
        """Every mention, by document. These include the ones that are not counted."""
        found = (
            replace(mention, finding=name)
            for name, tally in self.tallies.items()
            for mention in all_mentions(self.finder, tally)
        )
        return sorted(found, key=lambda mention: (mention.row, mention.place))

    @property
    def notices(self) -> list[str]:
        """What was searched, and the answer for each finding."""
        answers = [
            f"{name}{'' if tally.finding.name in built_in() else ' (not built in)'}: "
            f"present in {tally.share().count:,}, "
            f"uncertain in {tally.share(Status.UNCERTAIN).count:,}."
            for name, tally in self.tallies.items()
        ]
        if (language := likely_language(self.corpus.texts)) != Language.ENGLISH:
            answers.append(
                f"The text looks {language.label}, and the rules work only in English: "
                "a finding that it denies may be counted as present."
            )
        return [self.finder.scope, *answers]

    def prevalence(self, name: str) -> Share:
        return choose("finding", name, self.tallies).share()

    def frame(self) -> "pd.DataFrame":
        """`statuses` as a table, a row for each document."""
        import pandas as pd

        return pd.DataFrame(self.statuses, pd.Index(self.corpus.ids, name="document"))


def count_findings(
    documents: Corpus | Iterable[str],
    findings: Iterable[str | Finding] | str | Finding | None = None,
    *,
    sections: Iterable[str] = (),
) -> FindingCounts:
    """A name is a built-in finding, or else a wording to look for. None means all built-in ones."""
    if findings is None:
        findings = built_in()
    wanted = [findings] if isinstance(findings, str | Finding) else findings
    defined: dict[str, Finding] = {}
    for each in wanted:
        finding = as_finding(each)
        if defined.setdefault(each if isinstance(each, str) else each.name, finding) != finding:
            raise UserError("Two different findings have the same name. Rename one.")
    finder = Finder(as_corpus(documents), tuple(member(Section, name) for name in sections))
    tallies = finder.tally_all(defined.values())
    return FindingCounts(finder, dict(zip(defined, tallies, strict=True)))


def as_cells(statuses: Ints) -> list[str]:
    cells: list[str] = _CELLS[statuses].tolist()
    return cells
