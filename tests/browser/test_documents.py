MARKUP = "<b>x</b> ![a](a.png) $x$ 1*2*3"


def edit(visitor, row, text):
    visitor.page.get_by_test_id("stDataFrame").last.dblclick(
        position={"x": 330, "y": 50 + 35 * row}
    )
    visitor.page.locator("#portal textarea").fill(text)
    with visitor.rerun():
        visitor.page.keyboard.press("Enter")


def test_an_upload_reaches_the_heatmaps_and_outlasts_a_bad_file(visit):
    visitor = visit("documents")
    table = f"id;{MARKUP}\n001;Ménière’s disease.\n002;Small effusion.\n"
    visitor.upload("export.csv", table.encode("cp1252"))
    assert "2 documents in use" in visitor.text()
    assert f"Text from “{MARKUP}”" in " ".join(visitor.text().split())
    visitor.upload("picture.csv", b"\x89PNG\r\n\x1a\n")
    visitor.go("Matrices")
    assert "ménière" in visitor.text()
    visitor.go("Documents")
    assert "This is a picture" in visitor.text()


def test_edits_outlast_other_files_a_change_of_page_and_a_reload(visit):
    visitor = visit("documents")
    visitor.upload("a.csv", b"id,text\n1,Mass.\n2,Cyst.\n")
    visitor.click("Edit the table")
    edit(visitor, 0, "Left rib fracture.")
    edit(visitor, 1, "Right hip fracture.")
    visitor.go("Matrices")
    visitor.go("Documents")
    visitor.upload("bad.pdf", b"Denied")
    visitor.upload("b.csv", b"report\nEffusion.\n")
    visitor.click(visitor.page.get_by_role("button", name="Remove").first)
    assert "not a PDF" not in visitor.text()
    visitor.reload()
    assert "You edited 2 documents." in visitor.text()
    visitor.go("Matrices")
    assert {"rib", "hip", "effusion"} <= set(visitor.text().split())
