"""The network that the default settings learn from the built-in reports, kept as a file.

It spares every first word map that training. After a change to the reports, the clinical recipe or
the training, `make vectors` writes it again; a test says when.
"""

from pathlib import Path

import numpy as np

from ..job_queue import quietly
from ..limits import current_limits
from .network import Weights, trained
from .options import Training
from .plan import plan_for
from .training_text import TrainingText

_FILE = Path(__file__).with_suffix(".npz")


def stored_weights(text: TrainingText) -> Weights | None:
    """None if they are of other words, as when a teacher has replaced the reports."""
    with np.load(_FILE) as stored:
        if stored["vocabulary"].tolist() != list(text.words):
            return None
        words, contexts = stored["layers"].astype(np.float32)
    return Weights(words, contexts, None)


def store_weights(text: TrainingText) -> None:
    learnt = trained(text, plan_for(Training(), len(text.ids), current_limits()), quietly).weights
    layers = np.array([learnt.words, learnt.contexts], np.float16)
    np.savez_compressed(_FILE, vocabulary=text.words, layers=layers)
