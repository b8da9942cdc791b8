"""One text inside the transformer: each piece's vector at each layer, and what it attends to."""

from dataclasses import dataclass

from ..arrays import Floats
from ..errors import UserError
from .network import POSITIONS, Inside, run
from .pieces import END, START, piece_ids, piece_names


@dataclass(frozen=True, eq=False, repr=False)
class InContext:
    pieces: list[str]
    """From [CLS], which marks the start, to [SEP], which marks the end."""
    ids: list[int]
    vectors: Floats
    """By layer and piece. The first of the seven is what goes in: the piece and its place alone."""
    attention: Floats
    """By layer, head, piece and the piece that it draws on. Each last axis adds up to 1."""
    queries: Floats
    """By layer and piece, with the heads side by side. So are the keys."""
    keys: Floats


def read_in_context(text: str) -> InContext:
    if not isinstance(text, str):
        raise UserError(f"Give one string, not a {type(text).__name__}.")
    ids = [START, *piece_ids(text), END]
    if len(ids) > POSITIONS:
        raise UserError(
            f"This text has {len(ids):,} pieces, and attention reaches across {POSITIONS}. "
            "Give it a paragraph at a time; encode reads a text of any length."
        )
    return read_ids(ids)


def read_ids(ids: list[int]) -> InContext:
    inside = run(ids, Inside.STATES, Inside.ATTENTION, Inside.QUERIES, Inside.KEYS)
    return InContext(piece_names(ids), ids, *inside)
