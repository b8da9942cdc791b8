import threading
import time
import weakref

from hypothesis import given
from hypothesis import strategies as st

from core.corpus.documents import as_corpus
from core.limits import Limits, current_limits
from ui.state import jobs
from ui.state.desk import Desk
from ui.state.jobs import Job
from ui.state.view import Choice


def new_desk(limits=None):
    return Desk.holding("own", as_corpus(["first"]), limits or current_limits())


@given(st.lists(st.sampled_from(["open", "undo", "redo", "setting", "drop"]), max_size=25))
def test_undo_and_redo_walk_the_documents_and_leave_the_settings(actions):
    desk, texts, at, negation = new_desk(), ["first"], 0, False
    for number, action in enumerate(actions):
        if action == "open":
            texts[at + 1 :], at = [f"word{number}"], at + 1
            desk.open("paste", as_corpus([texts[at]]))
        elif action == "undo":
            at = max(0, at - 1)
            desk.undo()
        elif action == "redo":
            at = min(len(texts) - 1, at + 1)
            desk.redo()
        elif action == "setting":
            desk.change("recipe.negation", negation := not negation)
        else:
            desk.drop_results()
        assert desk.analysis().corpus.texts == [texts[at]]
        assert desk.settings.recipe.negation == negation


def test_old_steps_go_when_they_hold_too_much_but_the_last_always_stays():
    desk = new_desk(Limits(1, 10))
    for letter in "abc":
        desk.open("paste", as_corpus([letter * 900_000]))
    desk.undo()
    desk.undo()
    assert desk.corpus.texts[0][0] == "b"


def test_a_choice_about_documents_ends_with_them_and_others_stay():
    desk, page, order = new_desk(), Choice("page", 1, about_documents=True), Choice("order", "a")
    desk.view[page], desk.view[order] = 3, "z"
    desk.drop_results()
    assert desk.view[page] == 3
    desk.open("paste", as_corpus(["other"]))
    assert (desk.view[page], desk.view[order]) == (1, "z")


def test_results_of_replaced_documents_are_freed_though_undo_keeps_the_text():
    desk = new_desk()
    results = weakref.ref(desk.analysis()), weakref.ref(desk.corpus.text)
    desk.open("paste", as_corpus(["other"]))
    assert [result() for result in results] == [None, None]


def endless(ended):
    def compute(progress):
        try:
            while True:
                progress(0.5, "Working")
                time.sleep(0.005)
        finally:
            ended.set()

    return compute


def test_a_job_ends_when_it_is_dropped():
    ended = threading.Event()
    job = Job(endless(ended))
    assert not job.is_done(0.05)
    del job
    assert ended.wait(5)


def test_a_job_that_nobody_waits_for_is_abandoned(monkeypatch):
    monkeypatch.setattr(jobs, "_PATIENCE_SECONDS", 0.05)
    ended = threading.Event()
    job = Job(endless(ended))
    assert ended.wait(5)
    assert job.is_done(5)
    assert job.was_abandoned
