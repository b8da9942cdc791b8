"""The words that one word draws on, in one head, with one weight worked out."""

import html

import streamlit as st

from core.figures.attention import attention_arcs, attention_heatmap, heads_heatmap
from core.language_models.attention import HEAD_SIZE, Attention, Link, attention_in
from core.language_models.network import HEADS, LAYERS

from ..state.controls import choice, mirror
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets.charts import Point, chart, label_size
from ..widgets.verdicts import strong, verdict
from .download import model_or_offer
from .inputs import language_notice, pick_sentence

HEAD = Choice[tuple[int, int] | None]("attention-head", None)
"""A layer and a head, counted from 0. None means the most striking."""
WORD = Choice[int | None]("attention-word", None)
_OTHER = Choice[int | None]("attention-other", None)
_ARCS, _HEATMAP = "Arcs", "Heatmap"
_PICTURE = Choice("picture", _ARCS, linked=True)
_NO_EXPLANATION = (
    "A head makes a query and a key from each piece's vector, and weighs how well they match. "
    f"**Attention is not an explanation:** this is one of {LAYERS * HEADS} heads, and a large "
    "weight does not show that a word decided anything."
)


def attention_view(desk: Desk, *, compact: bool = False) -> None:
    gain = "With the language model, you can see which words of your sentence draw on which."
    if not model_or_offer(desk, gain):
        st.markdown(
            "In each layer of a transformer, every word scores all the words of its sentence. The "
            "scores become weights that add up to 100%, and the word takes in that mix of the "
            "others. That is attention: it is how “left” comes to differ beside “lung”."
        )
        return
    sentence = pick_sentence(desk)
    found = desk.remember("attention", sentence, lambda: attention_in(sentence))
    link = _chosen_link(desk, found, sentence)
    left, right = st.columns([6, 5])
    with right:
        picture = _controls(desk, found, link)
        _working(found, link)
        st.caption(_NO_EXPLANATION)
        if not compact:
            _every_head(desk, found, link)
    with left:
        _draw(desk, found, link, picture)
    if not found.is_whole:
        st.caption(f"**A slice:** only the first {len(found.words) - 2} words were read.")
    language_notice(desk)


def _chosen_link(desk: Desk, found: Attention, sentence: str) -> Link:
    desk.view.tie(WORD, sentence)
    desk.view.tie(_OTHER, sentence)
    usual = found.striking()
    layer, head = desk.view[HEAD] or (usual.layer, usual.head)
    # A click on the last sentence's chart may arrive after the next sentence.
    word, other, places = desk.view[WORD], desk.view[_OTHER], range(len(found.words))
    word = word if word is not None and word in places else usual.word
    other = other if other is not None and other in places else found.strongest(layer, head, word)
    return Link(layer, head, word, other)


def _choose_word(desk: Desk, word: int, other: int | None = None) -> None:
    desk.view[WORD], desk.view[_OTHER] = word, other


def _controls(desk: Desk, found: Attention, link: Link) -> str:
    def pick(label: str, side: int, count: int) -> None:
        def store(number: int) -> None:
            layer, head = desk.view[HEAD] or (link.layer, link.head)
            desk.view[HEAD] = (layer, number - 1) if side else (number - 1, head)

        shown = mirror(desk.key(f"attention-{label}"), (link.layer, link.head)[side] + 1, store)
        st.selectbox(label, range(1, count + 1), width=76, **shown)

    names = [f"{at}. {word}" for at, word in enumerate(found.words)]
    word = mirror(
        desk.key(WORD.name),
        names[link.word],
        lambda name: _choose_word(desk, names.index(name)),
        names,
    )
    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        st.selectbox("Word", names, **word)
        pick("Layer", 0, LAYERS)
        pick("Head", 1, HEADS)
        picture = st.segmented_control(
            "Picture",
            [_ARCS, _HEATMAP],
            required=True,
            label_visibility="collapsed",
            **choice(desk, _PICTURE, [_ARCS, _HEATMAP]),
        )
    return picture or _ARCS


def _draw(desk: Desk, found: Attention, link: Link, picture: str) -> None:
    def on_arcs(point: Point) -> None:
        row = round(point["y"])
        _choose_word(desk, *((link.word, row) if point["x"] else (row,)))

    def on_heatmap(point: Point) -> None:
        _choose_word(desk, round(point["y"]), round(point["x"]))

    weights, font = found.weights[link.layer, link.head], label_size()
    if picture == _ARCS:
        figure = attention_arcs(found.words, weights[link.word], link.word, link.other, font)
        chart(figure, desk.key("attention-arcs"), "Attention from one word", on_arcs)
    else:
        figure, mark = attention_heatmap(found.words, weights, font), (link.word, link.other)
        chart(figure, desk.key("attention-table"), "Attention in one head", on_heatmap, mark=mark)


def _working(found: Attention, link: Link) -> None:
    word, other = found.words[link.word], found.words[link.other]
    weight, work = found.weights[link.layer, link.head, link.word, link.other], found.working(link)
    verdict(f"{strong(word)} draws <mark>{weight:.0%}</mark> on {strong(other)}.")
    steps = {
        f"query of “{work.piece}” · key of “{work.other}”": f"{work.product:.2f}",
        f"÷ √{HEAD_SIZE}, for their {HEAD_SIZE} numbers": f"{work.score:.2f}",
        "e to that power": f"{work.power:.4g}",
        f"÷ {work.total:.4g}, the sum for all pieces": f"{work.weight:.1%}",
    }
    if (pairs := found.pieces_in(link.word) * found.pieces_in(link.other)) > 1:
        steps[f"combined over the words' {pairs} pairs of pieces"] = f"{weight:.1%}"
    rows = "".join(f"<tr><th>{html.escape(a)}</th><td>{b}</td></tr>" for a, b in steps.items())
    st.html(f'<table class="softmax">{rows}</table>')


def _every_head(desk: Desk, found: Attention, link: Link) -> None:
    def clicked(point: Point) -> None:
        desk.view[HEAD] = round(point["y"]), round(point["x"])
        _choose_word(desk, link.word, link.other)

    fold = st.expander("These two words in every head", key=desk.key("heads"), on_change="rerun")
    if fold.open:
        with fold:
            figure = heads_heatmap(found.weights[:, :, link.word, link.other], label_size())
            mark = link.layer, link.head
            chart(figure, desk.key("attention-heads"), "One link in every head", clicked, mark=mark)
