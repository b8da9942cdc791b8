def test_from_no_labels_to_a_mistake_and_a_prediction(visit):
    visitor = visit("classify")
    visitor.click("Try it on the built-in reports")
    visitor.select("Label to predict", "status")
    assert "of unseen documents correctly" in visitor.text()

    visitor.click("Mistakes")
    visitor.click_cell(0, 1, 1)
    visitor.select("Model", "Naive Bayes")
    visitor.reload()
    chosen = visitor.page.get_by_role("combobox", name="Click a cell")
    assert chosen.input_value().startswith("normal, labelled correctly")

    visitor.click("Try a statement")
    visitor.fill("Type a new statement", "Large necrotic mass with metastases, and a quagga.")
    assert "The model says abnormal" in visitor.text()
    assert "“quagga”" in visitor.text()
