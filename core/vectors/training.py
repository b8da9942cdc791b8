"""From tokens to word vectors: on the documents alone, or together with the built-in reports."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ..errors import UserError
from ..job_queue import BRIEF_WORK, Progress, part, quietly, turn
from ..limits import Limits, current_limits
from ..matrices.analysis import Analysis
from ..recipes.recipe import Recipe
from ..recipes.tokens import Stream, Tokens
from .from_model import model_vectors
from .network import Network, trained
from .options import Source, Training
from .plan import ENOUGH_EXAMPLES, ENOUGH_TEXT, LITTLE_TEXT, plan_for
from .reference import reference_for
from .subject import is_clinical
from .training_text import TrainingText, join, read_stream
from .words import WordVectors, finish

_DEFAULTS = Training()
_RESUMED_PACE = 0.5
_REFERENCE_MIN_COUNT = 3


def train_vectors(
    analysis: Analysis | Tokens,
    seed: int | None = None,
    reference: bool | None = None,
    training: Training = _DEFAULTS,
    progress: Progress | None = None,
    *,
    limits: Limits | None = None,
    **overrides: Any,
) -> WordVectors:
    """`seed`, `reference` and `overrides` replace those fields of `training`.

    `progress` is called often, on this thread; if it raises, the work ends there.
    """
    tokens = analysis.tokens if isinstance(analysis, Analysis) else analysis
    given = {"seed": seed, "reference": reference}
    overrides |= {name: value for name, value in given.items() if value is not None}
    training = replace(training, **overrides)
    progress, limits = progress or quietly, limits or current_limits()
    source = source_of(tokens, training)
    if source == Source.DOCUMENTS:
        return train_stream(tokens.kept, tokens.terms, training, progress, limits)
    most = limits.model_words if source == Source.MODEL else limits.vector_words
    own = read_stream(tokens.kept, tokens.terms, 1, most)
    _check_some(bool(own.words), 1)
    if source == Source.MODEL:
        return model_vectors(
            tokens, own, plan_for(Training(), len(own.ids), limits), progress, limits
        )
    words = _with_reference(own, tokens.recipe, training, limits, progress)
    return replace(words, foreign=not is_clinical(tokens))


def source_of(tokens: Tokens, training: Training) -> Source:
    """Unless told otherwise, a small text borrows from the built-in reports if it is like them."""
    if training.language_model and tokens.recipe.english:
        return Source.MODEL
    reference = training.reference
    if reference is None:
        counts = np.bincount(tokens.kept.ids)
        learnable = int(counts[counts >= ENOUGH_EXAMPLES].sum())
        reference = learnable < ENOUGH_TEXT and is_clinical(tokens)
    return Source.REPORTS if reference else Source.DOCUMENTS


def train_stream(
    stream: Stream, terms: Sequence[str], training: Training, progress: Progress, limits: Limits
) -> WordVectors:
    """From the stream alone. Terms that it does not use get no vector."""
    size = len(stream.ids)
    plan = plan_for(training, size, limits)
    text = read_stream(stream, terms, plan.min_count, plan.most_words)
    if len(text.words) < 3 and training.min_count is None:
        plan = replace(plan, min_count=1)
        text = read_stream(stream, terms, 1, plan.most_words)
    _check_some(bool(text.words), plan.min_count)
    if size >= ENOUGH_TEXT and not training.classic:
        # Reports are full of boilerplate, which takes time and teaches nothing new.
        text = text.without_repeats()
        plan = replace(plan_for(training, len(text.ids), limits), min_count=plan.min_count)
    return finish(trained(text, plan, progress), text, text.counts, text.counts > 0)


def _with_reference(
    own: TrainingText, recipe: Recipe, training: Training, limits: Limits, progress: Progress
) -> WordVectors:
    """Goes on training a private copy of the reference network, which takes a moment."""
    reference = reference_for(recipe, training, limits, part(progress, 0, 0.7))
    both = join(reference.text, own)
    own_counts = both.counts.copy()
    own_counts[: len(reference.text.words)] -= reference.text.counts
    # Some of the reports are read again beside the documents, or they would be forgotten.
    first_own = reference.text.sentence_count
    random = np.random.default_rng(training.seed)
    share = len(own.ids) / max(1, len(reference.text.ids))
    again = np.flatnonzero(random.random(first_own) < share)
    mixed = both.select(np.concatenate([again, np.arange(first_own, both.sentence_count)]))

    plan = plan_for(training, len(both.ids), limits)
    own_least = 1 if len(own.ids) < LITTLE_TEXT else 2
    plan = replace(plan, min_count=training.min_count or own_least)
    least = np.where(own_counts, plan.min_count, max(plan.min_count, _REFERENCE_MIN_COUNT))
    keep = both.counts >= least
    if not own_counts[keep].any() and training.min_count is None:
        keep |= own_counts > 0
    _check_some(bool(own_counts[keep].any()), plan.min_count)

    with turn(progress) if len(own.ids) >= LITTLE_TEXT else BRIEF_WORK:
        network = Network(both, plan)
        network.resume(reference.weights, mixed)
        network.learn(mixed, part(progress, 0.7, 1), _RESUMED_PACE)
    return finish(network, both, own_counts, keep)


def _check_some(found: bool, min_count: int) -> None:
    if not found and min_count > 1:
        raise UserError(f"None of your words occurs {min_count:,} times. Lower the minimum count.")
    if not found:
        raise UserError("There are no words to learn from. Add text, or use fewer stop words.")
