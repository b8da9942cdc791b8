"""What Compare and Classify know about a way of turning documents into rows of numbers."""

from dataclasses import dataclass
from typing import Protocol, TypeAlias

from scipy import sparse

from ..arrays import Floats, Ints, largest
from ..job_queue import Progress
from ..messages import counted
from .basis import Basis

Matrix: TypeAlias = sparse.csr_matrix | Floats
"""A row for each document. Sparse rows hold amounts of terms, and dense ones a direction."""


@dataclass(frozen=True, eq=False, repr=False)
class Encoded:
    rows: Matrix
    note: str = ""
    """What a reader should know before trusting them, as a sentence."""


@dataclass(frozen=True)
class Explanation:
    shares: dict[str, float]
    """Each term's part of a cosine, largest first. Empty if it cannot be split, or is 0."""
    reason: str
    """How to read the shares, or why there are none."""


@dataclass(frozen=True)
class Family:
    """Representations that a page offers together, behind one switch."""

    label: str
    about: str
    learns: bool = True
    """If not, a document's row is the same in every fold, and is made once."""
    classifies: bool = True
    """Whether it can give a row to a document that it has not learnt from."""


class Representation(Protocol):
    @property
    def name(self) -> str:
        """As typed in Python and on the command line."""

    @property
    def label(self) -> str: ...

    @property
    def family(self) -> Family: ...

    @property
    def ready(self) -> bool:
        """False while it needs something that is not installed. Pages then leave it out."""

    def encode(self, basis: Basis, documents: Ints, progress: Progress) -> Encoded:
        """Rows for `documents`. Whatever is learnt comes from the documents in `basis.seen`."""

    def explain(self, basis: Basis, first: int, second: int) -> Explanation: ...


def ranked_shares(terms: list[str], columns: Ints, shares: Floats) -> dict[str, float]:
    order = largest(shares, len(shares)).tolist()
    return {terms[columns[at]]: float(shares[at]) for at in order if shares[at]}


def leading_shares(shares: dict[str, float], most: int) -> list[tuple[str, float]]:
    """The first few, and all the others as one."""
    lines, rest = list(shares.items())[:most], list(shares.values())[most:]
    return lines + [(f"({counted(len(rest), 'other term')})", sum(rest))] * bool(rest)
