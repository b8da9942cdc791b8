import asyncio
import csv
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.driving import serve
from benchmarks.protocol import Client

MARKUP = "<b>x</b> ![a](a.png) $x$ 1*2*3 =1+1 :red[y] www.example.org"
_CELLS = """() => [...document.querySelectorAll('.js-plotly-plot')].map(plot => ({
    terms: plot.layout.yaxis.ticktext, values: plot.data[0].z}))"""


def test_four_heatmaps_stand_side_by_side_on_the_first_screen(visit):
    boxes = [chart.bounding_box() for chart in visit().page.get_by_test_id("stPlotlyChart").all()]
    assert len(boxes) == 4
    assert len({box["y"] for box in boxes}) == 1
    assert all(box["y"] + box["height"] <= 900 and box["x"] + box["width"] <= 1440 for box in boxes)


def test_they_stack_on_a_phone(visit):
    page = visit(size=(390, 844)).page
    boxes = [chart.bounding_box() for chart in page.get_by_test_id("stPlotlyChart").all()]
    assert len({box["x"] for box in boxes}) == 1
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth") <= 390


def test_the_primer_statements_give_the_published_tables(visit, shared_data):
    visitor = visit()
    visitor.paste((shared_data / "primer" / "statements.txt").read_text())
    visitor.click("primer")
    drawn = visitor.page.evaluate(_CELLS)
    for name, heatmap in zip(("binary", "count", "tf", "tfidf"), drawn, strict=True):
        with (shared_data / "primer" / f"{name}.csv").open() as file:
            rows = list(csv.DictReader(file))
        assert len(heatmap["terms"]) == 19
        for term, values in zip(heatmap["terms"], heatmap["values"], strict=True):
            assert values == pytest.approx([float(row[term]) for row in rows], abs=1e-9)


def test_a_click_marks_the_cell_in_all_four_and_shows_its_working(visit):
    visitor = visit()
    visitor.paste("lung nodule\nlung mass")
    for document, term, working in [(0, 2, "0.5 × 0.301 = 0.1505"), (1, 0, "in every document")]:
        x, y = visitor.click_cell(1, document, term)
        assert working in visitor.text()
        boxes = [mark.bounding_box() for mark in visitor.page.locator(".outline rect").all()]
        marks = [[box["x"] + box["width"] / 2, box["y"] + box["height"] / 2] for box in boxes]
        assert marks[1] == pytest.approx([x, y], abs=2)
        assert [top for _, top in marks] == pytest.approx([y] * 4, abs=2)


def test_text_and_settings_survive_a_change_of_page(visit):
    visitor = visit()
    visitor.paste("No effusion.\nEffusion.")
    visitor.click("Mark negation")
    visitor.go("Preprocessing")
    visitor.go("Matrices")
    assert visitor.page.locator("textarea").input_value() == "No effusion.\nEffusion."
    assert visitor.page.evaluate(_CELLS)[0]["terms"] == ["effusion", "no_effusion"]


@pytest.mark.parametrize(
    ("path", "title"), [("preprocessing", "From text"), ("matrices", "How text")]
)
def test_a_deep_link_works_on_a_server_that_has_just_started(visit, path, title):
    with serve() as fresh:
        visitor = visit(path, fresh.url)
        assert title in visitor.text()
        assert visitor.page.get_by_text("Mark negation").first.is_visible()
        assert not visitor.page.get_by_role("dialog").count()


def test_labels_like_numbers_and_dates_get_even_cells(visit):
    visitor = visit()
    visitor.upload("a.csv", b"id,text\n2024-01-05,2 10\n2024-03-01,300\n2024-03-01,2\n")
    visitor.go("Matrices")
    chart = visitor.page.get_by_test_id("stPlotlyChart").first
    assert chart.locator(".ytick").all_text_contents() == ["2", "10", "300"]
    assert chart.locator(".xtick").all_text_contents() == ["2024-01-05", "2024-03-01", "2024-03-01"]


def test_markup_stays_text_and_no_request_leaves_the_machine(visit):
    visitor = visit()
    rows = "".join(f'"{MARKUP}","{MARKUP}{n % 2}","{MARKUP} lung {n}"\n' for n in range(12))
    visitor.upload(f"{MARKUP.replace('/', '')}.csv", f"id,label,text\n{rows}".encode())
    for title in (
        "Matrices",
        "Preprocessing",
        "Word vectors",
        "Compare",
        "Terms",
        "Classify",
        "Language models",
        "Findings",
    ):
        visitor.go(title)
        markup = 'img[src*="a.png"], .katex, a[href*="example.org"], b:text-is("x")'
        assert not visitor.page.locator(markup).count()
        assert "1*2*3" in visitor.page.get_by_test_id("stSidebar").inner_text()
    assert visitor.foreign_requests == []


def test_a_room_that_arrives_at_a_fresh_server_sees_no_error():
    async def arrive(url, page):
        client = await Client.join(url)
        for _ in range(1 if page else 25):
            await client.open(page)
            if not page:
                await client.set("own-paste-home", string_value=f"lung {len(client.seconds)}\nmass")
        await client.socket.close()
        return client.failures

    async def room(url):
        return await asyncio.gather(*(arrive(url, page) for page in ("", "lessons", "", "terms")))

    with serve() as fresh, ThreadPoolExecutor(1) as thread:  # Playwright holds this thread's loop
        assert thread.submit(asyncio.run, room(fresh.url)).result() == [0] * 4
