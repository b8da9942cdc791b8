"""A table that shows users' text literally, and offers itself as a safe CSV file."""

from typing import Any

import streamlit as st

from core.export.files import file_stem
from core.export.spreadsheets import Columns, table_export

from .downloads import offer


def table(title: str, columns: Columns, **options: Any) -> Any:
    """`title` holds no users' words. Options and result are those of st.dataframe."""
    offer(lambda: [table_export(f"{file_stem(title)}.csv", lambda: columns)])
    return st.dataframe(dict(columns), alt=title, hide_index=True, **options)
