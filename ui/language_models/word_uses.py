"""One word in many sentences: a dot for each use, layer by layer."""

import html

import streamlit as st

from core.figures.word_uses import STAGES, WORD2VEC, stages_strip, uses_map
from core.language_models.network import LAYERS
from core.language_models.word_uses import (
    TYPED,
    Use,
    Uses,
    example_uses,
    gather_uses,
    read_uses,
    senses,
)
from core.messages import quoted

from ..state.controls import mirror
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets import safe
from ..widgets.charts import Point, chart, label_size
from ..widgets.maps import map_chart
from ..widgets.verdicts import verdict
from .download import model_or_offer
from .inputs import language_notice, short_text

WORD = Choice("context-word", "left")
STAGE = Choice("context-stage", LAYERS)
OWN_SENTENCE = Choice("context-sentence", "")
_USE = Choice("context-use", -1)


def context_view(desk: Desk, *, compact: bool = False) -> None:
    gain = "With the language model, each use of a word gets its own vector, and a dot on a map."
    if not model_or_offer(desk, gain):
        _without_model(desk)
        return
    with st.container(horizontal=True, vertical_alignment="top"):
        word = _pick_word(desk)
        typed = short_text(desk, "Add a sentence that has the word", OWN_SENTENCE)
    inputs = word, desk.corpus, typed
    found = desk.remember("found-uses", inputs, lambda: gather_uses(*inputs))
    if len(found) < 2:
        st.info(
            safe.literal(f"Two sentences with the one word {quoted(word)} are needed. Add one.")
        )
        return
    uses = desk.remember("uses", found, lambda: read_uses(found))
    desk.view.tie(_USE, found)
    stage = desk.view[STAGE]
    chosen = desk.view[_USE] % len(found) if _USE in desk.view or found[-1].group == TYPED else 0
    left, right = st.columns([3, 2])
    with right:
        _stages(desk, uses, stage)
        verdict(_finding(uses, word, stage))
        _sentences(uses, stage, chosen)
    with left:
        _map(desk, uses, stage, chosen)
    if typed and found[-1].group != TYPED:
        safe.caption(f"Your sentence is not on the map, because it lacks {quoted(word)}.")
    language_notice(desk)
    if not compact:
        st.caption(
            "Each dot is one use of the word: 384 numbers, flattened by PCA. So trust the cosines "
            "over the picture. The built-in sentences and their senses are model-written."
        )


def _pick_word(desk: Desk) -> str:
    def store(word: str | None) -> None:
        desk.view[WORD] = " ".join((word or "").lower().split())[:60] or WORD.default

    word = desk.view[WORD]
    options = list(dict.fromkeys([*senses(), word]))
    mirrored = mirror(desk.key(WORD.name), word, store)
    st.selectbox("Choose or type a word", options, accept_new_options=True, width=200, **mirrored)
    return word


def _stages(desk: Desk, uses: Uses, stage: int) -> None:
    def clicked(point: Point) -> None:
        desk.view[STAGE] = list(STAGES)[round(point["x"])]

    figure = desk.remember("stages-strip", uses, lambda: stages_strip(uses))
    with st.container(gap="xxsmall"):
        st.caption("Choose a layer")
        mark = list(STAGES).index(stage)
        chart(figure, desk.key("context-stages"), "The uses at every layer", clicked, mark=mark)


def _map(desk: Desk, uses: Uses, stage: int, chosen: int) -> None:
    def clicked(use: int) -> None:
        if stage != WORD2VEC:
            desk.view[_USE] = use

    inputs = uses, stage, label_size()
    figure = desk.remember("uses-map", inputs, lambda: uses_map(*inputs))
    mark = None if stage == WORD2VEC else chosen
    map_chart(figure, desk.key("context-map"), "Uses of one word", clicked, zoom=False, mark=mark)


def _finding(uses: Uses, word: str, stage: int) -> str:
    if stage == WORD2VEC:
        return "Word2Vec has <b>one vector</b> for a word, whatever the sentence."
    if stage == 0:
        alike = f"<b>{uses.mean_cosine(0):.2f}</b>"
        return f"Going in, the uses differ only by their place in the sentence: cosine {alike}."
    if word not in senses():
        return f"After layer {stage}, the mean cosine is <b>{uses.mean_cosine(stage):.2f}</b>."
    within, between = uses.within_and_between(stage, list(senses()[word]))
    return (
        f"After layer {stage}, the mean cosine is <b>{within:.2f}</b> within a sense, and "
        f"<b>{between:.2f}</b> between senses."
    )


def _sentences(uses: Uses, stage: int, chosen: int) -> None:
    passages = _passage(uses.uses[chosen], "The chosen dot")
    if stage != WORD2VEC:
        nearest = uses.nearest(stage, chosen)
        cosine = uses.cosines[stage, chosen, nearest]
        passages += _passage(uses.uses[nearest], f"Its nearest, at a cosine of {cosine:.2f}")
    st.html(f'<div class="uses">{passages}</div>')


def _passage(use: Use, heading: str) -> str:
    text = safe.highlighted(use.sentence, [(len(use.before), len(use.before + use.word))], 240)
    return f'<p class="passage"><small>{html.escape(heading)}</small>{text}</p>'


def _without_model(desk: Desk) -> None:
    verdict("Word2Vec has <b>one vector</b> for “left”, so it cannot tell these apart.")
    firsts = {use.group: use for use in reversed(example_uses(WORD.default))}
    passages = "".join(_passage(use, sense) for sense, use in reversed(firsts.items()))
    st.html(f'<div class="uses">{passages}</div>')
