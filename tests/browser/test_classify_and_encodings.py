def click_point(visitor, index):
    """Heatmaps have an invisible point on each cell."""
    box = visitor.page.locator(".scatterlayer .point").nth(index).bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    visitor.page.mouse.move(*middle)
    visitor.page.locator(".hovertext").wait_for()
    with visitor.rerun():
        visitor.page.mouse.click(*middle)


def test_from_no_labels_to_a_mistake_and_a_prediction(visit):
    visitor = visit("classify")
    visitor.click("Try it on the built-in reports")
    visitor.select("Label to predict", "status")
    assert "of unseen documents correctly" in visitor.text()
    visitor.page.get_by_text("Baseline accuracy").wait_for()

    visitor.click("Mistakes")
    click_point(visitor, 3)
    visitor.select("Model", "Naive Bayes")
    chosen = visitor.page.get_by_role("combobox", name="Click a cell")
    assert chosen.input_value().startswith("normal, labelled correctly")

    visitor.click("Try a statement")
    visitor.fill("Type a new statement", "Large necrotic mass with metastases, and a quagga.")
    assert "The model says abnormal" in visitor.text()
    assert "“quagga”" in visitor.text()


def test_a_click_on_a_bucket_shows_its_working(visit):
    visitor = visit("encodings")
    click_point(visitor, 0)
    assert "mod 8 = 0" in visitor.text()


def test_the_encodings_fit_a_phone(visit):
    visitor = visit("encodings", size=(390, 844))
    for question in ["Padded ids", "One-hot", "Embedding"]:
        visitor.click(question)
        main = visitor.page.get_by_test_id("stMain")
        assert main.evaluate("main => main.scrollWidth <= main.clientWidth")
