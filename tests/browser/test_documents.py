MARKUP = "<b>x</b> ![a](a.png) $x$ 1*2*3"


def upload(visitor, name, data):
    with visitor.rerun():
        visitor.page.locator("input[type=file]").set_input_files(
            {"name": name, "mimeType": "text/csv", "buffer": data}
        )


def test_an_upload_reaches_the_heatmaps_and_outlasts_a_bad_file(visit):
    visitor = visit("documents")
    table = f"id;{MARKUP}\n001;Ménière’s disease.\n002;Small effusion.\n"
    upload(visitor, "export.csv", table.encode("cp1252"))
    assert "2 documents in use" in visitor.text()
    assert MARKUP in " ".join(visitor.page.get_by_test_id("stAlert").inner_text().split())
    assert "001" in visitor.page.get_by_role("combobox", name="Read a document").input_value()
    upload(visitor, "picture.csv", b"\x89PNG\r\n\x1a\n")
    assert "This is a picture" in visitor.text()
    visitor.go("Matrices")
    assert "ménière" in visitor.text()


def test_edits_in_the_table_add_up(visit):
    visitor = visit("documents")
    visitor.click("Edit the table")
    grid = visitor.page.get_by_test_id("stDataFrame")
    for height, text in ((50, "Left rib fracture."), (85, "Right rib fracture.")):
        grid.dblclick(position={"x": 330, "y": height})
        visitor.page.locator("#portal textarea").fill(text)
        with visitor.rerun():
            visitor.page.keyboard.press("Enter")
    visitor.go("Matrices")
    assert {"left", "right", "fracture"} <= set(visitor.text().split())
