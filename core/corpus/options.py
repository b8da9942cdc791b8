"""The choices in reading a file, and what comes of them."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..choices import accept_names, member
from .documents import Corpus
from .paste import Split

NO_COLUMN = ""
"""As an id or label column: use none, where None would propose one."""


@dataclass(frozen=True)
class Reading:
    """How to read files. None and () leave the choice to the reader."""

    split: Split | None = None
    text_columns: tuple[str, ...] = ()
    id_column: str | None = None
    label_column: str | None = None
    sheet: str | None = None
    drop_duplicates: bool = False
    header: bool | None = None
    header_row: int | None = None
    """As a spreadsheet numbers it."""
    join_rows: bool | None = None
    """Whether rows that share an id are the lines of one document."""
    markup: bool = True
    """Whether HTML, RTF and escaped line breaks in the text are read as what they stand for."""
    split_labels: tuple[str, ...] = ()
    """Columns whose cells hold several labels."""

    def __post_init__(self) -> None:
        accept_names(self)
        if self.split is not None:
            object.__setattr__(self, "split", member(Split, self.split))


@dataclass(frozen=True)
class Loaded:
    corpus: Corpus
    notices: list[str]
    reading: Reading
    """The choices as they were made."""
    rows: Sequence[int] = ()
    """For one file, where in it each document stands. Other columns leave this as it is."""
    has_markup: bool = False
    doubted: tuple[str, ...] = ()
    """The texts that may start, or end, in the wrong place."""
    empty_rows: Sequence[int] = ()
    """The numbers of a table's rows that were skipped for having no text."""
