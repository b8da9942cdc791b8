"""Words as rows of pieces, in HTML."""

import html
from collections.abc import Iterable

import streamlit as st


def chip(text: str, under: object = "", kind: str = "") -> str:
    below = f"<small>{html.escape(str(under))}</small>" if under else ""
    return f'<span class="piece {kind}">{html.escape(text)}{below}</span>'


def show_words(words: Iterable[Iterable[str]]) -> None:
    """Each word is its chips."""
    items = "".join(f"<li>{''.join(chips)}</li>" for chips in words)
    st.html(f'<ul class="in-pieces">{items}</ul>')
