REPORT = "HISTORY: Cough.\nTECHNIQUE: Axial.\nCT CHEST: Nodule.\nIMPRESSION: Benign."
UNHEADED = "The <b>old</b> films show the same. The lungs are clear. The heart is normal. No mass."
PASTE = "\n\n".join([REPORT, REPORT, UNHEADED, REPORT])


def test_a_doubtful_split_is_mended_and_undone(visit):
    visitor = visit()
    visitor.paste(PASTE)
    assert "4 documents, split at blank lines" in visitor.text()
    visitor.click("Check the split")
    visitor.click(visitor.page.locator(".st-key-boundaries label", has_text="films show"))
    assert "3 documents, split by hand" in visitor.text()
    assert "Check the split" not in visitor.text()
    visitor.page.keyboard.press("Escape")
    visitor.click(visitor.page.get_by_role("button", name="Undo").first)
    assert "4 documents, split at blank lines" in visitor.text()

    visitor.go("Documents")
    findings = visitor.page.locator(".sections .findings")
    assert findings.inner_text().split() == ["Findings", "CT", "CHEST:", "Nodule."]
