"""Mouse, finger and keys on the charts, and what only the browser decides about their look."""

import re
import time
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

PHONE = {"size": (390, 844), "has_touch": True, "is_mobile": True}
_TERMS = "plot => plot.layout.yaxis.ticktext"
_RANGE = "plot => plot.layout.xaxis.range"
_LABELS = """plot => {
    const {left, right, top, bottom} = plot.querySelector('.nsewdrag').getBoundingClientRect()
    return [...plot.querySelectorAll('[data-layout="shown"] .textpoint text')]
        .map(text => [text.textContent, text.getBoundingClientRect()])
        .filter(([, box]) => box.top > top && box.bottom < Math.min(innerHeight, bottom)
            && box.left > left && box.right < right)
        .map(([text, box]) => [text, box.x + box.width / 2, box.y + box.height / 2])
}"""
# Each value's colour, and that of the pixel of its cell.
_COLOURS = """async plot => {
    const cells = plot.querySelector('.hm image'), image = new Image()
    if (!cells) return []
    image.src = cells.href.baseVal
    await image.decode()
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')
    canvas.drawImage(image, 0, 0)
    return [...plot.querySelectorAll('.heatmap-label text')].map(text => [
        getComputedStyle(text).fill.match(/\\d+/g).map(Number),
        [...canvas.getImageData(text.__data__.x, text.__data__.y, 1, 1).data].slice(0, 3)])
}"""


def plot_of(visitor, at=0):
    return visitor.page.locator(".js-plotly-plot").nth(at)


def cell_at(visitor, chart, column, row):
    plot = plot_of(visitor, chart)
    plot.evaluate("plot => plot.scrollIntoView({block: 'center'})")
    box = plot.locator(".nsewdrag").bounding_box()
    rows, columns = np.shape(plot.evaluate("plot => plot.data[0].z"))
    return (
        box["x"] + box["width"] * (column + 0.5) / columns,
        box["y"] + box["height"] * (row + 0.5) / rows,
    )


def expect_cell(visitor, term, document):
    box = visitor.page.get_by_role("combobox", name="choose a term")
    expect(box).to_have_value(term)
    expect(visitor.page.get_by_role("combobox", name="a document")).to_have_value(document)


def luminance(rgb):
    parts = np.divide(rgb, 255)
    linear = np.where(parts <= 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722]


@pytest.mark.parametrize("milliseconds", [40, 220])
def test_a_paste_is_applied_and_then_the_click_on_the_old_heatmap(visit, milliseconds):
    visitor = visit()
    visitor.paste("lung nodule\nlung mass")
    terms = plot_of(visitor).evaluate(_TERMS)
    place = cell_at(visitor, 1, 0, terms.index("mass"))
    visitor.press_ms = milliseconds
    visitor.type_in("Paste your documents", "cyst cyst liver\ncyst liver\nmass")
    visitor.press_at(*place)
    expect(plot_of(visitor).locator(".ytick")).to_have_text(["cyst", "liver", "mass"])
    expect_cell(visitor, "mass", "Doc1")


def test_taps_choose_the_cell_under_the_finger_and_a_swipe_scrolls(visit):
    visitor = visit(**PHONE)
    terms = plot_of(visitor).evaluate(_TERMS)
    for chart, column, row in [(0, 0, 1), (0, 2, 4), (3, 1, 7)]:
        visitor.press_at(*cell_at(visitor, chart, column, row))
        expect_cell(visitor, terms[row], f"Doc{column + 1}")
    x, y = cell_at(visitor, 1, 1, 9)
    assert swipe(visitor, x, y) > 100
    expect_cell(visitor, terms[7], "Doc2")


def swipe(visitor, x, y):
    """Upwards. Returns how far the page has scrolled."""
    main, browser = visitor.page.get_by_test_id("stMain"), visitor.page.context
    before, device = main.evaluate("it => it.scrollTop"), browser.new_cdp_session(visitor.page)
    for kind, up in [("Start", 0), *(("Move", up) for up in range(20, 200, 20)), ("End", None)]:
        points = [] if up is None else [{"x": x, "y": y - up}]
        device.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    return main.evaluate("it => it.scrollTop") - before


def test_labels_and_keys_choose_cells_and_nothing_is_redrawn(visit):
    visitor = visit()
    plot = plot_of(visitor)
    terms = plot.evaluate(_TERMS)
    plot.evaluate("plot => window.cells = plot.querySelector('.heatmap-label')")
    for label in (plot.locator(".ytick text").nth(3), plot.locator(".xtick text").nth(1)):
        box = label.bounding_box()
        with visitor.rerun():
            visitor.press_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect_cell(visitor, terms[3], "Doc2")
    for key in ("ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Enter"):
        visitor.page.keyboard.press(key)
    expect_cell(visitor, terms[5], "Doc3")
    expect(visitor.page.locator("lightbox-chart").first).to_contain_text(f"{terms[5]} · Doc3")
    expect(plot.locator(".hovertext")).to_contain_text(f"{terms[5]} · Doc3")
    assert visitor.page.evaluate("cells.isConnected")
    # The next event takes this very chart off the page.
    visitor.press_ms = 40
    visitor.press_at(*cell_at(visitor, 0, 0, 1))
    visitor.press(visitor.page.locator(".st-key-own-view").get_by_text("Count"))
    expect(visitor.page.locator(".js-plotly-plot")).to_have_count(1)
    expect_cell(visitor, terms[1], "Doc1")


