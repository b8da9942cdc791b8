"""Users' text on the page, as text. Labels, captions and alerts are Markdown: use `literal`."""

import html
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import streamlit as st

_HARMLESS = re.compile(
    r"""[("“]* (?: [^\W_]+(?:(?:['’/,;_-]|\(+)[^\W_]+)* | -?\d[\d,]*\.\d+ ) [%)"”.,;:!?…]*
      | [=×·/…–+]""",
    re.VERBOSE,
).fullmatch
_LIST_MARK = re.compile(r"^(?:\d+[.)]|\+)(?= |$)")
_LONGEST_PASSAGE = 3000


def literal(text: str) -> str:
    """Markdown that shows as `text`: any word that could be markup goes in a code span."""
    words = " ".join(word if _HARMLESS(word) else _code(word) for word in text.split())
    return _LIST_MARK.sub(lambda mark: _code(mark[0]), words)


def caption(text: str) -> None:
    st.caption(literal(text))


def highlighted(text: str, spans: Iterable[tuple[int, int]] = (), around: int | None = None) -> str:
    """HTML with the spans marked. A long text is cut to `around` characters about the first."""
    spans = list(spans)
    around = around or _LONGEST_PASSAGE
    first = max(0, min(spans[0][0] - around // 3, len(text) - around)) if spans else 0
    last, done = first + around, first
    parts = ["…" * (first > 0)]
    for start, end in spans:
        if done < end <= last:
            start = max(start, done)
            parts += [html.escape(text[done:start]), f"<mark>{html.escape(text[start:end])}</mark>"]
            done = end
    return "".join([*parts, html.escape(text[done:last]), "…" * (last < len(text))])


def passage(text: str, spans: Iterable[tuple[int, int]] = (), around: int | None = None) -> None:
    """A document, or part of one."""
    body = highlighted(text, spans, around) if text.strip() else "<i>This document is empty.</i>"
    st.html(f'<div class="passage" tabindex="0">{body}</div>')


@contextmanager
def unquoted_failures() -> Iterator[None]:
    """Streamlit logs an exception's message, which may quote the visitor's text. Keep the rest."""
    try:
        yield
    except Exception as error:
        raise RuntimeError(type(error).__name__).with_traceback(error.__traceback__) from None


def _code(word: str) -> str:
    fence = "`" * (1 + max(map(len, re.findall("`+", word)), default=0))
    # Streamlit rewrites this icon prefix even inside a code span.
    word = word.replace(":material/", ":\u200bmaterial/")
    return f"{fence} {word} {fence}"
