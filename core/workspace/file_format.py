"""A workspace file: the documents and every setting, as JSON with a format version."""

import json
import os
from dataclasses import asdict, dataclass, replace
from typing import Any

from ..corpus.documents import Corpus
from ..corpus.paste import Split
from ..corpus.reading import read_sources
from ..errors import UserError
from ..export.files import Export, text_export
from ..limits import Limits, current_limits
from ..settings import Settings
from .checked_fields import parse

FORMAT = "text-lightbox-workspace"
VERSION = 1
WORKSPACE_FILE = "workspace.json"
# A file holds pasted text twice, whole and split, and JSON adds its own marks.
_ROOM = 3


@dataclass(frozen=True)
class Workspace:
    corpus: Corpus
    settings: Settings
    pasted: str = ""
    split: Split | None = None


def workspace_export(workspace: Workspace) -> Export:
    return text_export(WORKSPACE_FILE, lambda: dump_workspace(workspace))


def dump_workspace(workspace: Workspace) -> str:
    body = vars(workspace) | {
        "corpus": vars(workspace.corpus),
        "settings": asdict(workspace.settings),
    }
    return json.dumps({"format": FORMAT, "version": VERSION, "workspace": body}, ensure_ascii=False)


def read_workspace(path: str | os.PathLike[str]) -> Workspace:
    limits = current_limits()
    roomy = replace(limits, megabytes=limits.megabytes * _ROOM)
    return load_workspace(read_sources([path], roomy)[0].data, limits)


def load_workspace(data: bytes, limits: Limits) -> Workspace:
    limits.check_size(len(data) // _ROOM)
    try:
        file: Any = json.loads(data)
    except (ValueError, RecursionError):
        raise _damaged("it is not complete JSON") from None
    if not isinstance(file, dict) or file.get("format") != FORMAT:
        raise UserError("This is not a Text Lightbox workspace. Open other files under Documents.")
    version = file.get("version")
    if type(version) is not int or version < 1:
        raise _damaged("it has no format version")
    if version > VERSION:
        raise UserError(
            f"This workspace has format version {version}, and this Text Lightbox reads up to "
            f"version {VERSION}. Update Text Lightbox to open it."
        )
    workspace = parse(Workspace, file.get("workspace"), _damaged)
    _check(workspace.corpus, limits)
    return workspace


def _check(corpus: Corpus, limits: Limits) -> None:
    limits.check_documents(len(corpus))
    limits.check_size(sum(len(text.encode()) for text in corpus.texts))
    if any(len(column) != len(corpus) for column in (corpus.ids, *corpus.columns.values())):
        raise _damaged("its documents, ids and labels differ in number")
    if corpus.label_column is not None and corpus.label_column not in corpus.columns:
        raise _damaged("its label column is missing")


def _damaged(reason: str) -> UserError:
    return UserError(f"This workspace is damaged: {reason}. Nothing was changed; try another copy.")
