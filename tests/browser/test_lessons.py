from core.lessons.course import load_course


def answer_somehow(visitor):
    form = visitor.page.get_by_test_id("stForm")
    if form.get_by_role("radio").count():
        form.get_by_test_id("stRadio").locator("label").last.click()
    else:
        form.locator("input").fill("1")
    visitor.click("Check")


def test_every_lesson_can_be_walked_and_leaves_the_visitors_own_work_alone(visit):
    visitor = visit(size=(1280, 720))
    visitor.paste("My own nodule.\nMy own cyst.")
    visitor.click("plain")
    visitor.go("Lessons")
    steps = [step for lesson in load_course().values() for step in lesson.steps]
    for step in steps:
        assert step.title in visitor.text()
        view = visitor.page.locator(".st-key-lesson-view").locator(".js-plotly-plot, .chips")
        if step.exercise:
            assert not view.count()
            answer_somehow(visitor)
            verdict = visitor.page.get_by_test_id("stAlert").first.inner_text()
            assert "Correct:" in verdict or "the answer is" in verdict
        assert view.count()
        assert not visitor.page.get_by_test_id("stException").count()
        if step is not steps[-1]:
            visitor.click("Next")
    visitor.go("Matrices")
    assert visitor.page.locator("textarea").input_value() == "My own nodule.\nMy own cyst."
    assert "no stop list" in visitor.page.get_by_test_id("stSidebar").inner_text()


def test_the_address_opens_the_same_step(visit):
    teacher = visit("lessons")
    teacher.click("Next")
    assert "count the tokens" in visit(url=teacher.page.url).text()
