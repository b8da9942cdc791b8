from core.lessons.course import load_course


def test_every_step_can_be_walked_and_leaves_the_visitors_own_work_alone(open_page):
    app = open_page("lessons", "My own nodule.\nMy own cyst.")
    before = app.session_state["visitor"].desk.workspace
    course = load_course()
    for place in course.places:
        step = course.step(place)
        assert app.header[0].value == step.title
        if step.exercise:
            assert app.caption[-1].value.startswith("The live view appears")
            next(b for b in app.button if b.label == "Show the answer").click().run()
            assert app.info[0].value.startswith("The answer is")
        assert not any(line.value.startswith("The live view appears") for line in app.caption)
        assert not (app.exception or app.error or app.warning), place
        if course.beside(place, 1):
            app.button(key="lesson-Next").click().run()
    assert app.session_state["visitor"].desk.workspace is before


def test_a_link_to_no_step_says_so(open_page):
    app = open_page("lessons")
    app.query_params.update(lesson="1-tokens", step="9")
    assert "not here" in app.run().warning[0].value
