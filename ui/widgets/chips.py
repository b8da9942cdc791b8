"""Words as a row of chips, in HTML. chips.css has the kinds."""

import html
from collections.abc import Iterable

_LONGEST, _LONGEST_NOTE = 400, 40


def chip(text: str, kind: str = "", note: str = "") -> str:
    shown = html.escape(text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…")
    word = f"<s>{shown}</s>" if kind == "dropped" else f"<span>{shown}</span>"
    below = f"<small>{html.escape(note[:_LONGEST_NOTE])}</small>" if note else ""
    return f'<li class="{kind}">{word}{below}</li>'


def chip_row(chips: Iterable[str]) -> str:
    return f'<ul class="chips">{"".join(chips)}</ul>'
