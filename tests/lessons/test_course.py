import math
from functools import partial

import pytest

import core
from core.lessons.answers import Answer, Question
from core.lessons.course import Exercise, load_course
from core.lessons.guesses import read_guess

STEP = '[[steps]]\ntitle = "t"\ntext = "x"\nview = "counts"\n'


def ask(exercise, corpus, *options, **more):
    analysis = core.analyze(corpus, *options, **more)
    return Question(exercise, analysis, partial(core.train_vectors, analysis))


def test_the_course_leaves_ten_of_45_minutes_for_questions():
    lessons = list(load_course().lessons.values())
    assert sum(lesson.minutes for lesson in lessons if not lesson.optional) == 35
    assert lessons == sorted(lessons, key=lambda lesson: lesson.optional)


def test_released_links_open_the_same_steps():
    course = load_course()
    released = {"1-tokens": 2, "2-stop-words": 3, "3-stems-and-lemmas": 2, "5-three-formulas": 2}
    released |= {"4-presence-to-tfidf": 4, "6-word-order": 2, "7-similarity": 2}
    released |= {"8-word2vec": 2, "9-classifier": 2}
    for lesson, steps in released.items():
        assert course.find(lesson, str(steps)) == (lesson, steps)
        assert course.step(course.find(lesson, "2")).title.startswith("Your turn")
    assert course.find("1-tokens", "0") is course.find("none", "1") is None


@pytest.mark.parametrize(
    ("typed", "value"),
    [("2/5", 0.4), ("0,5", 0.5), (" .5 ", 0.5), ("40%", 0.4), ("1 / 3", 1 / 3), ("1,000", 1000)],
)
def test_a_guess_is_read_as_it_is_meant(typed, value):
    assert read_guess(typed) == pytest.approx(value)


@pytest.mark.parametrize("typed", ["two", "1/0", "nan", "1e999", "1.2.3", "2 5", "9" * 500])
def test_what_is_no_number_is_refused(typed):
    with pytest.raises(core.UserError, match="Type a number"):
        read_guess(typed)


def test_an_answer_follows_the_documents():
    exercise = Exercise("?", "tfidf", (1,), ("Nodules",))
    answer = ask(exercise, ["nodule mass cyst", "mass"]).answer()
    assert answer.value == pytest.approx(math.log10(2) / 3)
    assert "TF = 1 / 3" in answer.working


def test_a_guess_may_be_rounded_as_the_heatmap_rounds():
    assert [Answer(0.1193, "").matches(guess) for guess in (0.12, 0.119, 0.11)] == [
        True,
        True,
        False,
    ]


@pytest.mark.parametrize(
    "exercise",
    [
        Exercise("?", "tf", (3,), ("mass",)),
        Exercise("?", "tf", (1,)),
        Exercise("?", "tf", (1,), ("cyst",)),
    ],
)
def test_an_exercise_that_does_not_fit_its_documents_says_so(exercise):
    with pytest.raises(core.UserError, match="This exercise"):
        ask(exercise, ["mass"]).answer()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('title = "unclosed', "line 1|end of document"),
        ('title = "t"\nminutes = 1\nsteps = []', "no steps"),
        ('title = "t"\nminutes = 1\n' + STEP.replace("counts", "cuonts"), "steps.0.view"),
        ('title = "t"\nminutes = 1\n' + STEP + "answer = 3", "steps.0.answer"),
    ],
)
def test_a_teachers_slip_is_named(tmp_path, content, cause):
    (tmp_path / "1-mine.toml").write_text(content)
    with pytest.raises(core.UserError, match=rf"1-mine\.toml.*({cause})"):
        load_course(tmp_path)
