"""How much text is accepted. Every reader and the paste box ask here."""

import os
from dataclasses import dataclass

from .errors import UserError

MEGABYTES_SETTING = "TEXTLIGHTBOX_MAX_MB"
DOCUMENTS_SETTING = "TEXTLIGHTBOX_MAX_DOCUMENTS"
MINUTES_SETTING = "TEXTLIGHTBOX_KEEP_MINUTES"
MEMORY_SETTING = "TEXTLIGHTBOX_MEMORY_MB"
LOOPBACK = ("127.0.0.1", "localhost", "::1")
SHARED_SETTING = "TEXTLIGHTBOX_SHARED"
"""Set to 1, it makes a server on loopback behave as a shared host."""


@dataclass(frozen=True)
class Limits:
    megabytes: int
    documents: int
    shared: bool = False
    """Whether other visitors depend on this server's memory and processors."""

    @property
    def terms(self) -> int:
        """Long n-grams can make a term of nearly every word, and each takes memory."""
        return self.megabytes * (40_000 if self.shared else 100_000)

    @property
    def threads(self) -> int:
        """For one visitor's job."""
        return 1 if self.shared else min(4, os.cpu_count() or 1)

    @property
    def words(self) -> int:
        """Distinct words. Real text has few, but in a list of ids each is new and takes memory."""
        return self.megabytes * (20_000 if self.shared else 25_000)

    @property
    def model_weights(self) -> int:
        """Labels x terms in a classifier, which is what its memory grows with."""
        return 300_000 if self.shared else 4_000_000

    @property
    def classified_documents(self) -> int:
        """The sample behind a first score. On one's own computer, all follow on request."""
        return 2_500 if self.shared else 4_000

    @property
    def mapped_documents(self) -> int:
        return 600 if self.shared else 1_500

    @property
    def vector_words(self) -> int:
        return 10_000 if self.shared else 50_000

    @property
    def model_words(self) -> int:
        """The commonest words, which get a vector from the language model."""
        return 1_500 if self.shared else 10_000

    @property
    def vector_dimensions(self) -> int:
        return 128 if self.shared else 300

    @property
    def vector_pieces(self) -> int:
        """The vectors that FastText's pieces of words share."""
        return 12_000 if self.shared else 100_000

    @property
    def words_trained(self) -> int:
        """Words x epochs at the default settings. A shared host allows about ten seconds."""
        return 12_000_000 if self.shared else 10**15

    @property
    def words_learnt_twice(self) -> int:
        """The word map of a longer text is checked with another seed only on request."""
        return 10_000 if self.shared else 400_000

    @property
    def pretrained_words(self) -> int:
        return 20_000 if self.shared else 400_000

    @property
    def pretrained_numbers(self) -> int:
        return 1_000_000 if self.shared else 30_000_000

    def check_encoded(self, characters: int) -> None:
        """Of text for the language model. A shared host allows about half a minute."""
        if self.shared and characters > 1_500_000:
            raise UserError(
                "On this shared server, the language model reads up to 1.5 MB of text at once. "
                + self._way_out(MEGABYTES_SETTING)
            )

    @property
    def sequence_length(self) -> int:
        """Of padded ids."""
        return 256 if self.shared else 2048

    @property
    def sampled_characters(self) -> int:
        """Of the documents, for what the Language models page counts."""
        return 600_000 if self.shared else 3_000_000

    @property
    def download_bytes(self) -> int:
        """A larger download is zipped."""
        return (10 if self.shared else 300) * 2**20

    @property
    def csv_cells(self) -> int:
        """In an exported matrix with a column for each term."""
        return 5_000_000 if self.shared else 10**8

    @property
    def audit_cells(self) -> int:
        """In a workbook of findings, which is of no use in part."""
        return 300_000 if self.shared else 10_000_000

    @property
    def workbook_cells(self) -> int:
        """A workbook is built in memory, and a larger one is slow to open."""
        return 150_000 if self.shared else 1_500_000

    @property
    def kept_minutes(self) -> int | None:
        """How long work waits for a tab that has gone. None is for as long as the server runs."""
        return _setting(MINUTES_SETTING, 15) if self.shared else None

    @property
    def memory_bytes(self) -> int:
        """The dashboard's budget. Community Cloud's lowest allowance is 690 MB."""
        usual = max(690 if self.shared else 4000, 20 * self.megabytes)
        return _setting(MEMORY_SETTING, usual) * 10**6

    @property
    def bytes(self) -> int:
        return self.megabytes * 2**20

    @property
    def workspace_megabytes(self) -> int:
        """A saved file holds ids, columns and JSON's own marks as well as the text."""
        return 3 * self.megabytes

    def __str__(self) -> str:
        return f"{self.megabytes:,} MB and {self.documents:,} documents"

    def check_size(self, size: int) -> None:
        """Refuse `size` bytes of input, counted unpacked, if that is too much."""
        if size > self.bytes:
            raise UserError(
                f"The input is larger than the limit of {self.megabytes:,} MB, counted unpacked. "
                + self._way_out(MEGABYTES_SETTING)
            )

    def check_documents(self, count: int) -> None:
        if count > self.documents:
            raise UserError(
                f"The input has more than the limit of {self.documents:,} documents. "
                + self._way_out(DOCUMENTS_SETTING)
            )

    def check_words(self, count: int) -> None:
        if count > self.words:
            raise UserError(
                f"The text has more than the limit of {self.words:,} different words, as a list "
                "of ids or numbers would. " + self._way_out(MEGABYTES_SETTING)
            )

    def check_workspace(self, size: int, values: int, containers: int) -> None:
        """Parsed, a list of empty lists takes twenty times its size, so size is not enough."""
        most_values = self.bytes // 4 + 3 * self.documents
        if size > self.workspace_megabytes * 2**20 or values > most_values or containers > 200_000:
            raise UserError(
                f"This workspace holds more than the limit of {self}. "
                + self._way_out(MEGABYTES_SETTING)
            )

    def _way_out(self, setting: str) -> str:
        if self.shared:
            return "Use a part of it, or run Text Lightbox on your own computer."
        return f"Use a part of it, or raise the environment variable {setting}."


def current_limits(*, shared: bool = False) -> Limits:
    megabytes, documents = (10, 20_000) if shared else (200, 500_000)
    return Limits(
        _setting(MEGABYTES_SETTING, megabytes), _setting(DOCUMENTS_SETTING, documents), shared
    )


def _setting(name: str, default: int) -> int:
    value = os.environ.get(name, str(default)).strip()
    if not value.isdecimal() or int(value) < 1:
        raise UserError(f"{name} must be a whole number above 0, not {value!r}.")
    return int(value)
