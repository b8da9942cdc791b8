"""The likeliest next words as bars."""

import plotly.graph_objects as go

from ..language_models.next_word import Guesses
from .bars import term_bars
from .style import LABEL_SIZE, plain


def guess_bars(guesses: Guesses, most: int, font: int = LABEL_SIZE) -> go.Figure:
    """A click reports the word's place as its y."""
    bars = list(zip(guesses.words[:most], guesses.chances[:most].tolist(), strict=True))
    figure = term_bars(bars, "", font + 1)
    figure.update_xaxes(visible=False)
    figure.update_layout(margin={"b": 4}, height=len(bars) * (font + 16) + 8)
    return figure.update_traces(
        text=[f"{chance:.1%}" for _, chance in bars],
        hovertext=[
            f"{plain(word, 60)}<br>counted {count:,}"
            for (word, _), count in zip(bars, guesses.counts.tolist(), strict=False)
        ],
    )
