import json

import openpyxl

_VALUES = "() => [...document.querySelectorAll('.js-plotly-plot')].map(plot => plot.data[0].z)"


def link_of(visitor):
    visitor.click("Link")
    return visitor.page.get_by_test_id("stCode").inner_text().strip()


def download(visitor, label):
    with visitor.page.expect_download() as started:
        visitor.page.get_by_role("button", name=label).first.click()
    return started.value.path().read_bytes()


def test_a_link_shows_the_same_numbers_in_a_second_browser(visit):
    teacher = visit("documents")
    teacher.page.get_by_role("tab", name="Samples").click()
    teacher.click(teacher.page.get_by_text("Twelve impressions").first)
    teacher.go("Matrices")
    for setting in ("sklearn", "Mark negation"):
        teacher.click(setting)
    learner = visit(url=link_of(teacher))
    assert "12 documents" in learner.page.get_by_test_id("stSidebar").inner_text()
    assert learner.page.evaluate(_VALUES) == teacher.page.evaluate(_VALUES)


def test_a_link_restores_the_page_and_says_that_it_holds_no_documents(visit):
    sender = visit()
    sender.paste("Secret nodule.\nSecret cyst.")
    sender.go("Preprocessing")
    link = link_of(sender)
    assert sender.page.get_by_text("does not hold your own documents").is_visible()
    page = visit(url=link).text()
    assert "From text to terms" in page
    assert "does not hold the sender's own documents" in page
    assert "Secret" not in page


def test_a_damaged_link_opens_on_the_defaults_with_a_notice(visit):
    visitor = visit("?s=1.eJw1j1Fq")
    assert "This link is damaged" in visitor.text()
    assert len(visitor.page.evaluate(_VALUES)) == 4


def test_a_saved_workspace_reopens_to_identical_matrices_and_vectors(visit):
    def results(visitor):
        files = []
        for page, name in (("Matrices", "tfidf.csv"), ("Word vectors", "vectors.txt")):
            visitor.go(page)
            visitor.click("Download")
            files.append(download(visitor, name))
            with visitor.rerun():
                visitor.page.keyboard.press("Escape")
        return files

    def reopen(visitor, data):
        file = {"name": "workspace.json", "mimeType": "application/json", "buffer": data}
        visitor.page.locator("input[type=file]").set_input_files(file)

    first = visit()
    first.paste("No hepatic cyst.\nLarge renal mass, renal vein.")
    for setting in ("textbook", "Mark negation"):
        first.click(setting)
    first.go("Save and share")
    saved = download(first, "Save the workspace")

    second = visit("share")
    reopen(second, json.dumps(json.loads(saved) | {"version": 99}).encode())
    second.page.get_by_text("Update Text Lightbox").wait_for()
    reopen(second, saved)
    second.page.get_by_text("We analysed 2 documents").wait_for()
    assert results(second) == results(first)


def test_the_report_opens_offline_with_its_figures(visit, browser, tmp_path):
    visitor = visit("share")
    (tmp_path / "report.html").write_bytes(download(visitor, "report.html"))
    (tmp_path / "book.xlsx").write_bytes(download(visitor, "matrices.xlsx"))
    assert "tfidf" in openpyxl.load_workbook(tmp_path / "book.xlsx").sheetnames

    page, requests = browser.new_page(offline=True), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "report.html").as_uri())
    page.locator(".js-plotly-plot .scatterlayer").first.wait_for(state="attached")
    assert [url for url in requests if url.startswith("http")] == []
    assert not page.locator('[data-title*="loud"]').count()
    page.close()
