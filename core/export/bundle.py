"""Everything that can be taken away, in the groups that the dashboard and `export` both offer."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial

import numpy as np
import plotly.graph_objects as go

from ..figures.heatmap import Grid
from ..figures.matrices import matrix_heatmap
from ..figures.vectors import map_figure
from ..limits import Limits, current_limits
from ..matrices.analysis import Analysis
from ..matrices.slices import Slice, take_slice
from ..matrices.weights import Weighting
from ..vectors.description import describe_map, describe_training
from ..vectors.maps import WordMap, map_words
from ..vectors.words import WordVectors
from ..workspace.file_format import WORKSPACE_FILE, Workspace, dump_workspace
from .code import needs_workspace, notebook, script
from .files import Export, text_export
from .matrices import long_export, sparse_exports, wide_exports
from .methods import matrices_method
from .pictures import picture_exports
from .report import Part, report
from .tokens import tokens_export
from .vectors import coordinates_export, vector_exports
from .workbook import workbook_notice, write_workbook

_DOCUMENTS_DRAWN, _TERMS_DRAWN = 12, 30


def workspace_export(workspace: Workspace) -> Export:
    return text_export(WORKSPACE_FILE, lambda: dump_workspace(workspace))


@dataclass(frozen=True, eq=False)
class Bundle:
    workspace: Workspace
    analysis: Analysis
    vectors: Callable[[], WordVectors]
    """Called only by the groups that need word vectors."""
    limits: Limits = field(default_factory=current_limits)

    def matrices(self) -> list[Export]:
        analysis = self.analysis
        csv_cells, workbook_cells = self.limits.csv_cells, self.limits.workbook_cells
        fits = len(analysis.corpus) * len(analysis.terms) <= csv_cells
        too_wide = (
            "One column a term would be too large, so the CSV has a row for each filled cell."
        )
        return [
            Export(
                "matrices.xlsx",
                partial(write_workbook, analysis, self.matrices_method, workbook_cells),
                workbook_notice(analysis, workbook_cells),
            ),
            *(wide_exports(analysis) if fits else []),
            long_export(analysis, None if fits else too_wide),
        ]

    def sparse(self) -> list[Export]:
        return sparse_exports(self.analysis)

    def tokens(self) -> list[Export]:
        return [tokens_export(self.analysis.tokens)]

    def word_vectors(self) -> list[Export]:
        return [*vector_exports(self._words), coordinates_export(self._words, self._map)]

    def figures(self) -> list[Export]:
        named = {f"{kind}-heatmap": figure for kind, figure in self._heatmaps().items()}
        named["word-map"] = map_figure(self._words, self._map)
        return [
            export for stem, figure in named.items() for export in picture_exports(stem, figure)
        ]

    def report(self) -> list[Export]:
        def page() -> str:
            shown, analysis = self._slice, self.analysis
            extent = (
                f"The first {len(shown.ids):,} of {len(analysis.corpus):,} documents, and their "
                f"{len(shown.terms):,} commonest of {len(analysis.terms):,} terms. Values come "
                "from the whole corpus."
            )
            heatmaps = {kind.label: figure for kind, figure in self._heatmaps().items()}
            word_map = {"": map_figure(self._words, self._map)}
            parts = [
                Part("Matrices", extent, heatmaps),
                Part("Word map", describe_map(self._words, self._map), word_map),
            ]
            method = f"{self.matrices_method} {describe_training(self._words)}"
            return report(method, parts, self.workspace.settings)

        return [text_export("report.html", page)]

    def code(self) -> list[Export]:
        inputs = self.workspace.corpus, self.workspace.settings
        return [
            text_export("reproduce.py", partial(script, *inputs)),
            text_export("reproduce.ipynb", partial(notebook, *inputs)),
            *([workspace_export(self.workspace)] if needs_workspace(inputs[0]) else []),
        ]

    def saved_workspace(self) -> list[Export]:
        return [workspace_export(self.workspace)]

    @property
    def matrices_method(self) -> str:
        return matrices_method(self.analysis, self.workspace.settings.sections)

    @cached_property
    def _words(self) -> WordVectors:
        return self.vectors()

    @cached_property
    def _map(self) -> WordMap:
        return map_words(self._words, projection=self.workspace.settings.training.projection)

    @cached_property
    def _slice(self) -> Slice:
        rows = np.arange(min(_DOCUMENTS_DRAWN, len(self.analysis.corpus)))
        return take_slice(self.analysis, rows, terms=_TERMS_DRAWN)

    def _heatmaps(self) -> dict[Weighting, go.Figure]:
        grid = Grid(tuple(self._slice.terms), tuple(self._slice.ids), width=520)
        return {kind: matrix_heatmap(self._slice, kind, grid) for kind in Weighting}


GROUPS = {
    "workspace": Bundle.saved_workspace,
    "matrices": Bundle.matrices,
    "sparse": Bundle.sparse,
    "tokens": Bundle.tokens,
    "vectors": Bundle.word_vectors,
    "figures": Bundle.figures,
    "report": Bundle.report,
    "code": Bundle.code,
}
