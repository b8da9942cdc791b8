"""The built-in corpora: every file in the samples folder."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from ..choices import choose
from .documents import Corpus
from .reading import read_documents

FOLDER = Path(__file__).resolve().parents[2] / "samples"
DEFAULT_SAMPLE, REPORTS_SAMPLE = "statements", "reports"

_SYNTHETIC = {
    "statements": ("Three statements", None),
    "opposites": ("Pairs of opposites", None),
    "impressions": ("Twelve impressions", "region"),
    "restaurants": ("Restaurant reviews", "verdict"),
    "reports": ("Radiology reports", "modality"),
}
"""Title and label column. Any other file is named after itself, and its columns are proposed."""


def sample_titles() -> dict[str, str]:
    ours = {key: f"{title} (synthetic, model-written)" for key, (title, _) in _SYNTHETIC.items()}
    files = _files()
    return {key: title for key, title in ours.items() if key in files} | {
        key: key.replace("_", " ").replace("-", " ").capitalize()
        for key in files
        if key not in ours
    }


def is_synthetic(corpus: Corpus) -> bool:
    """A sample that a teacher has added may be real."""
    return corpus.sample in _SYNTHETIC


@cache
def load_sample(key: str) -> Corpus:
    _, label_column = _SYNTHETIC.get(key, ("", None))
    corpus = read_documents(choose("sample", key, _files()), label_column=label_column)
    return replace(corpus, name=sample_titles()[key], sample=key)


def _files() -> dict[str, Path]:
    return {path.stem: path for path in sorted(FOLDER.glob("[!.]*.*"))}
