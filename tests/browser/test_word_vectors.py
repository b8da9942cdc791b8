from itertools import combinations

import pytest
from playwright.sync_api import expect

LABELS = """() => [...document.querySelectorAll('.textpoint text')]
    .filter(label => getComputedStyle(label).visibility === 'visible')
    .map(label => {
        // A text's box includes the space between lines.
        const {left, right, top, bottom, height} = label.getBoundingClientRect()
        return {text: label.textContent, left, right, top: top + height / 6,
                bottom: bottom - height / 6}
    })"""
DOT = """(plot, word) => {
    const dots = plot.data.find(trace => trace.customdata)
    const at = dots.hovertext.findIndex(text => text.startsWith(`<b>${word}</b>`))
    const box = plot.querySelector('.nsewdrag').getBoundingClientRect()
    const {xaxis, yaxis} = plot._fullLayout
    return [box.x + xaxis.l2p(dots.x[at]), box.y + yaxis.l2p(dots.y[at])]
}"""


@pytest.mark.parametrize(
    ("size", "fewest"), [((1440, 900), 55), ((1280, 720), 55), ((390, 844), 35)]
)
def test_labels_do_not_overlap_at_any_width(visit, size, fewest):
    visitor = visit("word_vectors", size=size)
    visitor.settle()
    labels = visitor.page.evaluate(LABELS)
    assert len({label["text"] for label in labels}) == len(labels) >= fewest
    assert [
        (a["text"], b["text"])
        for a, b in combinations(labels, 2)
        if max(a["left"], b["left"]) < min(a["right"], b["right"])
        and max(a["top"], b["top"]) < min(a["bottom"], b["bottom"])
    ] == []


def test_a_click_chooses_a_word(visit):
    visitor = visit("word_vectors")
    for word in ("effusion", "left"):
        visitor.settle()
        x, y = visitor.page.locator(".js-plotly-plot").evaluate(DOT, word)
        visitor.page.mouse.move(x, y)
        with visitor.rerun():
            visitor.page.mouse.click(x, y)
        expect(visitor.page.get_by_label("Click a word, or type one")).to_have_value(word)
    assert "left:" in visitor.text()


def test_a_changed_setting_abandons_a_long_training(visit):
    visitor = visit("word_vectors")
    visitor.click("Training")
    visitor.click("Skip-gram")
    for label, value in (("Window", "20"), ("Epochs", "200")):
        box = visitor.page.get_by_role("spinbutton", name=label)
        box.fill(value)
        box.press("Enter")
    visitor.page.get_by_text("of 200").wait_for()
    visitor.page.get_by_text("Back to the defaults").click()
    expect(visitor.page.get_by_text("Word2Vec (CBOW) learnt")).to_be_visible(timeout=20_000)


def test_pretrained_neighbours_stand_beside_ours(visit):
    visitor = visit("word_vectors")
    visitor.click("Compare with vectors from a file")
    data = b"nodule 1 0\nbump 1 0.1\nsky 0 1\n"
    visitor.page.locator("input[type=file]").set_input_files(
        {"name": "glove.txt", "mimeType": "text/plain", "buffer": data}
    )
    visitor.page.get_by_text("3 words of the file, in 2 dimensions.").wait_for()
    visitor.settle()
    visitor.fill("Click a word, or type one", "Nodule")
    expect(visitor.page.get_by_test_id("stDataFrame")).to_have_count(2)
