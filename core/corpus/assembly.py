"""From parsed files to a corpus, with an account of every row."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..choices import accept_names, member
from ..errors import UserError
from ..limits import Limits
from ..messages import counted, listed_names, quoted
from .columns import Columns, find_column, name_key, propose_id, propose_label, propose_text
from .documents import GAP, Corpus, numbered_ids
from .duplicates import handle_duplicates
from .labels import read_labels
from .parsing import Parsed, naming
from .paste import Split, divide
from .tables import CELL_BYTES, Prose, Table, rows_notice

NO_COLUMN = ""
"""As an id or label column: use none, where None would propose one."""


@dataclass(frozen=True)
class Reading:
    """How to read files. None and () leave the choice to the reader."""

    split: Split | None = None
    text_columns: tuple[str, ...] = ()
    id_column: str | None = None
    label_column: str | None = None
    sheet: str | None = None
    drop_duplicates: bool = False
    header: bool | None = None

    def __post_init__(self) -> None:
        accept_names(self)
        if self.split is not None:
            object.__setattr__(self, "split", member(Split, self.split))


@dataclass(frozen=True)
class Loaded:
    corpus: Corpus
    notices: list[str]
    reading: Reading
    """The choices as they were made for the first table or text."""
    rows: Sequence[int] = ()
    """For one file, where in it each document stands. Other columns leave this as it is."""
    doubted: tuple[str, ...] = ()
    """The texts that may start, or end, in the wrong place."""


def documents_of(
    file: Parsed, reading: Reading, limits: Limits, *, alone: bool, before: int
) -> Loaded:
    """One file's documents. Those without an id are numbered on from `before`."""
    if isinstance(file.content, Table):
        part = _from_table(file.content, reading, before)
    else:
        part = _from_prose(file.content, file.name, reading, limits, alone, before)
    notices = [*file.content.notices, *part.notices]
    return replace(part, corpus=replace(part.corpus, name=file.name), notices=notices)


def choose(files: Sequence[Parsed], reading: Reading, limits: Limits) -> Loaded:
    """The cheap half of reading: pick columns, split prose, and put the files together."""
    if not files:
        raise UserError("Give at least one file.")
    alone = len(files) == 1
    parts: list[Loaded] = []
    notices: list[str] = []
    count = 0
    for file in files:
        with naming(file.name):
            part = documents_of(file, reading, limits, alone=alone, before=count)
            if alone and not part.corpus:
                raise UserError("It holds no text. Choose another file, sheet or text column.")
        count += len(part.corpus)
        limits.check_documents(count)
        parts.append(part)
        own = part.notices if part.corpus else ["It holds no text."]
        notices += own if alone else [f"{quoted(file.name)}: {notice}" for notice in own]
    if not count:
        raise UserError("None of the files holds any text. Choose other files.")
    corpus = parts[0].corpus if alone else joined([part.corpus for part in parts], limits)
    corpus, duplicates = handle_duplicates(corpus, drop=reading.drop_duplicates)
    origin = quoted(corpus.name) if alone else corpus.name
    summary = f"Read {counted(len(corpus), 'document')} from {origin}."
    made = next((part.reading for part in parts if part.reading.text_columns), reading)
    made = replace(
        made, split=next((part.reading.split for part in parts if part.reading.split), None)
    )
    return Loaded(corpus, [summary, *notices, *_unused(files, reading), *duplicates], made)


def _unused(files: Sequence[Parsed], reading: Reading) -> list[str]:
    kinds = {type(file.content) for file in files}
    if kinds == {Table} and reading.split not in (None, Split.NONE):
        return ["The split was not used: in a table, each row is a document."]
    if kinds == {Prose} and (reading.text_columns or reading.id_column or reading.sheet):
        return ["No column or sheet was used: this is not a table. If it is, name it .csv."]
    return []


