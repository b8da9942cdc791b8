import io
import re

import openpyxl
from hypothesis import example, given
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from core.export.excel import Column, Sheet, write_sheets

cells = st.text() | st.floats(-1e300, 1e300) | st.integers(-(10**9), 10**9)


def written(*sheets):
    write_sheets(file := io.BytesIO(), sheets)
    file.seek(0)
    return file


def decoded(cell):
    """openpyxl leaves Excel's codes for control characters as they are."""
    if not isinstance(cell, str):
        return "" if cell is None else cell
    return re.sub("_x([0-9A-F]{4})_", lambda found: chr(int(found[1], 16)), cell)


@given(st.lists(st.tuples(cells, cells, cells), max_size=5), st.booleans())
@example([("=1+1", "<b>&amp;</row>", " a\r\n_x000D_\x0b "), ("", 0.1, "")], False)
def test_another_library_reads_back_every_cell(rows, prose):
    columns = [Column(name, 9, [row[at] for row in rows]) for at, name in enumerate("abc")]
    for read_only in (False, True):  # which trusts the sheet's stated extent
        book = openpyxl.load_workbook(written(Sheet("one", columns, prose)), read_only=read_only)
        heading, *body = book["one"].iter_rows()
        assert [cell.value for cell in heading] == list("abc")
        assert [tuple(decoded(cell.value) for cell in row) for row in body] == rows
        assert all(cell.data_type != "f" for row in body for cell in row)


def test_prose_wraps_tables_filter_and_a_cut_cell_says_so():
    columns = [Column("=x", 9, ["", "a" * 40_000]), Column("n", 9, [1, 2])]
    sheets = Sheet("table", columns), Sheet("prose", columns, prose=True)
    table, prose = openpyxl.load_workbook(written(*sheets))
    assert (table.auto_filter.ref, prose.auto_filter.ref) == ("A1:B3", None)
    assert prose["A3"].alignment.wrap_text and not table["A3"].alignment.wrap_text
    book = CalamineWorkbook.from_filelike(written(*sheets))
    rows = book.get_sheet_by_name("table", load_merged_cells=False).to_python()
    assert rows[:2] == [["=x", "n"], ["", 1]]
    assert len(rows[2][0]) == 32_767 and "cut" in rows[2][0]
