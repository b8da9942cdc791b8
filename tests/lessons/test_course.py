import math
from functools import partial

import pytest

import core
from core.lessons.answers import Answer, Question
from core.lessons.course import Exercise, load_course

STEP = '[[steps]]\ntitle = "t"\ntext = "x"\nview = "counts"\n'


def ask(exercise, corpus, *options, **more):
    analysis = core.analyze(corpus, *options, **more)
    return Question(exercise, analysis, partial(core.train_vectors, analysis))


def test_the_course_fits_a_class_and_each_lesson_has_an_exercise():
    lessons = load_course().values()
    assert sum(lesson.minutes for lesson in lessons) == 45
    assert all(any(step.exercise for step in lesson.steps) for lesson in lessons)


def test_each_exercise_comes_out_as_its_lesson_intends():
    answers = []
    for step in (step for lesson in load_course().values() for step in lesson.steps):
        if step.exercise:
            chosen = step.settings()
            question = ask(
                step.exercise, step.corpus(), chosen.recipe, chosen.formula, ngrams=step.ngrams
            )
            answers.append(question.answer().value)
            assert question.options() is None or answers[-1] in question.options()
    assert answers == [9, "Yes", "Yes", 2 / 5, 0, 1, 8, "Doc3", "right", "head"]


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