def _from_table(table: Table, reading: Reading, before: int) -> Loaded:
    if not table.columns or not table.row_numbers:
        return Loaded(Corpus([], []), [], reading)
    reading = _with_columns(table.columns, reading)
    texts, starts = _texts({name: table.columns[name] for name in reading.text_columns})
    given = table.columns[reading.id_column] if reading.id_column else [""] * len(texts)
    ids = [name.strip() or f"Doc{number}" for number, name in enumerate(given, before + 1)]
    used = {*reading.text_columns, reading.id_column} - {reading.label_column}
    # "CT" and "CT " are one label.
    others = {
        name: list(map(str.strip, table.columns[name]))
        for name in table.columns
        if name not in used
    }
    corpus = Corpus(
        texts,
        ids,
        others,
        reading.label_column or None,
        text_columns=starts,
        id_column=reading.id_column or None,
    )
    empty = [table.row_numbers[row] for row, text in enumerate(texts) if not text.strip()]
    rows = [row for row, text in enumerate(texts) if text.strip()] if empty else range(len(texts))
    if empty:
        corpus = corpus.select(rows)
    roles = [f"Text from {listed_names(reading.text_columns)}"]
    roles += [f"ids from {quoted(reading.id_column)}"] if reading.id_column else []
    roles += [f"labels from {quoted(reading.label_column)}"] if reading.label_column else []
    notices = [f"{'; '.join(roles)}.", *rows_notice("Skipped {} with no text", "row", empty)]
    return Loaded(corpus, notices + read_labels(corpus.labels or []).notices, reading, rows)


def _texts(columns: Columns) -> tuple[list[str], dict[str, list[int]]]:
    """The columns joined, and where each starts."""
    (name, texts), *others = columns.items()
    starts = {name: [0 if text.strip() else -1 for text in texts]}
    for name, cells in others:
        texts = [text if text.strip() else "" for text in texts]
        starts[name] = [
            (len(text) and len(text) + len(GAP)) if cell.strip() else -1
            for text, cell in zip(texts, cells, strict=True)
        ]
        texts = [
            text if start < 0 else f"{text}{GAP}{cell}" if start else cell
            for text, cell, start in zip(texts, cells, starts[name], strict=True)
        ]
    return texts, starts


def _with_columns(columns: Columns, reading: Reading) -> Reading:
    """The user's columns under their real names, and proposals for the rest."""
    id_column = reading.id_column and find_column(columns, reading.id_column)
    label = reading.label_column and find_column(columns, reading.label_column)
    text = tuple(dict.fromkeys(find_column(columns, name) for name in reading.text_columns))

    def without(*taken: str | None) -> Columns:
        return {name: values for name, values in columns.items() if name not in taken}

    text = text or propose_text(without(id_column, label) or columns)
    if id_column is None:
        id_column = propose_id(without(*text, label))
    if label is None:
        label = propose_label(without(*text, id_column))
    return replace(reading, text_columns=text, id_column=id_column, label_column=label)


def _from_prose(
    prose: Prose, name: str, reading: Reading, limits: Limits, alone: bool, before: int
) -> Loaded:
    division = divide(prose.text, reading.split, limits, cautious=not (alone and prose.is_plain))
    texts, split = division.texts, division.split
    if alone and (prose.is_plain or len(texts) > 1):
        ids = numbered_ids(len(texts), before)
    else:
        ids = [name] if len(texts) == 1 else [f"{name} {n}" for n in range(1, len(texts) + 1)]
    notices = division.notices if alone or len(texts) > 1 or division.doubts else []
    return Loaded(
        Corpus(texts, ids),
        notices,
        replace(reading, split=split, text_columns=()),
        range(len(texts)),
        division.doubted,
    )


def joined(parts: list[Corpus], limits: Limits, *, by_file: bool = True) -> Corpus:
    """One corpus, in which a `file` column says where each document came from."""
    total = sum(map(len, parts))
    label = next((part.label_column for part in parts if part.label_column), None)
    names = {name_key(label): label} if label else {}
    columns: dict[str, list[str]] = {}
    starts: dict[str, list[int]] = {}
    start = 0
    for part in parts:
        for name, at in part.text_columns.items():
            if name not in starts:
                starts[name] = [-1] * total
            starts[name][start : start + len(part)] = at
        origin = {"file": [part.name] * len(part)} if by_file else {}
        for name, values in {**origin, **part.columns}.items():
            key = name_key(label if label and name == part.label_column else name)
            name = names.setdefault(key, name)
            if name not in columns:
                limits.check_size(CELL_BYTES * total * (len(columns) + 1))
                columns[name] = [""] * total
            columns[name][start : start + len(part)] = values
        start += len(part)
    texts = [text for part in parts for text in part.texts]
    ids = [name for part in parts for name in part.ids]
    return Corpus(
        texts, ids, columns, label, counted(len(parts), "file"), None, starts, parts[0].id_column
    )
