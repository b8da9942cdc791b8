"""The documents of several files as one corpus."""

from pathlib import PurePosixPath

from ..limits import Limits
from ..messages import counted
from .columns import name_key
from .documents import Corpus
from .tabular.tables import CELL_BYTES


def joined(parts: list[Corpus], limits: Limits, *, by_file: bool = True) -> Corpus:
    """Columns `file` and, if those differ, `folder` say where each document came from."""
    total = sum(map(len, parts))
    label = next((part.label_column for part in parts if part.label_column), None)
    names = {name_key(label): label} if label else {}
    folders = [PurePosixPath(part.name).parent.name for part in parts]
    origins = {"file": [part.name for part in parts]} if by_file else {}
    origins |= {"folder": folders} if by_file and len(set(folders)) > 1 else {}
    columns: dict[str, list[str]] = {}
    starts: dict[str, list[int]] = {}
    rows = slice(0, 0)
    for place, part in enumerate(parts):
        rows = slice(rows.stop, rows.stop + len(part))
        origin = {name: [values[place]] * len(part) for name, values in origins.items()}
        for name, values in {**origin, **part.columns}.items():
            name = label if label and name == part.label_column else name
            name = names.setdefault(name_key(name), name)
            if name not in columns:
                columns[name] = [""] * total
            columns[name][rows] = values
        for name, at in part.text_columns.items():
            if name not in starts:
                starts[name] = [-1] * total
            starts[name][rows] = at
        limits.check_size(CELL_BYTES * total * (len(columns) + len(starts)))
    texts = [text for part in parts for text in part.texts]
    ids = [name for part in parts for name in part.ids]
    name = counted(len(parts), "file")
    return Corpus(texts, ids, columns, label, name, None, starts, parts[0].id_column)
