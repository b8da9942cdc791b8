"""From a finding's definition to its mentions, and from those to a status for each report."""

from collections.abc import Collection
from functools import cached_property

import numpy as np

from ..arrays import Flags, Ints, row_of
from ..corpus.documents import Corpus
from ..job_queue import Progress, quietly
from ..messages import counted, listed
from ..text.assertions import Assertions, Status, Verdicts
from ..text.sections.headings import Section
from .definitions import Finding, built_in, sites
from .index import Spans, WordIndex, together
from .sites import Sites
from .tally import Mentions, Tally

_COMMONEST = 8
_STATED = (Status.PRESENT, Status.UNCERTAIN, Status.ABSENT)


class Finder:
    """Searches one corpus, and keeps the latest result under each finding's name.

    With `sections`, only mentions in those count, and a report that has none of them is left out.
    """

    def __init__(self, corpus: Corpus, sections: tuple[Section, ...] = ()) -> None:
        self.corpus, self.sections = corpus, sections
        self.text = text = corpus.text.only(sections)
        self.index = WordIndex(text.scan, text.sentences.offsets)
        self.included: Flags = np.diff(text.scan.document_offsets) > 0
        if sections:
            chosen = text.sections.documents[text.sections.are(*sections)]
            self.included = np.isin(np.arange(len(corpus)), chosen)
        self._tallies: dict[str, Tally] = {}
        self._sites: dict[frozenset[str | None], Sites] = {}

    @property
    def scope(self) -> str:
        """Says which text is searched, and which reports are left out of every share."""
        part = f"the {listed(self.sections)}" if self.sections else "the whole text"
        told = f"Searched {part} of {counted(int(self.included.sum()), 'report')}."
        if left_out := [self.corpus.ids[row] for row in np.flatnonzero(~self.included)]:
            cause = "no such section" if self.sections else "no text"
            told += f" Left out {len(left_out):,} with {cause}: {listed(left_out)}."
        return told

    def tally(self, finding: Finding) -> Tally:
        if not self._is_kept(finding):
            self._tallies[finding.name] = self.try_out(finding)
        return self._tallies[finding.name]

    def try_out(self, finding: Finding) -> Tally:
        return self._tally(finding, *self._located(finding), self.text.assertions)

    def tally_all(self, findings: Collection[Finding], progress: Progress = quietly) -> list[Tally]:
        """The same as `tally` for each. It is quicker, but leaves nothing ready for another."""
        located = []
        for done, finding in enumerate(findings):
            progress(done / len(findings), "")
            if not self._is_kept(finding):
                located.append((finding, *self._located(finding)))
        if located:
            found = together(spans for _, spans, _ in located)
            assertions = self.text.assertions_at(np.append(found.starts, found.ends - 1))
            self._tallies |= {each[0].name: self._tally(*each, assertions) for each in located}
        return list(map(self.tally, findings))

    def _is_kept(self, finding: Finding) -> bool:
        return finding.name in self._tallies and self._tallies[finding.name].finding == finding

    @cached_property
    def commonest(self) -> list[str]:
        """The built-in findings present in the most reports, or else most often mentioned."""

        def reports(tally: Tally) -> list[int]:
            return [int(np.count_nonzero(tally.by_rules == status)) for status in _STATED]

        ranked = sorted(self.tally_all(built_in().values()), key=reports, reverse=True)
        return [tally.finding.name for tally in ranked[:_COMMONEST] if tally.by_rules.any()]

    def _tally(self, finding: Finding, spans: Spans, signs: Spans, assertions: Assertions) -> Tally:
        verdicts = assertions.of(spans.starts, spans.ends)
        if len(signs):
            verdicts = _doubting(verdicts, spans, np.isin(spans.keys, signs.keys))
        documents = row_of(self.index.scan.document_offsets, spans.starts)
        statuses = np.zeros(len(self.corpus), np.int8)
        np.maximum.at(statuses, documents, verdicts.statuses)
        return Tally(finding, Mentions(documents, spans, verdicts), self.included, statuses)

    def _sites_for(self, finding: Finding) -> Sites:
        among = frozenset({finding.site, *finding.rivals} if finding.rivals else sites())
        if among not in self._sites:
            named = {site: places for site, places in self.index.sites.items() if site in among}
            self._sites[among] = Sites(self.index, named)
        return self._sites[among]

    def _located(self, finding: Finding) -> tuple[Spans, Spans]:
        """The finding's mentions, and the places where there is only a sign of it."""

        def at_site(wordings: tuple[str, ...]) -> Spans:
            spans = self.index.find(wordings)
            if finding.site and len(spans):
                return spans[self._sites_for(finding).are_about(finding.site, spans)]
            return spans

        named = together([self.index.find(finding.wordings), at_site(finding.general)])
        signs = at_site(finding.signs)
        signs = signs[~self._touching(signs, named)]
        return self._counting(finding, together([named, signs])), signs

    def _counting(self, finding: Finding, spans: Spans) -> Spans:
        index = self.index
        if self.sections:
            spans = spans[self.text.sections.hold(spans.starts, *self.sections)]
        if finding.exceptions and len(spans):
            spans = spans[~self._touching(spans, index.find(finding.exceptions))]
        if finding.required and len(spans):
            wanted = index.sentence_of(index.find(finding.required).starts)
            spans = spans[np.isin(index.sentence_of(spans.starts), wanted)]
        # "Pleural effusion" is one mention, though "effusion" fits too.
        return spans[spans.starts >= _reach(spans)[:-1]]

    def _touching(self, spans: Spans, others: Spans) -> Flags:
        """Whether each overlaps one of the others, or stands next to one in its sentence."""
        sentence, offsets = self.index.sentence_of(spans.starts), self.index.sentence_offsets
        first = np.maximum(spans.starts - 1, offsets[sentence])
        last = np.minimum(spans.ends, offsets[sentence + 1] - 1)
        touches: Flags = _reach(others)[row_of(others.starts, last) + 1] > first
        return touches


def _doubting(verdicts: Verdicts, spans: Spans, is_sign: Flags) -> Verdicts:
    """A sign that is present leaves the finding uncertain, with the sign itself as the cue."""
    doubted = is_sign & (verdicts.statuses == Status.PRESENT)
    return Verdicts(
        np.where(doubted, np.int8(Status.UNCERTAIN), verdicts.statuses),
        np.where(doubted, spans.starts, verdicts.cue_starts),
        np.where(doubted, spans.ends, verdicts.cue_ends),
    )


def _reach(spans: Spans) -> Ints:
    """At place n, the furthest end among the first n spans."""
    return np.maximum.accumulate(np.append(0, spans.ends))
