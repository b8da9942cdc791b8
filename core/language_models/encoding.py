"""A text as one vector: the mean of its pieces' last states, at length 1."""

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from itertools import islice

import numpy as np

from ..arrays import Floats
from ..corpus.documents import Corpus, as_corpus
from ..job_queue import Progress, quietly, turn
from ..limits import Limits, current_limits
from .network import DIMENSIONS, Inside, run, session
from .pieces import windows

_WINDOWS_A_STEP = 128
_BRIEF_CHARACTERS = 10_000
_CHARACTERS_A_PIECE = 4
"""About. It lets progress show within one long text too."""


def encode(
    texts: Corpus | Iterable[str], progress: Progress = quietly, limits: Limits | None = None
) -> Floats:
    """A row for each text, whatever the others are. A long text is read whole, in windows."""
    texts, limits = as_corpus(texts).texts, limits or current_limits()
    session()
    distinct = {text: row for row, text in enumerate(dict.fromkeys(texts))}
    characters = sum(map(len, distinct))
    limits.check_encoded(characters)
    sums = np.zeros((len(distinct), DIMENSIONS), np.float32)
    pending = ((row, ids) for text, row in distinct.items() for ids in windows(text))
    read = 0
    with turn(progress) if characters > _BRIEF_CHARACTERS else nullcontext():
        while step := list(islice(pending, _WINDOWS_A_STEP)):
            rows, ids = zip(*step, strict=True)
            progress(min(read / max(characters, 1), 1), f"Text {rows[0] + 1:,} of {len(sums):,}")
            np.add.at(sums, list(rows), _summed_states(ids, limits.threads))
            read += _CHARACTERS_A_PIECE * sum(len(each) - 2 for each in ids)
    sums /= np.linalg.norm(sums, axis=1, keepdims=True)
    return sums if len(sums) == len(texts) else sums[[distinct[text] for text in texts]]


def _summed_states(windows: Sequence[list[int]], threads: int) -> Floats:
    """Each thread takes the next window that is left. This one works too, and is never woken."""
    sums = np.empty((len(windows), DIMENSIONS), np.float32)
    left = enumerate(windows)

    def work() -> None:
        for at, ids in left:
            sums[at] = run(ids, Inside.LAST_STATES)[0][0].sum(axis=0)

    with ThreadPoolExecutor(threads) as pool:
        helpers = [pool.submit(work) for _ in range(min(threads, len(windows)) - 1)]
        work()
        for helper in helpers:
            helper.result()
    return sums
