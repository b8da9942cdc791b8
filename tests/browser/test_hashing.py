def click_point(visitor, index):
    """Heatmaps have an invisible point on each cell."""
    box = visitor.page.locator(".scatterlayer .point").nth(index).bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    visitor.page.mouse.move(*middle)
    visitor.page.locator(".hovertext").wait_for()
    with visitor.rerun():
        visitor.page.mouse.click(*middle)


def test_a_click_on_a_bucket_shows_its_working(visit):
    visitor = visit("encodings")
    click_point(visitor, 0)
    assert "mod 8 = 0" in visitor.text()
