from python_calamine import CalamineWorkbook

REPORTS = """accession,site,report
A1,North,There is a small left apical pneumothorax.
A2,North,No pneumothorax. The lungs are clear.
A3,South,
A4,South,Air lies in the apex on the right side.
"""


def test_from_a_file_to_a_reviewed_workbook_on_one_page(visit, tmp_path):
    visitor = visit("findings")
    page = visitor.page
    file = {"name": "reports.csv", "mimeType": "text/csv", "buffer": REPORTS.encode()}
    page.locator("input[type=file]").set_input_files(file)
    page.get_by_text("Skipped 1 row").wait_for()
    visitor.settle()
    assert "1 of 3 reports (33.3%" in visitor.text()

    visitor.click("Which reports")
    visitor.click_cell(0, 0, 1)
    assert "absent: because of No" in visitor.text()
    visitor.click_cell(0, 0, 2)
    visitor.click("Present")
    visitor.reload()
    assert "as you corrected it, in report A4" in visitor.text()

    # Straight from a box to another view: the typing still counts.
    visitor.click("Wording")
    visitor.type_in("But not in", "apical")
    visitor.press("Accuracy")
    page.get_by_text("of the 0 reports that the rules call present").wait_for()
    visitor.settle()
    visitor.click("Undo")
    page.get_by_text("of the 1 report that the rules call present").wait_for()
    visitor.settle()
    for _ in range(2):
        visitor.click("Absent" if "No pneumothorax" in visitor.text() else "Present")
        visitor.settle()
    assert "50.0%" in visitor.text()

    visitor.click("Workbook")
    with page.expect_download() as download:
        visitor.press("Download the workbook")
    download.value.save_as(tmp_path / "findings.xlsx")
    book = CalamineWorkbook.from_path(tmp_path / "findings.xlsx")
    reports, methods = (
        book.get_sheet_by_name(name, load_merged_cells=False).to_python()
        for name in ("Reports", "Methods")
    )
    assert [(row[0], row[3], row[5]) for row in reports[1:]] == [
        ("A1", "present", "confirmed"),
        ("A2", "absent", "confirmed"),
        ("A4", "present", "corrected from not mentioned"),
    ]
    assert "Skipped 1 row with no text (row 4)" in methods[1][0]
