"""What the built-in reports teach, learnt once and shared by all visitors.

Nothing here ever sees a visitor's documents, and a recipe that holds their words is not kept.
"""

import threading
from dataclasses import dataclass, replace
from functools import lru_cache

from ..corpus.samples import REPORTS_SAMPLE, load_sample
from ..job_queue import Progress
from ..limits import Limits, current_limits
from ..recipes.recipe import Recipe
from ..recipes.tokens import Tokens, tokenize
from .learnt_reports import stored_weights
from .network import Weights, trained
from .options import Projection, Training
from .plan import Plan, plan_for
from .training_text import TrainingText, read_stream

_KEPT_BYTES = 30 * 2**20
_MIN_COUNT = 2


@dataclass(frozen=True, eq=False, repr=False)
class Reference:
    text: TrainingText
    plan: Plan
    weights: Weights

    @property
    def bytes(self) -> int:
        layers = self.weights.words, self.weights.contexts, self.weights.pieces, self.text.ids
        return sum(layer.nbytes for layer in layers if layer is not None)


_Key = tuple[Recipe, Training, Limits]
_kept: dict[_Key, Reference] = {}
_begun: set[_Key] = set()
_changed = threading.Condition()


def reference_for(
    recipe: Recipe, training: Training, limits: Limits, progress: Progress
) -> Reference:
    if _holds_words(recipe):
        return _learn(recipe, training, limits, progress)
    training = replace(
        training, min_count=None, reference=None, language_model=False, projection=Projection.TSNE
    )
    # Only settings that a user has raised can meet a shared host's limits.
    raised = training != Training(seed=training.seed)
    key = recipe, training, limits if raised else current_limits()
    if found := _find_or_begin(key, progress):
        return found
    try:
        learnt = _learn(*key, progress)
        with _changed:
            # FastText's pieces alone can fill the room, and would push out what everyone uses.
            if learnt.bytes <= _KEPT_BYTES / 2:
                _kept[key] = learnt
            while sum(each.bytes for each in _kept.values()) > _KEPT_BYTES:
                del _kept[next(iter(_kept))]
        return learnt
    finally:
        with _changed:
            _begun.discard(key)
            _changed.notify_all()


def reference_tokens(recipe: Recipe) -> Tokens:
    return _tokens.__wrapped__(recipe) if _holds_words(recipe) else _tokens(recipe)


def reference_text(recipe: Recipe) -> TrainingText:
    tokens = reference_tokens(recipe)
    return read_stream(tokens.kept, tokens.terms, _MIN_COUNT, len(tokens.terms))


@lru_cache(maxsize=3)
def _tokens(recipe: Recipe) -> Tokens:
    return tokenize(load_sample(REPORTS_SAMPLE), recipe)


def _holds_words(recipe: Recipe) -> bool:
    return any((recipe.extra_stop_words, recipe.keep_words, recipe.phrases, recipe.abbreviations))


def _find_or_begin(key: _Key, progress: Progress) -> Reference | None:
    """A room that opens the page together waits for one training, instead of running thirty."""
    while True:
        with _changed:
            if key in _kept:
                _kept[key] = _kept.pop(key)  # the least recently used is dropped first
                return _kept[key]
            if key not in _begun:
                _begun.add(key)
                return None
            _changed.wait(0.2)
        progress(0, "Reading the built-in reports")


def _learn(recipe: Recipe, training: Training, limits: Limits, progress: Progress) -> Reference:
    progress(0, "Reading the built-in reports")
    text = reference_text(recipe)
    plan = plan_for(training, len(text.ids), limits)
    stored = stored_weights(text) if (recipe, training) == (Recipe(), Training()) else None
    return Reference(text, plan, stored or trained(text, plan, progress).weights)
