"""A view's result in one sentence, which a screen reader says when it changes."""

import html

import streamlit as st


def verdict(markup: str) -> None:
    """Users' text in `markup` must be escaped, as `strong` does."""
    st.html(f'<p class="verdict" aria-live="polite">{markup}</p>')


def strong(text: str) -> str:
    return f"<b>{html.escape(text)}</b>"
