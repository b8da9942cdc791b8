"""The word vectors of a desk, learnt once, and what is made from them."""

from collections.abc import Callable, Hashable
from dataclasses import replace

import streamlit as st

from core.language_models.files import model_is_here
from core.messages import counted
from core.vectors.options import Projection, Source, Training
from core.vectors.training import source_of, train_vectors
from core.vectors.trust import SecondOpinion, caution, other_seed, second_opinion
from core.vectors.words import WordVectors

from ..state.cache import Cache, Result
from ..state.desk import Desk
from ..widgets.progress import worked_out


def vectors_of(desk: Desk) -> WordVectors:
    tokens, training, limits = desk.tokens(), settled_training(desk), desk.limits
    return worked_out(
        desk,
        "vectors",
        (tokens, training),
        "Learning",
        lambda progress: train_vectors(tokens, training=training, progress=progress, limits=limits),
    )


def vectors_with_cautions(desk: Desk) -> WordVectors:
    # One container, so that what follows keeps its place whether or not a caution shows.
    with st.container(key=desk.key("vector-notices")):
        words = vectors_of(desk)
        if warning := caution(words):
            st.warning(warning, icon=":material/warning:")
        if words.plan.reduced:
            st.info(
                f"On this shared server, training is held to {words.plan.dimensions} dimensions "
                f"and {counted(words.plan.epochs, 'epoch')}. Your own computer has no such limit."
            )
    return words


def derived(desk: Desk, step: str, inputs: Hashable, compute: Callable[[], Result]) -> Result:
    """As `desk.remember`, for what is made from the vectors. All of it goes when they change."""
    return desk.remember("from-vectors", vectors_of(desk), Cache).remember(step, inputs, compute)


def opinion_of(desk: Desk) -> SecondOpinion:
    words, tokens, limits = vectors_of(desk), desk.tokens(), desk.limits
    training = replace(settled_training(desk), seed=other_seed(desk.settings.training))
    return worked_out(
        desk,
        "second-opinion",
        words,
        "Checking with another seed",
        lambda progress: second_opinion(
            words, train_vectors(tokens, training=training, progress=progress, limits=limits)
        ),
    )


def source_in_use(desk: Desk) -> Source:
    """Until the language model is here, it is what would be used without it."""
    tokens, training = desk.tokens(), desk.settings.training
    training = replace(training, language_model=training.language_model and model_is_here())
    return desk.remember("vector-source", (tokens, training), lambda: source_of(tokens, training))


def settled_training(desk: Desk) -> Training:
    """The same for all settings that give the same vectors."""
    source = source_in_use(desk)
    return replace(
        desk.settings.training,
        projection=Projection.TSNE,
        reference=source == Source.REPORTS,
        language_model=source == Source.MODEL,
    )
