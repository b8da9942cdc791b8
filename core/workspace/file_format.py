"""A workspace file: the documents, every setting and the user's findings, as versioned JSON."""

import json
import os
import re
from collections.abc import Sized
from dataclasses import dataclass, field, fields, replace
from itertools import filterfalse
from typing import Any

from ..corpus.documents import Corpus
from ..corpus.paste import Split
from ..corpus.reading import read_sources
from ..errors import UserError
from ..findings.audit import Audit
from ..limits import Limits, current_limits
from ..settings import Settings
from .checked_fields import count_values, parse
from .paste import Paste

FORMAT = "text-lightbox-workspace"
VERSION = 2
WORKSPACE_FILE = "workspace.json"
_MARK = re.compile(rb'(?<!\\)"format"\s*:\s*"%s"' % FORMAT.encode())
_HALF_A_CHARACTER = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Workspace:
    corpus: Corpus
    settings: Settings
    pasted: Paste = field(default_factory=Paste)
    split: Split | None = None
    audit: Audit = field(default_factory=Audit)
    account: tuple[str, ...] = ()
    """How the files were read and which rows were skipped, for a methods paragraph."""


def dump_workspace(workspace: Workspace) -> str:
    # Afresh, because a moved boundary changes the documents and not the paste.
    pasted = Paste.of(workspace.pasted.text, workspace.corpus.texts)
    body = vars(workspace) | {"pasted": pasted.around}
    file = {"format": FORMAT, "version": VERSION, "workspace": body}
    return json.dumps(file, ensure_ascii=False, default=_fields)


def is_workspace(data: bytes) -> bool:
    """Whether a file says that it is a workspace. It may still be damaged."""
    return bool(_MARK.search(data[:200]))


def read_workspace(path: str | os.PathLike[str]) -> Workspace:
    limits = current_limits()
    roomy = replace(limits, megabytes=limits.workspace_megabytes)
    return load_workspace(read_sources([path], roomy)[0].data, limits)


def load_workspace(data: bytes, limits: Limits) -> Workspace:
    version, body = _open(data, limits)
    if not isinstance(body, dict) or not isinstance(stored := body.get("corpus"), dict):
        raise _damaged("it has no documents")
    # The long lists are checked here, where a million faults cost no more than one.
    lists: dict[str, Any] = {name: _all(str, stored.get(name), name) for name in ("texts", "ids")}
    for name, kind in (("columns", str), ("text_columns", int)):
        if not isinstance(columns := stored.get(name, {}), dict):
            raise _damaged(f"its {name} are not valid")
        lists[name] = {key: _all(kind, values, name) for key, values in columns.items()}
    pasted = body.get("pasted", "")
    # Version 1 held the paste whole, and had no audit.
    parts = _all(str, [pasted] if version == 1 else pasted, "pasted parts")
    emptied = {name: type(values)() for name, values in lists.items()}
    workspace = parse(Workspace, body | {"corpus": stored | emptied, "pasted": {}}, _damaged)
    corpus = replace(workspace.corpus, **lists)
    _check(corpus, limits)
    return replace(workspace, corpus=corpus, pasted=_paste(parts, corpus.texts))


def _open(data: bytes, limits: Limits) -> tuple[int, Any]:
    limits.check_workspace(len(data), *count_values(data))
    try:
        file = json.loads(data.decode("utf-8-sig"))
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
    return version, file.get("workspace")


def _fields(value: Any) -> dict[str, Any]:
    # Not asdict, which would copy every document.
    return {each.name: getattr(value, each.name) for each in fields(value)}


def _paste(parts: list[str], texts: list[str]) -> Paste:
    if len(parts) == 1:
        return Paste.of(parts[0], texts)
    if len(parts) != len(texts) + 1:
        raise _damaged("its paste does not fit its documents")
    return Paste(parts, texts)


def _all(kind: type, values: object, name: str) -> list[Any]:
    if not isinstance(values, list) or not {kind}.issuperset(map(type, values)):
        raise _damaged(f"its {name} are not valid")
    if kind is str and any(map(_HALF_A_CHARACTER.search, filterfalse(str.isascii, values))):
        raise _damaged(f"its {name} hold a broken character")
    return values


def _check(corpus: Corpus, limits: Limits) -> None:
    limits.check_documents(len(corpus))
    limits.check_size(sum(len(text.encode()) for text in corpus.texts))
    lists: list[Sized] = [corpus.ids, *corpus.columns.values(), *corpus.text_columns.values()]
    if any(len(column) != len(corpus) for column in lists):
        raise _damaged("its documents, ids and labels differ in number")
    for starts in corpus.text_columns.values():
        if any(start > len(text) for start, text in zip(starts, corpus.texts, strict=True)):
            raise _damaged("its text columns do not fit its documents")
    if corpus.label_column is not None and corpus.label_column not in corpus.columns:
        raise _damaged("its label column is missing")


def _damaged(reason: str) -> UserError:
    return UserError(f"This workspace is damaged: {reason}. Nothing was changed; try another copy.")
