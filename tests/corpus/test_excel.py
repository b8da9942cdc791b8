import datetime
import io

import openpyxl
import pytest
import xlsxwriter

from benchmarks.files import workbook
from core.errors import UserError


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def test_excel_cells_read_as_they_are_shown(read):
    shown = {
        12345678901: "12345678901",
        0.1 + 0.2: "0.3",
        1.23456789012345e17: "123456789012345000",
        "001": "001",
        True: "TRUE",
        "#N/A": "#N/A",
        datetime.date(2024, 1, 5): "2024-01-05",
        datetime.datetime(2024, 1, 5, 9, 30): "2024-01-05 09:30",
        42: "00042",
    }
    book = openpyxl.Workbook()
    book.active.append(["id", "text"])
    for value in shown:
        book.active.append([value, "No effusion."])
    book.active.cell(len(shown) + 1, 1).number_format = "00000"
    assert read({"a.xlsx": saved(book)}).corpus.ids == list(shown.values())


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [(0.25, "0%", "25%"), (0.285, "0%", "29%"), (1, "0.00%", "100.00%"), (-5e-4, "0.0%", "-0.1%")],
)
def test_a_percentage_reads_as_it_is_shown(read, value, code, shown):
    book = sheet_of(["stenosis", "text"], [value, "Carotid plaque."])
    book.active["A2"].number_format = code
    assert read({"a.xlsx": saved(book)}).corpus.columns["stenosis"] == [shown]


def test_a_windows_line_break_in_a_cell(read):
    files = {"a.xlsx": workbook(Sheet=[["text"], ["One.\r\nTwo."]])}
    assert read(files).corpus.texts == ["One.\r\nTwo."]


def test_the_sheet_with_the_reports_is_proposed(read):
    sheets = {"Cover": [["May"]], "Empty": [], "Data": [["text"], ["No effusion."]]}
    files = {"a.xlsx": workbook(**sheets, Old=[["text"], ["Mass."]])}
    assert "Read the sheet “Data”, not “Cover”, “Empty” and “Old”." in read(files).notices
    assert read(files, sheet="old").corpus.texts == ["Mass."]
    for sheet, cause in (("New", "no sheet named “New”"), ("Empty", "no text")):
        with pytest.raises(UserError, match=cause):
            read(files, sheet=sheet)


def sheet_of(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def test_a_cell_merged_over_rows_is_in_each(read):
    book = sheet_of([None, "Export"], [None, "patient", "text"], [None, 7, "Mass."])
    for row in ([None, None, "Cyst."], [None, None, "Clot."], [None, None, "Other."]):
        book.active.append(row)
    book.active.merge_cells("B1:C1")
    book.active.merge_cells("B3:B5")
    assert read({"a.xlsx": saved(book)}).corpus.columns == {"patient": ["7", "7", "7", ""]}


def test_a_format_on_another_sheet_has_no_effect(read):
    book = sheet_of(["id", "text"], [42, "No effusion."])
    book.create_sheet("Codes").cell(2, 1, 42).number_format = "00000"
    assert read({"a.xlsx": saved(book)}).corpus.ids == ["42"]


def test_hidden_rows_and_columns_are_named(read):
    book = sheet_of(["id", "text"], [1, "Mass."], [2, "Cyst."])
    book.active.row_dimensions[3].hidden = book.active.column_dimensions["A"].hidden = True
    assert read({"a.xlsx": saved(book)}).notices[1:3] == [
        "Also read 1 row that Excel hides (row 3).",
        "Also read the columns that Excel hides.",
    ]


def test_a_far_cell_is_refused_only_on_the_sheet_that_is_read(read):
    book = sheet_of(["text"], ["No effusion."])
    book.active.cell(900, 900, "stray")
    book.create_sheet("Stray").cell(1500, 16_000, 1)
    assert read({"a.xlsx": saved(book)}).corpus.texts == ["No effusion."]
    with pytest.raises(UserError, match="column WQJ and row 1,500"):
        read({"a.xlsx": saved(book)}, sheet="Stray")


def test_the_reports_are_found_among_300_sheets(read):
    sheets = {f"Codes {number}": [["code"], [number]] for number in range(299)}
    data = workbook(**sheets, Reports=[["text"], ["Small left pleural effusion."]])
    assert read({"a.xlsx": data}).corpus.texts == ["Small left pleural effusion."]


def test_formatting_that_changes_what_a_cell_says(read):
    with xlsxwriter.Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        sheet, style = book.add_worksheet(), book.add_format
        struck = style({"font_strikeout": True})
        sheet.write_row(0, 0, ["id", "text"])
        for row, mask in enumerate(["000-0000", '"RAD"0000', "0\\-0", "0.00"], 1):
            sheet.write(row, 0, 421, style({"num_format": mask}))
        sheet.write_rich_string(1, 1, "There is ", struck, "no ", "effusion.")
        sheet.write(2, 1, "There is no effusion.")
        sheet.write_rich_string(3, 1, "Cyst ", style({"font_name": "Symbol"}), "³", "5 mm")
        sheet.write(4, 1, "Mass.", struck)
        sheet.insert_textbox(5, 5, "Addendum")
    loaded = read({"a.xlsx": file.getvalue()})
    assert loaded.corpus.ids == ["000-0421", "RAD0421", "42-1", "421"]
    texts = ["There is effusion.", "There is no effusion.", "Cyst ≥5 mm", "Mass."]
    assert loaded.corpus.texts == texts
    assert {
        "Left out struck-out words in 1 row (row 2).",
        "Also read the struck-out cells of 1 row (row 5).",
        "Left out any comments, text boxes and pictures.",
    } <= set(loaded.notices)


def test_a_formula_without_a_value_is_named(read):
    book = openpyxl.Workbook()
    for row in (["Findings", "Impression"], ["No mass.", "=A2"]):
        book.active.append(row)
    notices = read({"a.xlsx": saved(book)}).notices
    assert "Formulas have no saved value in 1 row (row 2)." in notices
