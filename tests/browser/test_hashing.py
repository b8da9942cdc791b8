def test_a_click_on_a_bucket_shows_its_working(visit):
    visitor = visit("encodings")
    visitor.settle()
    visitor.click_cell(0, 0, 0)
    assert "mod 8 = 0" in visitor.text()
