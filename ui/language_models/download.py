"""The one button that fetches the language model."""

import threading
from concurrent.futures import Future, wait

import streamlit as st

from core.errors import UserError
from core.language_models import files
from core.language_models.download import download_model, source
from core.language_models.network import session

from ..state.controls import button
from ..state.desk import Desk
from ..widgets import safe

_SECONDS_BETWEEN_UPDATES = 0.2


class _Download:
    """The server's, and no visitor's: it goes on whoever leaves, and a second press joins it."""

    def __init__(self) -> None:
        self.share, self.step, self.failure = 0.0, "Connecting", ""
        self.ended: Future[None] = Future()
        self.ended.set_result(None)
        self._starting = threading.Lock()

    def start(self) -> None:
        with self._starting:
            if self.ended.done():
                self.share, self.step, self.failure, self.ended = 0.0, "Connecting", "", Future()
                threading.Thread(target=self._run, name="download", daemon=True).start()

    def _run(self) -> None:
        try:
            download_model(self._report)
        except UserError as error:
            self.failure = str(error)
        finally:
            self.ended.set_result(None)

    def _report(self, share: float, step: str) -> None:
        self.share, self.step = share, step


_download = _Download()


def model_or_offer(desk: Desk, gain: str) -> bool:
    """Whether the model can be used. If not, this offers it, with `gain`: a sentence that says what
    it would add here. It always takes one place on the page."""
    place = st.empty()
    while not _download.ended.done():
        place.progress(_download.share, f"Downloading the language model. {_download.step}")
        wait([_download.ended], _SECONDS_BETWEEN_UPDATES)
    fault = _download.failure
    if files.model_is_here():
        try:
            session()
        except UserError as error:
            fault = fault or str(error)
        else:
            place.empty()
            return True
    with place.container(border=True, gap="xsmall"):
        st.markdown(gain)
        label = f"Download the model ({files.MEGABYTES} MB from {source().partition('//')[2]})"
        button(label, _download.start, desk.key("download-model"), icon=":material/download:")
        st.caption(
            f"{files.REPOSITORY} is fetched once and then runs here, so no text is sent. Without "
            f"internet, set `{files.FOLDER_SETTING}` to a folder with a copy."
        )
        if fault:
            st.error(safe.literal(fault))
    return False
