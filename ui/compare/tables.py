"""The cosines of a desk's documents under any representation."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Floats
from core.compare.similarity import cosine_table
from core.job_queue import Progress
from core.representations.averages import AVERAGES
from core.representations.basis import Basis
from core.representations.protocol import Representation

from ..state.desk import Desk
from ..vectors.trained import vectors_of
from ..widgets.progress import worked_out


@dataclass(frozen=True, eq=False, repr=False)
class Cosines:
    table: Floats
    note: str


def basis_for(desk: Desk, kind: Representation) -> Basis:
    """Averages use the vectors of the Word vectors page."""
    words = vectors_of(desk) if kind.family == AVERAGES else None
    return Basis(desk.analysis(), None, desk.settings.training, desk.limits, words)


def cosines_of(desk: Desk, kind: Representation, rows: range) -> Cosines:
    basis = basis_for(desk, kind)

    def measure(progress: Progress) -> Cosines:
        encoded = kind.encode(basis, np.array(rows), progress)
        return Cosines(cosine_table(encoded.rows), encoded.note)

    inputs = basis.analysis, basis.known_words, basis.training.seed, rows
    return worked_out(desk, f"cosines-{kind.name}", inputs, kind.label, measure)
