"""Does ahead of time what the first visitor to the word map would otherwise wait for."""

from ..job_queue import quietly
from ..limits import current_limits
from ..recipes.recipe import Recipe
from .learnt_reports import store_weights
from .options import Training
from .reference import reference_for, reference_text
from .trust import other_seed


def learn_reports(*, second_seed: bool = False) -> None:
    """Needs gensim alone, and mostly leaves the interpreter free, so other imports can overlap."""
    training = Training(seed=other_seed(Training())) if second_seed else Training()
    reference_for(Recipe(), training, current_limits(), quietly)


if __name__ == "__main__":
    store_weights(reference_text(Recipe()))
