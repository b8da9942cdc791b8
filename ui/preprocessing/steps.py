"""One document through each step."""

import html
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import groupby
from typing import TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core.messages import counted
from core.recipes.optional_models import SPACY_MODEL
from core.recipes.recipe import Normaliser
from core.recipes.steps import REMOVED, Token, as_cut, document_tokens
from core.recipes.tagging import parts_of_speech
from core.recipes.terms import Drop
from core.recipes.tokens import Tokens

from ..state.desk import Desk
from .controls import install_hint

_MOST_DRAWN = 600

Item = TypeVar("Item")


class Steps:
    """Each method draws one step, so that a page can put the step's controls beside it."""

    def __init__(self, desk: Desk, row: int) -> None:
        self._desk, self._row = desk, row
        self._tokens: Tokens = desk.tokens()
        self._text = self._tokens.corpus.texts[row]
        self._pieces = desk.remember(
            "steps", (self._tokens, row), lambda: document_tokens(self._tokens, row)
        )
        self._cut = as_cut(self._tokens, self._pieces)
        self._kept = [token for token in self._cut if token.drop not in REMOVED]
        self._terms = [token.term for token in self._kept if token.term]

    def in_order(self) -> list[Callable[[], None]]:
        cutting = [self.sentences, self.tokens, self.parts_of_speech, self.stop_words]
        return [*cutting, self.normal_forms, self.negation, self.dictionary]

    def sentences(self) -> None:
        sentences = self._by_sentence(self._pieces)
        _heading("Sentences", counted(len(sentences), "sentence"))
        _chips(sentences, lambda tokens: _chip(self._text[tokens[0].start : tokens[-1].end]))

    def tokens(self) -> None:
        _heading("Tokens", _tally(token.word for token in self._cut))
        _chips(self._cut, lambda token: _chip(token.word))

    def parts_of_speech(self) -> None:
        if not SPACY_MODEL.is_installed():
            _heading("Parts of speech", "optional")
            install_hint(SPACY_MODEL, "To see nouns and verbs, and filter by them, install")
            return
        scanned, sentences = self._tokens.scan, self._tokens.sentence_offsets
        names = self._desk.remember(
            "parts of speech",
            (scanned, self._row),
            lambda: parts_of_speech(scanned, sentences, self._row, _MOST_DRAWN),
        )
        tagged = [
            (token, name)
            for token, name in zip(self._pieces, names, strict=False)
            if token.drop != Drop.PUNCTUATION
        ]
        whole = len(names) == len(self._pieces)
        _heading(
            "Parts of speech", "a model's best guess" + ", for the opening words" * (not whole)
        )
        _chips(
            tagged,
            lambda pair: _chip(
                pair[0].word, "dropped" * (pair[0].drop == Drop.PART_OF_SPEECH), pair[1]
            ),
        )

    def stop_words(self) -> None:
        def draw(token: Token) -> str:
            if token.drop is not None and token.drop in REMOVED:
                return _chip(token.word, "dropped", token.drop.reason)
            return _chip(self._cased(token))

        _heading("Stop words", "leaving " + _tally(map(self._cased, self._kept)))
        _chips(self._cut, draw)

    def normal_forms(self) -> None:
        def draw(token: Token) -> str:
            if token.drop == Drop.PHRASE:
                return _chip(token.word, "dropped", "joined")
            if token.normal_form in (None, self._cased(token)):
                return _chip(self._cased(token))
            return _chip(token.normal_form or "", "changed", token.word)

        stems = self._tokens.recipe.normaliser in (Normaliser.PORTER, Normaliser.SNOWBALL)
        forms = (
            token.normal_form or self._cased(token)
            for token in self._kept
            if token.drop != Drop.PHRASE
        )
        _heading("Stems" if stems else "Lemmas", _tally(forms))
        _chips(self._kept, draw)

    def negation(self) -> None:
        if not self._tokens.recipe.negation:
            _heading("Negation", "off")
            st.caption("Switch on **Mark negation** to see each trigger and what it negates.")
            return
        _heading("Negation", _tally(self._terms))
        negating = [
            tokens
            for tokens in self._by_sentence(self._pieces)
            if any(token.is_trigger for token in tokens)
        ]
        if not negating:
            st.caption("Nothing in this document is negated.")
            return
        lines = "".join(f"<p>{self._with_scopes(tokens)}</p>" for tokens in negating[:_MOST_DRAWN])
        key = '<span class="trigger">trigger</span> <span class="scope">what it negates</span>'
        st.html(f'<div class="negations">{lines}<small>Key: {key}</small></div>')

    def dictionary(self) -> None:
        counts = Counter(self._terms)
        _heading(
            "Dictionary",
            f"{_tally(self._terms)} · {len(self._tokens.terms):,} terms in the whole corpus",
        )
        _chips(sorted(counts), lambda term: _chip(term, "term", f"× {counts[term]}"))

    def words(self) -> list[str]:
        """The distinct words that reach the stemmer."""
        return list(
            dict.fromkeys(token.word.lower() for token in self._kept if token.word.isalpha())
        )

    def _cased(self, token: Token) -> str:
        return token.word.lower() if self._tokens.recipe.lowercase else token.word

    def _with_scopes(self, tokens: list[Token]) -> str:
        parts, done = [], tokens[0].start
        for kind, group in groupby(
            tokens, lambda token: "trigger" if token.is_trigger else "scope" * token.negated
        ):
            run = list(group)
            start, end = max(done, run[0].start), run[-1].end
            inside = html.escape(self._text[start:end])
            parts.append(f'{" " * (start > done)}<span class="{kind}">{inside}</span>')
            done = end
        return "".join(parts)

    @staticmethod
    def _by_sentence(tokens: list[Token]) -> list[list[Token]]:
        return [list(group) for _, group in groupby(tokens, lambda token: token.sentence)]


def step_row(desk: Desk, controls: Callable[[Desk], None] | None) -> DeltaGenerator:
    """A card with the controls on its right. Returns the place for the step itself."""
    card = st.container(border=True, gap="xsmall")
    if controls is None:
        return card
    step, beside = card.columns([7, 3], gap="medium")
    with beside, st.container(gap="xsmall"):
        controls(desk)
    return step


def _tally(words: Iterable[str]) -> str:
    counts = Counter(words)
    return f"{counted(counts.total(), 'token')}, {counted(len(counts), 'distinct term')}"


def _heading(title: str, tally: str) -> None:
    st.html(f'<h3 class="step">{title} <small>{tally}</small></h3>')


def _chip(text: str, kind: str = "", note: str = "") -> str:
    shown = html.escape(text[:400] + "…" * (len(text) > 400))
    word = f"<s>{shown}</s>" if kind == "dropped" else f"<span>{shown}</span>"
    return f'<li class="{kind}">{word}{note and f"<small>{html.escape(note[:40])}</small>"}</li>'


def _chips(items: list[Item], draw: Callable[[Item], str]) -> None:
    st.html(f'<ul class="chips">{"".join(map(draw, items[:_MOST_DRAWN]))}</ul>')
    if len(items) > _MOST_DRAWN:
        st.caption(
            f"The first {_MOST_DRAWN} of {len(items):,} are drawn. The counts cover them all."
        )
