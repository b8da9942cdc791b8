"""Texts as they were read, and what is found in them: each thing once, when first asked for.

Nothing is rewritten. Sentences, sections and assertions are ranges of token positions, and
`places` leads from a token to the characters of its document.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from ..arrays import Flags, Ints, ranges, row_of
from ..limits import Limits
from .assertions import Assertions, Scopes, Status, read_cues
from .assertions.preambles import may_have_preambles, read_preambles
from .sections import Section, Sections, find_sections
from .sections.column_headings import ColumnStarts
from .sentences import Sentences, find_sentences
from .words.abbreviations import Abbreviations, expand
from .words.line_ends import with_line_feeds
from .words.places import Places
from .words.scan import Scan, scan
from .words.tokenizers import Tokenizer
from .words.wraps import rejoin_words, split_bullets


class Cutting(NamedTuple):
    """The part of a recipe that decides what the tokens are."""

    tokenizer: Tokenizer = Tokenizer.CLINICAL
    abbreviations: Abbreviations = ()
    elisions: bool = False
    """Whether l'opacité is two words."""


class Quote(NamedTuple):
    """A range of tokens in its sentence. An ellipsis marks where a long sentence is cut."""

    row: int
    before: str
    match: str
    after: str


class Text:
    chosen: tuple[Section, ...] = ()
    """The sections that count. Empty means the whole text."""

    def __init__(
        self,
        texts: Sequence[str],
        cutting: Cutting | None = None,
        columns: ColumnStarts | None = None,
    ) -> None:
        self.texts = with_line_feeds(texts)
        self.cutting, self.columns = cutting or Cutting(), columns or {}
        self._limits: Limits | None = None

    @cached_property
    def scan(self) -> Scan:
        tokenizer, abbreviations, elisions = self.cutting
        scanned = scan(self.texts, tokenizer, elisions, self._limits)
        if tokenizer == Tokenizer.CLINICAL:
            scanned = split_bullets(rejoin_words(scanned))
        return expand(scanned, abbreviations, tokenizer) if abbreviations else scanned

    @cached_property
    def places(self) -> Places:
        return Places(self.texts, self.scan)

    @cached_property
    def sentences(self) -> Sentences:
        return find_sentences(self.scan)

    @cached_property
    def sections(self) -> Sections:
        return find_sections(self.texts, self.columns, self.places)

    @cached_property
    def _scopes(self) -> Scopes:
        return read_cues(self.texts, self.places, self.scan, self.sentences)

    @cached_property
    def negations(self) -> Scopes:
        """What Mark negation marks: every denial, in whatever section."""
        return self._scopes[self._scopes.statuses == Status.ABSENT]

    @cached_property
    def assertions(self) -> Assertions:
        return self._assertions(may_have_preambles(self.scan, self.columns))

    def assertions_at(self, positions: Ints) -> Assertions:
        """Right for these tokens only, and quicker, since most reports' headings go unread."""
        return self._assertions(may_have_preambles(self.scan, self.columns, positions))

    def _assertions(self, among: Flags) -> Assertions:
        known = "sections" in vars(self) or among.all()
        found = (
            self.sections if known else find_sections(self.texts, self.columns, self.places, among)
        )
        preambles = read_preambles(self.scan, self.sentences.offsets, found, self.chosen)
        return Assertions(Scopes.joined(self._scopes, preambles), len(self.scan.ids))

    @property
    def notice(self) -> str | None:
        """How many reports lack a chosen section."""
        return self.sections.lacking(self.chosen, len(self.texts)) if self.chosen else None

    def within(self, limits: Limits | None) -> Self:
        """This text, which from now on refuses more distinct words than `limits` allow."""
        self._limits = limits
        return self

    def cut_by(self, cutting: Cutting) -> "Text":
        """The same texts in other tokens."""
        return self if cutting == self.cutting else Text(self.texts, cutting, self.columns)

    def only(self, sections: Sequence[Section]) -> "Text":
        return Excerpt(self, tuple(sections)) if sections else self

    def beginning(self, row: int, characters: int) -> "Text":
        """The start of one document, as a text of its own."""
        columns = {name: [at[row]] for name, at in self.columns.items() if at[row] < characters}
        return Text([self.texts[row][:characters]], self.cutting, columns).only(self.chosen)

    def opening(self, row: int, most: int) -> Ints:
        """The positions of a document's first tokens that count."""
        first, last = self.scan.document_offsets[row : row + 2]
        return np.arange(first, min(last, first + most))

    def passages(self, rows: Sequence[int]) -> list[str]:
        """What counts of each of these documents."""
        return [self.texts[row] for row in rows]

    def quotes(self, starts: Ints, ends: Ints, reach: int = 30) -> list[Quote]:
        """Each range of tokens, with its sentence for up to `reach` tokens on either side."""
        offsets = self.sentences.offsets
        opens, closes = offsets[row_of(offsets, starts)], offsets[row_of(offsets, ends - 1) + 1]
        firsts, lasts = np.maximum(opens, starts - reach), np.minimum(closes, ends + reach)
        spans = self.places.spans(np.append(starts, firsts), np.append(ends, lasts))
        quotes = []
        for at, row in enumerate(row_of(self.scan.document_offsets, starts).tolist()):
            text, (start, end), (left, right) = self.texts[row], spans[at], spans[len(starts) + at]
            before = "…" * int(firsts[at] > opens[at]) + text[left:start]
            after = text[end:right] + "…" * int(lasts[at] < closes[at])
            quotes.append(Quote(row, before, text[start:end], after))
        return quotes


class Excerpt(Text):
    """A text of which only some sections count. It has the same tokens, at the same positions."""

    def __init__(self, whole: Text, chosen: tuple[Section, ...]) -> None:
        super().__init__(whole.texts, whole.cutting, whole.columns)
        self.scan, self.places, self.sections = whole.scan, whole.places, whole.sections
        self.chosen = chosen
        entries = self.sections.are(*chosen)
        self.starts, self.ends = self.sections.starts[entries], self.sections.ends[entries]

    @cached_property
    def sentences(self) -> Sentences:
        # So that no n-gram or negation runs into a section or out of it.
        return find_sentences(self.scan, np.append(self.starts, self.ends))

    def opening(self, row: int, most: int) -> Ints:
        here = slice(*np.searchsorted(self.starts, self.scan.document_offsets[row : row + 2]))
        starts, ends = self.starts[here][:most], self.ends[here][:most]
        return ranges(starts, np.minimum(ends, starts + most))[:most]

    def passages(self, rows: Sequence[int]) -> list[str]:
        documents = row_of(self.scan.document_offsets, self.starts)
        asked = np.isin(documents, rows)
        spans = self.places.spans(self.starts[asked], self.ends[asked])
        bodies: dict[int, list[str]] = {row: [] for row in rows}
        for row, (start, end) in zip(documents[asked].tolist(), spans, strict=True):
            bodies[row].append(self.texts[row][start:end])
        return ["\n\n".join(bodies[row]) for row in rows]


def split_sentences(text: str, limits: Limits | None = None) -> list[str]:
    found = Text([text]).within(limits)
    offsets = found.sentences.offsets
    return [text[start:end] for start, end in found.places.spans(offsets[:-1], offsets[1:])]
