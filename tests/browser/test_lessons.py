import pytest
import segno

TF = "lessons?lesson=4-presence-to-tfidf&step=2"


def test_a_learner_tries_again_by_touch_and_back_keeps_the_answer(visit):
    learner = visit(TF, size=(390, 844), has_touch=True)
    for typed, reply in (("0,5", "You said 0.5. Not quite"), ("2/5", "Correct: 0.4")):
        learner.type_in("Your prediction", typed)
        learner.click("Check")
        learner.page.get_by_text(reply).wait_for()
    learner.click("Next")
    assert "Rare terms say more" in learner.text()
    with learner.rerun():
        learner.page.go_back()
    assert "Correct: 0.4" in learner.text()
    with learner.rerun():
        learner.page.go_forward()
    assert "Rare terms say more" in learner.text()


def test_a_duplicated_tab_keeps_the_answers_and_then_has_its_own(visit):
    learner = visit(TF)
    learner.fill("Your prediction", "0.5")
    # A window that a page opens starts with its sessionStorage, as a duplicated tab does.
    learner.page.wait_for_function("sessionStorage.getItem('text-lightbox')")
    with learner.page.expect_popup() as opened:
        learner.page.evaluate("void window.open(location.href)")
    twin = opened.value
    twin.get_by_text("You said 0.5. Not quite").wait_for()
    learner.click("Show the answer")
    twin.get_by_label("Your prediction").fill("0.7")
    twin.keyboard.press("Enter")
    twin.get_by_text("You said 0.7. Not quite").wait_for()


def test_on_a_phone_the_course_is_listed_after_the_analyses(visit):
    visitor = visit(size=(390, 844), has_touch=True)
    visitor.open_sidebar()
    classify, lessons = (visitor.page.get_by_role("link", name=n) for n in ("Classify", "Lessons"))
    lessons.wait_for()
    assert classify.bounding_box()["y"] < lessons.bounding_box()["y"]


def test_back_leaves_the_course_by_the_way_that_it_was_entered(visit):
    visitor = visit()
    visitor.go("Lessons")
    first = visitor.page.url
    visitor.click("Next")
    with visitor.rerun():
        visitor.page.go_back()
    assert visitor.page.url == first
    assert "Step 1 of" in visitor.text()
    with visitor.rerun():
        visitor.page.go_back()
    assert "How text becomes numbers" in visitor.text()


def test_presentation_mode_shows_a_qr_code_of_the_step(visit):
    teacher = visit(TF, size=(1280, 720))
    teacher.click("Presentation mode")
    teacher.click("Next")
    code = teacher.page.get_by_alt_text("QR code of this step")
    expected = segno.make(teacher.page.url, error="l").png_data_uri(scale=12, border=3)
    assert teacher.page.url.endswith("step=3")
    assert code.get_attribute("src") == expected
    teacher.press(code)
    assert code.bounding_box()["height"] > 500


@pytest.mark.parametrize("step", [1, 2])
def test_the_findings_steps_fit_a_slide(visit, step):
    teacher = visit(f"lessons?lesson=11-counting-findings&step={step}", size=(1280, 720))
    teacher.click("Presentation mode")
    if step == 1:
        teacher.click("Show the answer")
    assert "Confirm or correct it" in teacher.text()
    assert teacher.page.get_by_test_id("stMain").evaluate("main => main.scrollHeight") <= 720
