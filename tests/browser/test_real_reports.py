"""The public chest reports, from the file to the pictures, by mouse and by touch."""

import pytest
from playwright.sync_api import expect

PHONE = {"size": (390, 844), "has_touch": True}


@pytest.fixture(params=[{}, PHONE], ids=["mouse", "touch"])
def resident(request, visit, shared_data):
    visitor = visit(**request.param)
    visitor.choose_file("reports.csv", (shared_data / "chest" / "reports.csv").read_bytes())
    visitor.page.get_by_text("All 1,910 documents").wait_for()
    visitor.settle()
    return visitor


def test_from_upload_to_four_heatmaps_a_word_map_and_a_finding(resident):
    page = resident.page
    assert ["cardiomegaly" in each["terms"] for each in resident.heatmaps()] == [True] * 4

    resident.go("Word vectors")
    page.locator(".textpoint").get_by_text("effusion", exact=True).first.wait_for(state="attached")
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth <= main.clientWidth")

    resident.go("Findings")
    resident.click("Which reports")
    page.locator(".js-plotly-plot").evaluate("plot => plot.scrollIntoView({block: 'center'})")
    resident.click_cell(0, 0, 1)
    report = resident.heatmaps()[0]["terms"][1]
    expect(page.get_by_text(f"is present in report {report}.")).to_be_in_viewport()
