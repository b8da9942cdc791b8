"""Text files. One with a header of column names is a table."""

from ..contents import Prose, Request, Source, Table
from .decoding import open_text
from .delimited import has_column_names, read_delimited


def read(source: Source, request: Request) -> Table | Prose:
    file, notices = open_text(source.data)
    if has_column_names(file):
        return read_delimited(file, request, notices)
    file.seek(0)
    return Prose(file.read(), notices=notices, is_plain=True)
