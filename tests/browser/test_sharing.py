import json

import openpyxl

from benchmarks.driving import serve


def link_of(visitor):
    """As the copy button gives it."""
    visitor.page.context.grant_permissions(["clipboard-read"])
    visitor.click("Share")
    visitor.press("Link")
    visitor.press("Copy the link")
    return visitor.page.evaluate("navigator.clipboard.readText()")


def download(visitor, label):
    with visitor.page.expect_download() as started:
        visitor.page.get_by_role("button", name=label).first.click()
    return started.value.path().read_bytes()


def save(visitor):
    visitor.click("Share")
    visitor.press("Save your work")
    saved = download(visitor, "Save the workspace")
    with visitor.rerun():
        visitor.page.keyboard.press("Escape")
    return saved


def test_a_link_shows_the_same_numbers_in_a_second_browser(visit):
    teacher = visit("documents")
    teacher.page.get_by_role("tab", name="Samples").click()
    teacher.click(teacher.page.get_by_text("Twelve impressions").first)
    teacher.go("Matrices")
    for setting in ("sklearn", "Mark negation"):
        teacher.click(setting)
    teacher.click(teacher.page.get_by_role("radio", name="Count"))
    learner = visit(url=link_of(teacher))
    assert "12 documents" in learner.page.get_by_test_id("stSidebar").inner_text()
    assert len(learner.heatmaps()) == 1
    assert learner.heatmaps() == teacher.heatmaps()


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
    assert len(visitor.heatmaps()) == 4


def test_a_saved_workspace_reopens_to_identical_matrices_and_vectors(visit):
    def results(visitor):
        files = []
        for page, name in (("Matrices", "TF-IDF (CSV)"), ("Word vectors", "Vectors (text)")):
            visitor.go(page)
            visitor.click("Share")
            files.append(download(visitor, name))
            with visitor.rerun():
                visitor.page.keyboard.press("Escape")
        return files

    first = visit()
    first.paste("No hepatic cyst.\nLarge renal mass, renal vein.")
    for setting in ("textbook", "Mark negation"):
        first.click(setting)
    saved = save(first)

    second = visit("documents")
    second.choose_file("new.json", json.dumps(json.loads(saved) | {"version": 99}).encode())
    second.page.get_by_text("Update Text Lightbox").wait_for()
    second.await_upload()
    second.choose_file("workspace.json", saved)
    second.page.get_by_text("2 documents in use").wait_for()
    assert results(second) == results(first)


def test_a_paste_of_30_mb_is_read_and_its_workspace_opens(visit):
    """The workspace is larger than Streamlit's setting for uploads."""
    with serve(STREAMLIT_SERVER_MAX_UPLOAD_SIZE="1") as server:
        first = visit(url=server.url)
        first.paste(("Small left effusion. " * 500 + "\n") * 3000)
        first.page.get_by_text("3,000 documents").first.wait_for()
        second = visit(url=server.url)
        second.choose_file("workspace.json", save(first))
        second.page.get_by_text("3,000 documents").first.wait_for()


def test_released_addresses_still_open(visit):
    assert "hash function" in visit("encodings").text()
    assert "Save it, or take it away" in visit("share").text()


def test_the_navigation_has_seven_entries_in_the_order_of_the_story(visit):
    entries = visit().page.locator(".rc-overflow-item:not([aria-hidden=true])").all()
    assert [
        entry.inner_text() for entry in sorted(entries, key=lambda e: e.bounding_box()["x"])
    ] == [
        *("Matrices", "Documents", "Preprocessing", "Word vectors"),
        *("Language models", "Analyses", "Lessons"),
    ]


def test_the_report_opens_offline_with_its_figures(visit, browser, tmp_path):
    visitor = visit("share")
    (tmp_path / "report.html").write_bytes(download(visitor, "Report (web page)"))
    (tmp_path / "book.xlsx").write_bytes(download(visitor, "Matrices (Excel)"))
    assert "tfidf" in openpyxl.load_workbook(tmp_path / "book.xlsx").sheetnames

    page, requests = browser.new_page(offline=True), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto((tmp_path / "report.html").as_uri())
    page.locator(".js-plotly-plot .scatterlayer").first.wait_for(state="attached")
    assert [url for url in requests if url.startswith("http")] == []
    assert not page.locator('[data-title*="loud"]').count()
    page.close()
