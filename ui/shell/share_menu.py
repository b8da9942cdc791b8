"""One menu at the top of each page, with every way to pass work on or take it away."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import BinaryIO

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from core.errors import UserError
from core.export.bundle import Bundle, workspace_export
from core.export.files import Export
from core.pipeline import Pipeline
from core.vectors.training import train_vectors
from core.workspace.file_format import Workspace

from ..state.desk import Desk
from ..widgets import safe
from ..widgets.charts import picture_downloads
from ..widgets.copy import copyable
from ..widgets.downloads import Offer, collected_offers, download_button, download_buttons
from .links import link_card


@contextmanager
def share_menu(tools: DeltaGenerator, desk: Desk) -> Iterator[None]:
    """Wraps a page, whose views offer their files as they are drawn."""
    menu = tools.popover("Share", icon=":material/ios_share:", key="share", on_change="rerun")
    with collected_offers() as offers:
        yield
    if menu.open:
        with menu, st.container(width=430, key="share-menu"):
            share_tabs(desk, offers)


def share_tabs(desk: Desk, offers: list[Offer]) -> None:
    downloads, link, saving, methods = st.tabs(["Download", "Link", "Save your work", "Methods"])
    with link:
        link_card(desk)
    with saving:
        _saving(desk)
    with downloads:
        _from_this_page(offers)
    try:
        bundle = partial(_bundle, desk.workspace, desk.pipeline)
        bundle()
    except UserError as error:
        for tab in (downloads, methods):
            tab.caption(safe.literal(str(error)))
        return
    with downloads:
        _whole_results(bundle)
    with methods:
        _methods(bundle)


def _bundle(workspace: Workspace, pipeline: Pipeline) -> Bundle:
    """It trains its own vectors if it must, because a download is built outside the page's run."""
    analysis, limits = pipeline.analysis(), pipeline.limits
    train = partial(train_vectors, analysis, training=workspace.settings.training, limits=limits)
    return Bundle(workspace, analysis, train, limits)


def _afresh(bundle: Callable[[], Bundle], group: Callable[[Bundle], list[Export]]) -> list[Export]:
    """Each file asks for its results when it is clicked, so that its button holds none."""

    def write(place: int, file: BinaryIO) -> None:
        group(bundle())[place].write(file)

    return [replace(each, write=partial(write, at)) for at, each in enumerate(group(bundle()))]


def _saving(desk: Desk) -> None:
    export = workspace_export(desk.workspace)
    download_button("Save the workspace", export, type="primary", icon=":material/save:")
    st.caption(
        "One file with your documents, labels, findings and settings. Guard it as you would the "
        "text. To open it, upload it like any other file."
    )


def _from_this_page(offers: list[Offer]) -> None:
    download_buttons("This page's results", [export for each in offers for export in each()])
    picture_downloads()


def _whole_results(bundle: Callable[[], Bundle]) -> None:
    download_buttons("The matrices", _afresh(bundle, Bundle.matrices))
    download_buttons(
        "Figures, settings and methods, to read offline", _afresh(bundle, Bundle.report)
    )
    with st.expander("For programmers", type="compact"):
        download_buttons("Sparse matrices, with their labels", _afresh(bundle, Bundle.sparse))
        download_buttons("Each token, with its term or why it went", _afresh(bundle, Bundle.tokens))


def _methods(bundle: Callable[[], Bundle]) -> None:
    copyable(bundle().matrices_method, "Copy the paragraph", "copy-methods")
    download_buttons("Python that makes the matrices again", _afresh(bundle, Bundle.code))
