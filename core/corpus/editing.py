"""A corpus as a table of id, label and text, and the corpus after that table is edited."""

from collections.abc import Collection, Mapping

from .documents import GAP, Corpus

Cells = Mapping[str, str | None]


def as_table(corpus: Corpus) -> dict[str, list[str]]:
    return {"id": corpus.ids, "label": corpus.labels or [""] * len(corpus), "text": corpus.texts}


def changes_to(
    corpus: Corpus, changed: Mapping[int, Cells], deleted: Collection[int]
) -> dict[int, Cells | None]:
    """The cells that really differ, by row. None deletes a row, as does emptying its text."""
    table = as_table(corpus)
    changes: dict[int, Cells | None] = {}
    for row, cells in changed.items():
        new = {name: cells[name] or "" for name in table.keys() & cells.keys()}
        if new := {name: value for name, value in new.items() if value != table[name][row]}:
            changes[row] = new if new.get("text", "kept").strip() else None
    return changes | dict.fromkeys(deleted)


def with_edits(corpus: Corpus, changes: Mapping[int, Cells | None]) -> Corpus:
    """Columns that the table does not show stay with their rows."""
    table = {name: list(values) for name, values in as_table(corpus).items()}
    for row, cells in changes.items():
        for name, value in (cells or {}).items():
            table[name][row] = (value or "") if name == "text" else (value or "").strip()
        table["id"][row] = table["id"][row] or corpus.ids[row]
    columns, label_column = dict(corpus.columns), corpus.label_column
    if label_column is None and any(table["label"]):
        label_column = "your label" if "label" in columns else "label"
    if label_column is not None:
        columns[label_column] = table["label"]
    name = "Your documents" if corpus.sample else corpus.name
    starts = {column: list(at) for column, at in corpus.text_columns.items()}
    for row in changes:
        for at in starts.values():
            at[row] = _moved(at[row], corpus.texts[row], table["text"][row])
    result = Corpus(
        table["text"], table["id"], columns, label_column, name, None, starts, corpus.id_column
    )
    if None not in changes.values():
        return result
    return result.select([row for row in range(len(corpus)) if changes.get(row, {}) is not None])


def _moved(start: int, old: str, new: str) -> int:
    """Where a text column starts after an edit: past as many blank lines as before, or nowhere."""
    if start <= 0 or new.startswith(old[:start]):
        return start
    if new.endswith(old[start:]):
        return len(new) - len(old) + start
    *before, rest = new.split(GAP, old.count(GAP, 0, start))
    return len(new) - len(rest) if before else -1
