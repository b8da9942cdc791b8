"""The word vectors of a desk, learnt once, with a progress bar."""

import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import replace

import streamlit as st

from core.errors import UserError
from core.job_queue import Progress
from core.messages import counted, listed_names
from core.vectors.options import Projection, Source, Training
from core.vectors.queries import Word, look_up, look_up_list
from core.vectors.training import source_of, train_vectors
from core.vectors.trust import SecondOpinion, caution, other_seed, second_opinion
from core.vectors.words import WordVectors

from ..state.cache import Cache, Result
from ..state.desk import Desk
from ..state.legacy import choice
from ..widgets import safe

_SECONDS_BETWEEN_UPDATES = 0.15


def vectors_of(desk: Desk) -> WordVectors:
    return derived(desk, "vectors", None, lambda: _train(desk, _training(desk), "Learning"))


def vectors_with_cautions(desk: Desk) -> WordVectors:
    # One container, so that what follows keeps its place whether or not a bar or a caution shows.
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
    """As `desk.remember`, for the vectors and what is made from them. All of it goes together."""
    source = desk.tokens(), _training(desk)
    shelf = desk.remember("vectors", source, Cache)
    return shelf.remember(step, inputs, compute)


def opinion_of(desk: Desk, words: WordVectors) -> SecondOpinion:
    training = replace(_training(desk), seed=other_seed(desk.settings.training))
    return derived(
        desk,
        "opinion",
        None,
        lambda: second_opinion(words, _train(desk, training, "Checking with another seed")),
    )


def reads_reference(desk: Desk) -> bool:
    return source_of(desk.tokens(), desk.settings.training) == Source.REPORTS


@contextmanager
def progress_bar(doing: str) -> Iterator[Progress]:
    """Streamlit raises from the bar when a setting changes, and so the old work is abandoned."""
    slot, last = st.empty(), time.monotonic()

    def show(share: float, step: str) -> None:
        nonlocal last
        if time.monotonic() - last > _SECONDS_BETWEEN_UPDATES:
            slot.progress(min(share, 1.0), f"{doing}. {step}")
            last = time.monotonic()

    try:
        yield show
    finally:
        slot.empty()


def ask_word(desk: Desk, words: WordVectors, name: str, label: str, default: str) -> Word | None:
    """A box for one word. What is wrong with it is said beneath."""
    typed = st.text_input(label, max_chars=100, **choice(desk, f"vectors-{name}", default))
    return find_word(desk, words, typed.strip() or default)


def find_word(desk: Desk, words: WordVectors, query: str) -> Word | None:
    try:
        word = look_up(words, desk.tokens(), query)
    except UserError as error:
        st.warning(safe.literal(str(error)))
        return None
    if word.row is None:
        st.caption("Not learnt from the text: FastText guessed this vector from the spelling.")
    return word


def ask_words(desk: Desk, words: WordVectors, name: str, label: str, most: int) -> list[str]:
    """A box for a list of words. Returns those that have a vector, if any."""
    typed = st.text_input(
        label,
        max_chars=4000,
        placeholder="liver, kidney, femur, tibia",
        **choice(desk, f"vectors-{name}", ""),
    )
    found, missing = derived(
        desk, f"list-{name}", typed, lambda: look_up_list(words, desk.tokens(), typed)
    )
    if missing:
        safe.caption(f"No vector for {listed_names(missing)}.")
    if len(found) > most:
        st.caption(f"Only the first {most} words are shown.")
    return found[:most]


def _training(desk: Desk) -> Training:
    """The same for all settings that give the same vectors."""
    return replace(
        desk.settings.training, projection=Projection.TSNE, reference=reads_reference(desk)
    )


def _train(desk: Desk, training: Training, doing: str) -> WordVectors:
    with progress_bar(doing) as progress:
        return train_vectors(
            desk.tokens(), training=training, progress=progress, limits=desk.limits
        )
