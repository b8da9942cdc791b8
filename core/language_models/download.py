"""Fetches the model: the only request that this program makes, and only when it is asked to."""

import os
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from ..errors import UserError
from ..job_queue import Progress, part, quietly
from .files import FILES, FOLDER_SETTING, REPOSITORY, REVISION, ModelFile, model_folder

_WAY_OUT = f"Try again, or set {FOLDER_SETTING} to a folder with a copy of {REPOSITORY}."


def source() -> str:
    """HF_ENDPOINT names a mirror, as it does for Hugging Face's own programs."""
    return os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")


def download_model(progress: Progress = quietly) -> Path:
    """Fetches the files that are missing or damaged, and returns their folder."""
    wanted = [file for file in FILES if not _is_here(file)]
    total, done = sum(file.size for file in wanted), 0
    for file in wanted:
        try:
            _save(file, part(progress, done / total, (done + file.size) / total))
        except OSError as error:
            raise UserError(
                f"The model cannot be saved in {model_folder()}: {error.strerror}. "
                f"Set {FOLDER_SETTING} to another folder."
            ) from None
        done += file.size
    return model_folder()


def _is_here(file: ModelFile) -> bool:
    try:
        return bool(file.read())
    except UserError:
        return False


def _save(file: ModelFile, progress: Progress) -> None:
    """A file gets its name only when it is whole."""
    file.path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".download-", dir=file.path.parent) as hidden:
        partial = Path(hidden, "partial")
        with partial.open("wb") as opened:
            for chunk in _chunks(file):
                opened.write(chunk)
                if (size := opened.tell()) > file.size:
                    break
                progress(size / file.size, f"{size / 1e6:.0f} of {file.size / 1e6:.0f} MB")
        if not file.is_whole(partial.read_bytes()):
            raise UserError(
                "The model's download was cut short, or a firewall sent something else in its "
                f"place. {_WAY_OUT}"
            )
        partial.replace(file.path)


def _chunks(file: ModelFile) -> Iterator[bytes]:
    # The hub's session knows proxies and offline mode. Its hf_hub_download would add details of
    # this computer to the request, and retry for half a minute where there is no network.
    from huggingface_hub import constants, get_session, hf_hub_url

    url = hf_hub_url(REPOSITORY, file.name, revision=REVISION, endpoint=source())
    timeout, answered = constants.HF_HUB_DOWNLOAD_TIMEOUT, False
    try:
        with get_session().stream("GET", url, follow_redirects=True, timeout=timeout) as response:
            if answered := response.is_success:
                yield from response.iter_bytes(2**18)
                return
        cause = f"it answered “{response.status_code} {response.reason_phrase}”"
    except Exception:  # the hub chooses its HTTP library, and with it the exceptions
        cause = "the connection was cut" if answered else "it cannot be reached"
    raise UserError(f"The model was not downloaded from {source()}: {cause}. {_WAY_OUT}")
