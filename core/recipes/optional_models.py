"""The optional language models. Asking whether one is installed imports nothing slow."""

import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from ..errors import UserError
from .recipe import Normaliser


@dataclass(frozen=True)
class Model:
    name: str
    command: str
    """The one command that installs it."""
    is_installed: Callable[[], bool]

    def require(self) -> None:
        if not self.is_installed():
            raise UserError(f"{self.name} is not installed. Install it with: {self.command}")


def _has_wordnet() -> bool:
    # NLTK's own search path, without the seconds that importing NLTK takes.
    homes = [Path.home(), *(Path(sys.prefix, part) for part in ("", "share", "lib"))]
    homes += [Path(root, part) for root in ("/usr", "/usr/local") for part in ("share", "lib")]
    homes += map(Path, [os.environ.get("APPDATA", "C:\\"), "C:\\"] if os.name == "nt" else [])
    folders = [Path(path) for path in os.environ.get("NLTK_DATA", "").split(os.pathsep) if path]
    return any(
        os.path.exists(folder / "corpora" / name)  # noqa: PTH110 (false where access is denied)
        for folder in folders + [home / "nltk_data" for home in homes]
        for name in ("wordnet", "wordnet.zip")
    )


SPACY_MODEL = Model(
    "spaCy's English model",
    "python -m spacy download en_core_web_sm",
    lambda: find_spec("en_core_web_sm") is not None,
)
WORDNET = Model("NLTK's WordNet", "python -m nltk.downloader wordnet", _has_wordnet)

NORMALISER_MODELS = {Normaliser.CONTEXT: SPACY_MODEL, Normaliser.WORDNET: WORDNET}


def is_available(normaliser: Normaliser) -> bool:
    return normaliser not in NORMALISER_MODELS or NORMALISER_MODELS[normaliser].is_installed()
