from playwright.sync_api import expect

_DOT = """(plot, dot) => {
    const trace = plot.data.find(each => each.customdata?.includes(dot))
    const at = trace.customdata.indexOf(dot), {xaxis, yaxis} = plot._fullLayout
    const box = plot.querySelector('.nsewdrag').getBoundingClientRect()
    return [box.x + xaxis.l2p(trace.x[at]), box.y + yaxis.l2p(trace.y[at])]
}"""


def click_dot(visitor, dot):
    x, y = visitor.page.locator(".js-plotly-plot").evaluate(_DOT, dot)
    visitor.page.mouse.move(x, y)
    with visitor.rerun():
        visitor.page.mouse.click(x, y)


def test_a_cell_opens_its_pair_and_a_dot_its_document(visit):
    visitor = visit("compare")
    names = visitor.page.locator(".document-name b")
    visitor.click_cell(0, 1, 2)
    expect(names).to_have_text(["Doc3", "Doc2"])
    visitor.settle()
    visitor.click("Map")
    click_dot(visitor, 2)
    expect(names).to_have_text(["Doc3"])


def test_a_distinctive_term_leads_to_its_sentences(visit):
    visitor = visit("terms")
    visitor.page.get_by_text("Distinctive terms", exact=True).click()
    visitor.page.get_by_text("Open the built-in reports").click()
    visitor.page.get_by_text("The 300 strongest terms").wait_for()
    visitor.wait()
    term = visitor.page.locator(".js-plotly-plot").evaluate("plot => plot.data.at(-1).text[1]")
    click_dot(visitor, 1)
    visitor.click("Its sentences")
    expect(visitor.page.locator(".verdict b").first).to_have_text(term)


def test_a_concordance_line_opens_its_document(visit):
    visitor = visit()
    visitor.paste("Large heart. No effusion.\nSmall effusion.")
    visitor.go("Terms")
    visitor.click("Concordance")
    visitor.fill("Term or phrase", "Effusions")
    visitor.click("Absent (1)")
    document = visitor.page.locator(".concordance .passage")
    expect(document).to_be_hidden()
    visitor.press(visitor.page.locator(".concordance summary"))
    expect(document).to_have_text("Large heart. No effusion.", use_inner_text=True)
    expect(visitor.page.get_by_text("Absent, because of “No”.")).to_be_visible()
