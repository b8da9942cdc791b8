"""Mentions as they stand in the text: the words, their sentence, and the cue that decided them."""

from dataclasses import dataclass

from ..arrays import row_of
from ..corpus.documents import Corpus
from ..text.assertions import Status
from ..text.scan import spans
from .tally import Tally

Place = tuple[int, int]
"""Where some characters of a document start and end."""


@dataclass(frozen=True)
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
    cue_place: Place | None
    sentence_place: Place


class Report:
    """One document, with the place of each token found once for all the findings."""

    def __init__(self, corpus: Corpus, row: int) -> None:
        self.row, self.id, self.text = row, corpus.ids[row], corpus.texts[row]
        self._sentence_offsets = corpus.text.sentences.offsets
        self._first_token = int(corpus.text.scan.document_offsets[row])
        self._places = spans(corpus.text.scan, row, self.text)

    def mentions(self, tally: Tally) -> list[Mention]:
        return [self._mention(tally, each) for each in tally.mentions.of_document(self.row)]

    def deciding(self, tally: Tally) -> Mention | None:
        number = tally.mentions.deciding(self.row)
        return None if number is None else self._mention(tally, number)

    def _mention(self, tally: Tally, number: int) -> Mention:
        found, verdicts = tally.mentions.spans, tally.mentions.verdicts
        sentence = row_of(self._sentence_offsets, found.starts[number])
        place = self._place(found.starts[number], found.ends[number])
        around = self._place(*self._sentence_offsets[sentence : sentence + 2])
        cue_start, cue_end = verdicts.cue_starts[number], verdicts.cue_ends[number]
        cue = self._place(cue_start, cue_end) if cue_end > cue_start else None
        return Mention(
            finding=tally.finding.name,
            row=self.row,
            document=self.id,
            status=Status(verdicts.statuses[number]).label,
            words=self._words(place),
            cue=self._words(cue) if cue else "",
            sentence=self._words(around),
            place=place,
            cue_place=cue,
            sentence_place=around,
        )

    def _place(self, start: int, end: int) -> Place:
        first, last = start - self._first_token, end - 1 - self._first_token
        return self._places[first][0], self._places[last][1]

    def _words(self, place: Place) -> str:
        return " ".join(self.text[slice(*place)].split())
