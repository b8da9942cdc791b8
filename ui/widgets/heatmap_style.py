"""What only the browser can decide about a heatmap, since only it knows the width."""

import plotly.graph_objects as go

_SMALLEST_FONT = 9


def heatmap_style(figure: go.Figure, key: str, mark: tuple[int, int] | None) -> str:
    """Shrinks labels and values to fit, hides values that cannot, and outlines the cell `mark`.

    The outline lies over the figure: changing the figure would redraw it at every click.
    """
    fit, margin, chart = figure.layout.meta, figure.layout.margin, f".st-key-{key}"
    sides = margin.l + margin.r
    cell = f"(100cqw - {sides}px) / {fit['columns']}"
    narrowest = sides + fit["columns"] * fit["value_ems"] * _SMALLEST_FONT
    rules = f"""{chart} {{ container-type: inline-size; }}
    {chart} .heatmap-label text {{
        font-size: min({fit["font"] - 1}px, {cell} / {fit["value_ems"]}) !important; }}
    {chart} .xtick text {{
        font-size: min({fit["font"]}px, {cell} / {fit["label_ems"]}) !important; }}
    @container (max-width: {narrowest:.0f}px) {{ {chart} .heatmap-label {{ display: none; }} }}"""
    if mark:
        row, column = mark
        rules += f"""{chart}::after {{
        content: ""; position: absolute; pointer-events: none; outline: 3px solid #E69F00;
        left: calc({margin.l}px + {cell} * {column}); width: calc({cell});
        top: {margin.t + row * fit["row_height"]}px; height: {fit["row_height"]}px; }}
        {chart}:has(.hovertext)::after {{ outline-color: #E69F0066; }}"""
    return f"<style>{rules}</style>"
