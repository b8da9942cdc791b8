"""The documents in a table: its chosen columns, with an account of every row."""

from collections.abc import Sequence
from dataclasses import replace

from ...errors import UserError
from ...messages import counted, listed_names, quoted
from ..columns import (
    Columns,
    find_column,
    holds_prose,
    name_key,
    propose_id,
    propose_label,
    propose_text,
)
from ..contents import Table
from ..documents import GAP, Corpus
from ..labels import read_labels
from ..markup import markup_notice, without_markup
from ..options import Loaded, Reading
from .line_rows import Lines, find_lines, join_lines, line_numbers
from .tables import rows_notice


def from_table(table: Table, reading: Reading, before: int) -> Loaded:
    if not table.columns or not table.row_numbers:
        return Loaded(Corpus([], []), [], reading)
    found = None if reading.join_rows is False else find_lines(table.columns)
    reading = _with_columns(table.columns, reading, found)
    notices = [_roles(reading)]
    if lines := _lines(table, reading, found):
        count, table = len(table.row_numbers), join_lines(table, lines, reading.text_columns)
        notices.append(_joining_notice(count, len(table.row_numbers), lines))
    shown = {name: table.columns[name] for name in reading.text_columns}
    kinds: list[str] = []
    for name, cells in shown.items() if reading.markup else ():
        shown[name], own = without_markup(cells)
        kinds += own
    corpus = _corpus(table.columns, shown, reading, before)
    empty = [table.row_numbers[row] for row, text in enumerate(corpus.texts) if not text.strip()]
    rows: Sequence[int] = range(len(corpus))
    if empty:
        rows = [row for row, text in enumerate(corpus.texts) if text.strip()]
        corpus = corpus.select(rows)
    notices += rows_notice("Skipped {} with no text", "row", empty)
    notices += markup_notice(kinds)
    notices += _other_prose(corpus) + ([] if lines else _possible_lines(corpus))
    notices += read_labels(corpus.labels or []).notices
    made = replace(reading, join_rows=bool(lines))
    return Loaded(corpus, notices, made, rows, bool(kinds), empty_rows=empty)


def for_its_columns(reading: Reading, columns: Columns) -> Reading:
    """Among several files, each takes those of the named columns that it has."""
    keys = {name_key(name) for name in columns} | {""}

    def own(name: str | None) -> str | None:
        return name if name is not None and name_key(name) in keys else None

    return replace(
        reading,
        text_columns=tuple(filter(own, reading.text_columns)),
        id_column=own(reading.id_column),
        label_column=own(reading.label_column),
    )


def _with_columns(columns: Columns, reading: Reading, lines: Lines | None) -> Reading:
    """The user's columns under their real names, and proposals for the rest."""
    id_column = reading.id_column and find_column(columns, reading.id_column)
    label = reading.label_column and find_column(columns, reading.label_column)
    text = tuple(dict.fromkeys(find_column(columns, name) for name in reading.text_columns))

    def without(*taken: str | None) -> Columns:
        return {name: values for name, values in columns.items() if name not in taken}

    text = text or propose_text(without(id_column, label) or columns)
    if id_column is None:
        id_column = lines.id_column if lines else propose_id(without(*text, label))
    if label is None:
        label = propose_label(without(*text, id_column))
    return replace(reading, text_columns=text, id_column=id_column, label_column=label)


def _lines(table: Table, reading: Reading, found: Lines | None) -> Lines | None:
    if found or not reading.join_rows:
        return found
    if not reading.id_column:
        raise UserError("Rows are joined by their id. Choose an id column first.")
    return Lines(reading.id_column, line_numbers(table.columns))


def _corpus(columns: Columns, shown: Columns, reading: Reading, before: int) -> Corpus:
    texts, starts = _texts(shown)
    id_column, label = reading.id_column or None, reading.label_column or None
    given = columns[id_column] if id_column else [""] * len(texts)
    ids = [name.strip() or f"Doc{number}" for number, name in enumerate(given, before + 1)]
    used = {*shown, id_column} - {label}
    # "CT" and "CT " are one label.
    others = {name: list(map(str.strip, columns[name])) for name in columns if name not in used}
    return Corpus(texts, ids, others, label, text_columns=starts, id_column=id_column)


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


def _roles(reading: Reading) -> str:
    roles = [f"Text from {listed_names(reading.text_columns)}"]
    roles += [f"ids from {quoted(reading.id_column)}"] if reading.id_column else []
    roles += [f"labels from {quoted(reading.label_column)}"] if reading.label_column else []
    return f"{'; '.join(roles)}."


def _joining_notice(rows: int, documents: int, lines: Lines) -> str:
    order = f", in the order of {quoted(lines.number_column)}" if lines.number_column else ""
    return (
        f"Joined {counted(rows, 'row')} into {counted(documents, 'document')}, "
        f"one for each {quoted(lines.id_column)}{order}."
    )


def _other_prose(corpus: Corpus) -> list[str]:
    names = [
        name for name, values in corpus.columns.items() if name != "exam" and holds_prose(values)
    ]
    return [f"Not read as text: {listed_names(names)}."] if names else []


def _possible_lines(corpus: Corpus) -> list[str]:
    if corpus and (2 * len(set(corpus.ids)) <= len(corpus) or line_numbers(corpus.columns)):
        return ["If each row is one line of a report, choose its id column and join the rows."]
    return []
