"""The map of words, beside the chosen word's neighbours."""

import streamlit as st

from core.export.vectors import coordinates_export
from core.figures.vectors import map_figure
from core.vectors.maps import MOST_MAPPED, WordMap, map_words, most_distinctive, words_to_map
from core.vectors.options import PROJECTION_NAMES, Projection, Source
from core.vectors.queries import Word, company, neighbours, search_rule
from core.vectors.trust import caution, verdict
from core.vectors.words import WordVectors

from ..state.controls import button, setting
from ..state.desk import Desk
from ..state.view import Choice
from ..state.visitors import presenting
from ..widgets.charts import label_size
from ..widgets.downloads import offer
from ..widgets.maps import map_chart, map_height
from .asking import ask_word, ask_words, typed_words
from .neighbours import WORD, neighbour_table, sentences, survivors
from .pretrained import neighbours_from_file
from .trained import derived, opinion_of, settled_training, vectors_of, vectors_with_cautions

_LISTED = typed_words("mapped")
_ADDED = typed_words("added")
"""The last word that was asked for from off the map."""
_CHECKED = Choice("vectors-checked", False, about_documents=True)
_PRESENTED_WORDS = 60


def word_map(desk: Desk) -> None:
    """For a lesson: it stands alone, and has no choice of words or projection."""
    vectors_with_cautions(desk)
    map_view(desk, options=False)


def map_view(desk: Desk, *, options: bool = True) -> None:
    words = vectors_of(desk)
    picture, panel = st.columns([3, 1] if options else [5, 2], gap="medium")
    with picture:
        drawing, notes = st.container(gap=None), st.container(gap="xsmall")
        listed = _map_options(desk) if options else []
        terms = listed or usual_words(desk)
        usual = most_distinctive(words, terms)
        if options:
            neighbours_from_file(desk, usual)
    with panel, st.container(gap="xsmall"):
        word = ask_word(desk, WORD, "Click a word, or type one", usual)
        close = neighbours(words, word) if word else []
        if word:
            neighbour_table(words, word, close)
            steadiness = st.empty()
            sentences(desk, words, word.term)

    shown = _map(desk, words, listed or _with_searched(desk, words, terms, word))
    offer(lambda: [coordinates_export(words, shown)])
    with drawing:
        _draw(desk, words, shown, word.term if word else "", [each.term for each in close])
    with notes:
        trust = st.container()
        st.caption(f"{_reading(shown)} {search_rule(words)}")
    # Last, so that the map does not wait for it.
    with trust:
        if _check_wanted(desk, words):
            opinion = opinion_of(desk)
            st.markdown(derived(desk, "verdict", shown, lambda: verdict(opinion, shown)))
            if word:
                steadiness.caption(survivors(opinion, word))


def usual_words(desk: Desk) -> list[str]:
    fewer = [_PRESENTED_WORDS] * presenting()
    return derived(desk, "usual", presenting(), lambda: words_to_map(vectors_of(desk), *fewer))


def _map_options(desk: Desk) -> list[str]:
    with st.container(horizontal=True):
        st.segmented_control(
            "Flatten by",
            list(Projection),
            format_func=PROJECTION_NAMES.__getitem__,
            required=True,
            **setting(desk, "training.projection"),
        )
        with st.container():
            return ask_words(desk, _LISTED, "Map your own list of words", MOST_MAPPED)


def _with_searched(
    desk: Desk, words: WordVectors, terms: list[str], word: Word | None
) -> list[str]:
    """A word from off the map joins it with its neighbours, and stays while others are clicked."""
    if word and word.row is not None and word.term not in terms + company(words, desk.view[_ADDED]):
        desk.view[_ADDED] = word.term
    return list(dict.fromkeys(company(words, desk.view[_ADDED]) + terms))


def _map(desk: Desk, words: WordVectors, terms: list[str]) -> WordMap:
    projection = desk.settings.training.projection
    return derived(desk, "map", (projection, *terms), lambda: map_words(words, terms, projection))


def _draw(desk: Desk, words: WordVectors, shown: WordMap, term: str, close: list[str]) -> None:
    font = label_size() + 2 * (len(shown.terms) < 90)
    figure = derived(
        desk, "figure", (shown, font), lambda: map_figure(words, shown, font, map_height())
    )
    places = {name: at for at, name in enumerate(shown.terms)}
    map_chart(
        figure,
        desk.key("word-map"),
        "Word map",
        lambda dot: desk.view.__setitem__(WORD, shown.terms[dot]),
        mark=places.get(term),
        linked=[places[other] for other in close if other in places],
    )


def _reading(shown: WordMap) -> str:
    marks = "Colours are clusters, and larger dots are commoner words."
    if shown.variance is None:
        return f"{marks} t-SNE, spread out for the labels: only closeness means anything."
    across, up = shown.variance
    return f"{marks} PCA: the two axes explain {across:.0%} and {up:.0%} of the variance."


def _check_wanted(desk: Desk, words: WordVectors) -> bool:
    def ask() -> None:
        desk.view[_CHECKED] = True

    # Agreement between seeds would only lend a false comfort to a map that is noise.
    if words.source == Source.MODEL or caution(words):
        return False
    desk.view.tie(_CHECKED, (desk.settings.recipe, settled_training(desk)))
    if words.own_counts.sum() <= desk.limits.words_learnt_twice:
        ask()
    if not desk.view[_CHECKED]:
        about = "Learns the words again, to see which neighbours were luck."
        button("Check with another seed", ask, desk.key("check-seed"), help=about)
    return desk.view[_CHECKED]
