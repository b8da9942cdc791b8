"""One document through each step."""

import html
from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter

import streamlit as st

from core.messages import counted
from core.recipes.recipe import Normaliser, english_only
from core.recipes.steps import REMOVED, Stretch, Token, as_cut, document_tokens, qualified_sentences
from core.recipes.tagging import parts_of_speech
from core.recipes.terms import Drop
from core.recipes.tokens import Tokens
from core.text.assertions import Status

from ..state.controls import choice
from ..state.desk import Desk
from ..state.view import Choice
from ..widgets.chips import chip, chip_row

_MOST_FOLLOWED = 800
_TAGGED = Choice("parts-of-speech", default=False)
_KEY = {None: "cue"} | {status: status.label for status in Status if status != Status.PRESENT}


class Steps:
    """Each method draws one step, so that a page can put the step's controls beside it."""

    def __init__(self, desk: Desk, row: int) -> None:
        self._desk, self._row = desk, row
        self._tokens: Tokens = desk.tokens()
        self._text = self._tokens.corpus.texts[row]
        inputs = self._tokens, row, _MOST_FOLLOWED
        self._pieces = desk.remember("steps", inputs, lambda: document_tokens(*inputs))
        self._cut = as_cut(self._tokens, self._pieces)
        self._kept = [token for token in self._cut if token.drop not in REMOVED]
        self._terms = [token.term for token in self._kept if token.term]

    def sentences(self) -> None:
        sentences = [list(group) for _, group in groupby(self._pieces, attrgetter("sentence"))]
        _heading("Sentences", counted(len(sentences), "sentence"))
        _chips(chip(self._text[tokens[0].start : tokens[-1].end]) for tokens in sentences)
        if len(self._pieces) == _MOST_FOLLOWED:
            st.caption(
                f"This document is long, so the steps follow its first {_MOST_FOLLOWED:,} words "
                "and marks. The matrices count all of it."
            )

    def tokens(self) -> None:
        _heading("Tokens", _tally(token.word for token in self._cut))
        _chips(chip(token.word) for token in self._cut)

    def parts_of_speech(self) -> None:
        _heading("Parts of speech", "a model's best guess")
        # The model takes a second, and about 90 MB of a shared host's memory.
        if not self._tokens.recipe.parts_of_speech:
            usual = not self._desk.limits.shared
            if not st.toggle("Show them", **choice(self._desk, _TAGGED, usual=usual)):
                return
        text, positions = self._tokens.text, [token.position for token in self._pieces]
        names = self._desk.remember(
            "parts of speech",
            (text, self._row),
            lambda: parts_of_speech(text.scan, text.sentences.offsets, positions),
        )
        _chips(
            chip(token.word, "dropped" * (token.drop == Drop.PART_OF_SPEECH), name)
            for token, name in zip(self._pieces, names, strict=True)
            if token.drop != Drop.PUNCTUATION
        )

    def stop_words(self) -> None:
        def draw(token: Token) -> str:
            if token.drop is not None and token.drop in REMOVED:
                return chip(token.word, "dropped", token.drop.reason)
            return chip(self._cased(token))

        _heading("Stop words", "leaving " + _tally(map(self._cased, self._kept)))
        _chips(map(draw, self._cut))

    def normal_forms(self) -> None:
        def draw(token: Token) -> str:
            if token.drop == Drop.PHRASE:
                return chip(token.word, "dropped", "joined")
            if token.normal_form in (None, self._cased(token)):
                return chip(self._cased(token))
            return chip(token.normal_form or "", "changed", token.word)

        stems = self._tokens.recipe.normalising in (Normaliser.PORTER, Normaliser.SNOWBALL)
        forms = (
            token.normal_form or self._cased(token)
            for token in self._kept
            if token.drop != Drop.PHRASE
        )
        _heading("Stems" if stems else "Lemmas", _tally(forms))
        _chips(map(draw, self._kept))

    def negation(self) -> None:
        recipe = self._tokens.recipe
        _heading("Negation and doubt", _tally(self._terms) if recipe.negation else "not marked")
        if not recipe.english:
            st.caption(english_only("Finding negation", recipe))
            return
        inputs = self._tokens, self._row, _MOST_FOLLOWED
        sentences = self._desk.remember("assertions", inputs, lambda: qualified_sentences(*inputs))
        if not sentences:
            st.caption("Nothing here is denied or doubted.")
            return
        lines = "".join(f"<p>{''.join(map(_marked, parts))}</p>" for parts in sentences)
        statuses = {part.status for parts in sentences for part in parts}
        key = " ".join(
            _marked(Stretch(name, kind)) for kind, name in _KEY.items() if kind in statuses
        )
        st.html(f'<div class="assertions">{lines}<small>Key: {key}</small></div>')
        st.caption(
            "Each absent word is its own term, such as `no_effusion`. Other words stay as they are."
            if recipe.negation
            else "The terms ignore this. Switch on **Mark negation** to count absent words apart."
        )

    def dictionary(self) -> None:
        counts = Counter(self._terms)
        _heading(
            "Dictionary",
            f"{_tally(self._terms)} · {len(self._tokens.terms):,} terms in the whole corpus",
        )
        _chips(chip(term, "term", f"× {counts[term]}") for term in sorted(counts))

    def words(self) -> list[str]:
        """The distinct words that reach the stemmer."""
        return list(
            dict.fromkeys(token.word.lower() for token in self._kept if token.word.isalpha())
        )

    def _cased(self, token: Token) -> str:
        return token.word.lower() if self._tokens.recipe.lowercase else token.word


def _marked(stretch: Stretch) -> str:
    kind = "trigger" if stretch.status is None else stretch.status.label.replace(" ", "-")
    space = " " * stretch.text[:1].isspace()
    return f'{space}<span class="{kind}">{html.escape(stretch.text.strip()[:2000])}</span>'


def _tally(words: Iterable[str]) -> str:
    counts = Counter(words)
    return f"{counted(counts.total(), 'token')}, {counted(len(counts), 'distinct term')}"


def _heading(title: str, tally: str) -> None:
    st.html(f'<h3 class="step">{title} <small>{tally}</small></h3>')


def _chips(chips: Iterable[str]) -> None:
    st.html(chip_row(chips))
