"""Two actions in quick succession, a reload, a lost connection."""

import sys

import pytest

from benchmarks.driving import serve
from core.limits import SHARED_SETTING

PHONE = {"size": (390, 844), "has_touch": True}
PASTE = "No lung nodules.\nLeft lung clear.\nOld rib fractures.\nNormal heart."
TABLE = b"id,label,text\na,x,Small effusion.\nb,y,Large mass.\n"


def sidebar(visitor):
    return visitor.page.get_by_test_id("stSidebar").text_content()


def count(visitor):
    return visitor.page.get_by_role("radio", name="Count")


def box(visitor):
    return visitor.page.locator("textarea").input_value()


@pytest.mark.parametrize("press_ms", [40, 220])
def test_a_paste_and_the_next_press_both_take_effect(visit, press_ms):
    visitor = visit()
    visitor.press_ms = press_ms
    for number, (control, terms, charts) in enumerate(
        [("primer", {"nodul"}, 4), ("Mark negation", {"no_nodul"}, 4), ("Count", {"fractur"}, 1)]
    ):
        visitor.type_in("Paste your documents", PASTE + "\nCyst." * number)
        visitor.press(count(visitor) if control == "Count" else control)
        visitor.settle()
        drawn = visitor.heatmaps()
        assert len(drawn) == charts
        assert len(drawn[0]["values"][0]) == 4 + number
        assert terms <= set(drawn[0]["terms"])


def test_a_paste_and_then_pin_pins_the_paste(visit):
    visitor = visit()
    visitor.type_in("Paste your documents", PASTE)
    visitor.press("Pin")
    visitor.settle()
    assert "Pinned." in visitor.text()


def test_a_paste_and_a_tap_both_take_effect(visit):
    visitor = visit(**PHONE)
    visitor.type_in("Paste your documents", PASTE)
    visitor.press(count(visitor))
    visitor.settle()
    [drawn] = visitor.heatmaps()
    assert "fracture" in drawn["terms"]


def test_on_a_phone_the_menu_makes_way_for_the_chosen_page(visit):
    visitor = visit(**PHONE)
    visitor.go("Documents")
    visitor.page.get_by_test_id("stExpandSidebarButton").wait_for()
    assert "Choose your documents" in visitor.text()


def test_a_paste_can_be_undone_at_once_and_redone(visit):
    visitor = visit()
    before = box(visitor)
    visitor.type_in("Paste your documents", PASTE)
    visitor.press("Undo")
    visitor.settle()
    assert box(visitor) == before
    visitor.click("Redo")
    assert box(visitor) == PASTE


def test_a_change_of_page_waits_for_an_upload_and_a_stray_space_changes_nothing(visit):
    visitor = visit()
    visitor.page.route("**/upload_file/**", lambda route: held.append(route))
    held = []
    visitor.choose_file("a.csv", TABLE)
    visitor.press(visitor.page.get_by_role("link", name="Preprocessing"))
    visitor.page.locator("body.awaiting-upload").wait_for(state="attached")
    while not held:
        visitor.page.wait_for_timeout(20)
    held[0].continue_()
    visitor.page.get_by_text("From text to terms").wait_for()
    visitor.settle()
    visitor.go("Matrices")
    visitor.fill("Paste your documents", " ")
    assert "2 documentsa.csv" in sidebar(visitor)


def test_a_reload_keeps_the_work_and_a_second_tab_has_its_own(visit):
    visitor = visit()
    visitor.click("Presentation mode")
    visitor.click("Mark negation")
    visitor.paste(PASTE)
    visitor.reload()
    visitor.settle()
    assert box(visitor) == PASTE
    assert "no_nodule" in visitor.heatmaps()[0]["terms"]
    assert visitor.page.get_by_role("switch", name="Presentation mode").is_checked()
    assert "?" not in visitor.page.url

    other = visitor.page.context.new_page()
    other.goto(visitor.page.url)
    assert other.locator("textarea").input_value() != PASTE


def test_a_reload_in_the_middle_of_typing_asks_first(visit):
    visitor = visit()
    visitor.press(visitor.type_in("Paste your documents", PASTE))
    visitor.page.on("dialog", lambda question: question.dismiss())
    with visitor.rerun():
        visitor.page.evaluate("setTimeout(() => location.reload())")
    assert "4 documents" in sidebar(visitor)


def test_work_that_is_gone_is_said_to_be(visit):
    visitor = visit()
    visitor.paste(PASTE)
    visitor.settle()
    visitor.page.evaluate(
        """sessionStorage.setItem("text-lightbox", sessionStorage.getItem("text-lightbox")
            .replace(/"key":"/, '"key":"before-a-restart'))"""
    )
    visitor.reload()
    visitor.settle()
    assert "Your earlier documents are gone" in visitor.text()


def test_a_dropped_connection_that_outlasts_the_session_loses_nothing(visit):
    with serve(STREAMLIT_SERVER_DISCONNECTED_SESSION_TTL="0") as server:
        visitor = visit(url=server.url)
        visitor.upload("a.csv", TABLE)
        with visitor.rerun():
            visitor.page.evaluate("window.socket.close()")
        visitor.settle()
        assert "2 documentsa.csv" in sidebar(visitor)
        assert visitor.page.get_by_text("Label column").is_visible()
        visitor.click("Undo")
        assert "3 documents" in sidebar(visitor)


def test_a_paste_past_the_limit_is_refused_in_the_browser(visit):
    with serve([sys.executable, "-m", "core", "--port"], **{SHARED_SETTING: "1"}) as server:
        visitor = visit(url=server.url)
        before = box(visitor)
        with visitor.rerun():
            visitor.type_in("Paste your documents", "word " * 2_200_000)
        assert "larger than the limit of 10 MB" in visitor.text()
        assert box(visitor) == before
