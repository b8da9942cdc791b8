"""One HTML file with the interactive figures, the settings and the method. It opens offline."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from html import escape
from typing import Any

import plotly.graph_objects as go

from ..figures.style import for_export
from ..settings import Settings
from .methods import library_versions

_POLICY = (
    "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; style-src 'unsafe-inline'; "
    "img-src data: blob:"
)
_STYLE = """
body { font: 16px/1.5 Helvetica, Arial, sans-serif; color: #1b2430; max-width: 70rem;
       margin: 2rem auto; padding: 0 1rem; }
p { max-width: 46rem; overflow-wrap: anywhere; }
h3 { margin-bottom: 0; font-size: 1rem; }
.grid { display: grid; gap: 1rem 2rem; align-items: start;
        grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); }
.grid > * { min-width: 0; }
table { border-collapse: collapse; }
th, td { padding: 0.15rem 1.5rem 0.15rem 0; border-bottom: 1px solid #e1e6ed; text-align: left;
         overflow-wrap: anywhere; }
th { font-weight: normal; color: #566273; }
"""
_CONFIG = {
    "displaylogo": False,
    "responsive": True,
    "modeBarButtons": [["toImage", "resetScale2d"]],
}


@dataclass(frozen=True)
class Part:
    title: str
    note: str
    figures: Mapping[str, go.Figure]


def report(method: str, parts: list[Part], settings: Settings) -> str:
    from plotly.offline import get_plotlyjs

    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Text Lightbox report</title><style>{_STYLE}</style>
<script>{get_plotlyjs()}</script></head>
<body><h1>Text Lightbox report</h1>
<h2>Methods</h2><p>{escape(method)}</p>
{"".join(map(_part, parts))}
<div class="grid">
<section><h2>Settings</h2>{_table(_flat(asdict(settings)))}</section>
<section><h2>Library versions</h2>{_table(library_versions())}</section>
</div></body></html>
"""


def _part(part: Part) -> str:
    figures = "".join(
        f"<div><h3>{escape(title)}</h3>"
        + for_export(figure).to_html(config=_CONFIG, include_plotlyjs=False, full_html=False)
        + "</div>"
        for title, figure in part.figures.items()
    )
    return (
        f'<h2>{escape(part.title)}</h2><p>{escape(part.note)}</p><div class="grid">{figures}</div>'
    )


def _table(rows: Mapping[str, str]) -> str:
    cells = (
        f"<tr><th>{escape(name)}</th><td>{escape(text)}</td></tr>" for name, text in rows.items()
    )
    return f"<table>{''.join(cells)}</table>"


def _flat(values: dict[str, Any], prefix: str = "") -> dict[str, str]:
    rows: dict[str, str] = {}
    for name, value in values.items():
        if isinstance(value, dict):
            rows |= _flat(value, f"{name}: ")
        else:
            rows[prefix + name.replace("_", " ")] = _shown(value)
    return rows


def _shown(value: Any) -> str:
    if isinstance(value, tuple):
        pairs = (" = ".join(item) if isinstance(item, tuple) else str(item) for item in value)
        return ", ".join(pairs) or "not set"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "not set" if value is None else str(value)
