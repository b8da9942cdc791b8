"""Saving and opening a workspace, and the files that can be taken away."""

from dataclasses import replace
from functools import partial

import streamlit as st

from core.corpus.samples import load_sample, sample_titles
from core.export.bundle import Bundle
from core.export.code import script
from core.vectors.training import train_vectors
from core.workspace.file_format import Workspace, load_workspace, workspace_export

from ..state import host
from ..state.controls import guarded
from ..state.desk import Desk
from ..widgets.downloads import download_button, download_buttons

_UPLOADER = "workspace-file"


def workspace_of(desk: Desk) -> Workspace:
    return Workspace(desk.corpus, desk.settings, desk.pasted, desk.split)


def bundle_of(desk: Desk) -> Bundle:
    """It trains its own vectors if it must, because a download is built outside the page's run."""
    analysis, shared = desk.analysis(), host.limits().shared
    train = partial(train_vectors, analysis, training=desk.settings.training, limits=host.limits())
    return Bundle(workspace_of(desk), analysis, train, shared)


def workspace_card(desk: Desk) -> None:
    def opened() -> None:
        if file := st.session_state[_UPLOADER]:
            _restore(desk, load_workspace(file.getvalue(), host.limits()))
            st.toast("The workspace is open.", icon=":material/check:")

    st.subheader("Workspace", anchor=False)
    st.caption("One file with your documents, labels and settings. Guard it as you would the text.")
    export = workspace_export(workspace_of(desk))
    download_button("Save the workspace", export, type="primary", icon=":material/save:")
    st.file_uploader(
        "Open a workspace, in place of the current documents and settings",
        "json",
        key=_UPLOADER,
        max_upload_size=3 * host.limits().megabytes,
        on_change=guarded(opened),
    )
    host.privacy_notice()


def files_card(bundle: Bundle) -> None:
    groups = [
        ("Report", "Figures, settings and a methods paragraph. It opens offline.", bundle.report),
        ("Matrices", "For Excel, and as CSV. Values are unrounded.", bundle.matrices),
        ("Sparse matrices", "Matrix Market files with their labels, for any size.", bundle.sparse),
        ("Tokens", "Each token with its place, and its term or why it went.", bundle.tokens),
    ]
    for title, description, exports in groups:
        st.markdown(f"**{title}.** {description}")
        download_buttons(exports())
    st.caption("Word vectors, figures and tables are under **Download** on their own pages.")


def code_card(bundle: Bundle) -> None:
    st.subheader("Show me the code", anchor=False)
    st.caption(
        "This Python script makes the current matrices again, where Text Lightbox is installed."
    )
    download_buttons(bundle.code())
    st.code(script(bundle.workspace.corpus, bundle.workspace.settings), wrap_lines=True)


def _restore(desk: Desk, workspace: Workspace) -> None:
    corpus = workspace.corpus
    # Links and scripts name a sample in place of its text, so it must still be that text.
    if corpus.sample not in sample_titles() or load_sample(corpus.sample).texts != corpus.texts:
        corpus = replace(corpus, sample=None)
    desk.open(corpus, workspace.pasted)
    desk.settings, desk.split = workspace.settings, workspace.split