@pytest.mark.parametrize("device", [{}, PHONE], ids=["mouse", "finger"])
def test_a_label_on_the_map_chooses_its_word_and_the_zoom_stays(visit, device):
    visitor = visit("word_vectors", **device)
    plot, word = plot_of(visitor), visitor.page.get_by_label("Click a word, or type one")
    plot.evaluate("plot => plot.scrollIntoView({block: 'center'})")
    if device:
        _, x, y = plot.evaluate(_LABELS)[0]
        assert swipe(visitor, x, y) > 50
        plot.evaluate("plot => plot.scrollIntoView({block: 'center'})")
    else:
        for text, x, y in plot.evaluate(_LABELS)[::3]:
            visitor.page.mouse.move(x, y)
            expect(plot.locator(".hovertext tspan.line").first).to_have_text(text)
    whole = plot.evaluate(_RANGE)
    plot.get_by_role("button", name="Zoom in").click()
    zoomed = plot.evaluate(_RANGE)
    for at in (1, 2, 0):
        text, x, y = plot.evaluate(_LABELS)[at]
        with visitor.rerun():
            visitor.press_at(x, y)
        expect(word).to_have_value(text)
    assert plot.evaluate(_RANGE) == zoomed != whole


def test_heatmaps_follow_the_theme_and_every_value_can_be_read(visit):
    visitor = visit()
    visitor.paste(" ".join(f"t{n}" for n in range(1, 21) for _ in range(n)))
    for theme in ("Dark", "Light"):
        visitor.page.get_by_test_id("stMainMenu").get_by_role("button").click()
        (item := visitor.page.get_by_role("menuitemradio", name=theme)).click()
        visitor.page.keyboard.press("Escape")
        item.wait_for(state="hidden")
        # No run follows a change of theme, so only the colours can tell when it is drawn.
        deadline = time.monotonic() + 90
        while fault := colour_fault(plot_of(visitor, 1), theme):
            assert time.monotonic() < deadline, fault


def colour_fault(plot, theme):
    if len(colours := plot.evaluate(_COLOURS)) != 20:
        return f"{len(colours)} values are drawn"
    text, cells = luminance(colours).T + 0.05
    if not (cells[-1] < 0.1 if theme == "Dark" else cells[-1] > 0.8):
        return f"The emptiest cell is not {theme.lower()}"
    contrast = np.maximum(text / cells, cells / text).min()
    return None if contrast >= 4.5 else f"A value has a contrast of {contrast:.1f}"


def test_pictures_are_as_on_screen(visit, tmp_path):
    visitor = visit()
    visitor.paste("choledocholithiasis 胸腔积液\ncyst")
    visitor.click("Share")
    for kind in ("svg", "png"):
        with visitor.page.expect_download() as download:
            visitor.page.get_by_role("button", name=f"count-heatmap.{kind}").click()
        download.value.save_as(tmp_path / download.value.suggested_filename)
    svg = tmp_path / "count-heatmap.svg"
    texts = {node.text for node in ElementTree.parse(svg).iter() if node.tag.endswith("text")}
    assert texts >= {*plot_of(visitor, 1).evaluate(_TERMS), "choledocholithiasis", "Doc2"}
    assert re.search(r"@font-face[^}]*data:", svg.read_text("utf-8"))
    assert len(Image.open(tmp_path / "count-heatmap.png").getcolors(10**6)) > 20


@pytest.mark.parametrize("device", [{}, PHONE], ids=["mouse", "finger"])
def test_an_overview_s_cell_opens_its_documents_and_there_is_a_way_back(visit, device):
    visitor = visit(**device)
    visitor.paste("\n".join(["choledocholithiasis cyst"] * 30 + ["nodule", "nodule mass"] * 10))
    groups = plot_of(visitor).evaluate("plot => plot.layout.xaxis.ticktext")
    label = plot_of(visitor, 3 if device else 0).locator(".ytick text").first
    label.scroll_into_view_if_needed()
    expect(label).to_have_text("choledocholithiasis")
    expect(label).to_be_in_viewport(ratio=0.99)
    terms = plot_of(visitor).evaluate(_TERMS)
    visitor.press_at(*cell_at(visitor, 3, 0, terms.index("cyst")))
    expect_cell(visitor, "cyst", "Doc1")
    assert "of 30 in this group" in visitor.text()
    expect(back := visitor.page.get_by_role("button", name="All groups")).to_be_in_viewport()
    visitor.click(back)
    expect(plot_of(visitor).locator(".xtick")).to_have_text(groups)


def test_on_a_projector_maps_fit_the_screen_and_the_tools_cover_nothing(visit):
    visitor = visit(size=(1280, 720))
    visitor.click("Presentation mode")
    expect(plot_of(visitor).locator(".nsewdrag")).to_be_in_viewport(ratio=0.99)
    tools = visitor.page.locator(".st-key-page-tools").bounding_box()
    last_link = visitor.page.get_by_role("link", name="Lessons").bounding_box()
    assert last_link["x"] + last_link["width"] < tools["x"]
    assert tools["y"] + tools["height"] <= visitor.page.locator("textarea").bounding_box()["y"] - 25
    visitor.go("Word vectors")
    expect(plot_of(visitor)).to_be_in_viewport(ratio=0.99)
