"""The options that say how files are read. Most can be given for one file: a.xlsx=Report."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from pathlib import Path
from typing import Any

from ..corpus.paste import Split
from ..corpus.reading import Loaded, Reading, read_files, read_sources
from ..errors import UserError
from ..limits import Limits

_FOR_EACH_FILE = {
    "text_column": "repeatable; FILE=NAME is for that file only, here and in the next four",
    "id_column": None,
    "label_column": None,
    "sheet": None,
    "header_row": "its number, or 0 if there is no header",
}


def add_reading_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "files",
        metavar="FILE",
        nargs="+",
        help="text, CSV, Excel, JSON, XML, Word, RTF, HTML, PDF, HL7, DICOM SR, a zip or a folder",
    )
    add(
        "--split", choices=[each.value for each in Split], help="for text (default: the likely way)"
    )
    for name, about in _FOR_EACH_FILE.items():
        value = "N" if name == "header_row" else "NAME"
        add(f"--{name.replace('_', '-')}", action="append", default=[], metavar=value, help=about)
    add("--join-rows", action=BooleanOptionalAction, help="rows that share an id are one document")
    add("--keep-markup", action="store_true", help="leave HTML, RTF and escapes in the text")
    add("--split-labels", action="append", default=[], metavar="NAME", help="cells hold several")
    add("--drop-duplicates", action="store_true")


def read_as_asked(options: Namespace, limits: Limits) -> Loaded:
    files = {name: Path(file).name for file in options.files for name in (file, Path(file).name)}
    chosen: dict[str, dict[str, Any]] = {"": {}}
    for option in _FOR_EACH_FILE:
        for given in getattr(options, option):
            file, _, value = given.partition("=")
            file, value = (files[file], value) if file in files else ("", given)
            own = chosen.setdefault(file, {})
            own |= _fields(option, value, own)
    reading = Reading(
        split=options.split,
        join_rows=options.join_rows,
        markup=not options.keep_markup,
        split_labels=options.split_labels,
        drop_duplicates=options.drop_duplicates,
        **chosen.pop(""),
    )
    return read_files(read_sources(options.files, limits), reading, limits, chosen)


def _fields(option: str, value: str, earlier: dict[str, Any]) -> dict[str, Any]:
    if option == "text_column":
        return {"text_columns": (*earlier.get("text_columns", ()), value)}
    if option != "header_row":
        return {option: value}
    if not value.isdecimal():
        raise UserError(f"--header-row takes a row's number, or 0 for none, not {value!r}.")
    return {"header": int(value) > 0, "header_row": int(value) or None}
