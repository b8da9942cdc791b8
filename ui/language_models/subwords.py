"""A sentence as the model's pieces, beside our tokens, and the words that shatter most."""

import streamlit as st

from core.language_models.pieces import CONTINUES, UNKNOWN
from core.language_models.subwords import Pieces, between_spaces, cut_up, shattering
from core.messages import counted
from core.recipes.steps import Token
from core.recipes.terms import Drop

from ..state.desk import Desk
from ..widgets.verdicts import verdict
from .download import model_or_offer
from .inputs import language_notice, pick_sentence, sample, sample_notice
from .merges import merges_view
from .piece_chips import chip, show_words

_WORST = 6


def subwords_view(desk: Desk, *, compact: bool = False) -> None:
    gain = "With the language model, you can see how it cuts up your own sentences."
    if not model_or_offer(desk, gain):
        merges_view(desk)
        return
    stretches = between_spaces(pick_sentence(desk), desk.settings.recipe)
    pieces = [cut_up(written) for written, _ in stretches]
    terms = sum(bool(token.term) for _, tokens in stretches for token in tokens)
    verdict(
        f"Our recipe keeps <b>{counted(terms, 'term')}</b>. The model reads "
        f"<b>{counted(sum(len(each.ids) for each in pieces), 'piece')}</b>, each as its id."
    )
    columns = "".join(
        f"<li><div>{_ours(tokens)}</div><div>{''.join(_chips(each))}</div></li>"
        for (_, tokens), each in zip(stretches, pieces, strict=True)
    )
    heads = '<li class="heads"><div>Ours</div><div>Model</div></li>'
    st.html(f'<ul class="lined-up">{heads}{columns}</ul>')
    st.caption(
        "It knows 30,522 pieces, and spells any other word from them; `##` continues a word. It "
        "drops no stop words and cuts no endings off."
    )
    language_notice(desk)
    if not compact:
        _shattered(desk)


def _shattered(desk: Desk) -> None:
    some = sample(desk)
    found = desk.remember("shattering", some, lambda: shattering(some.word_counts, _WORST))
    st.subheader("The words that shatter most", anchor=False)
    st.markdown(
        f"Of {counted(found.words, 'different word')} in the documents, the model knows "
        f"{found.whole:,} whole. Its pieces were learnt from books and Wikipedia, not from reports."
    )
    show_words(map(_chips, found.worst))
    sample_notice(desk)


def _ours(tokens: list[Token]) -> str:
    return "".join(
        chip(token.term, kind="term") if token.term else chip(token.word, kind="dropped")
        for token in tokens
        if token.drop != Drop.PUNCTUATION
    )


def _chips(pieces: Pieces) -> list[str]:
    is_broken = any(name.startswith(CONTINUES) for name in pieces.names)
    return [
        chip(name, id, "broken" if id == UNKNOWN or (is_broken and name[-1].isalnum()) else "")
        for name, id in zip(pieces.names, pieces.ids, strict=True)
    ]
