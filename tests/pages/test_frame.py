import gc
import threading
import weakref

import pytest
from streamlit.testing.v1 import AppTest

from benchmarks.driving import ROOT
from core.matrices.counts import Vocabulary
from core.settings import Settings
from core.text.sections import Section
from core.workspace.links import Link, encode_link
from ui.state import memory
from ui.widgets.progress import worked_out


def follow(link):
    app = AppTest.from_file(str(ROOT / "app.py"), default_timeout=60)
    app.query_params["s"] = encode_link(link)
    return app.run()


@pytest.mark.parametrize(
    "settings", [Settings(sections=(Section.FINDINGS,)), Settings(vocabulary=Vocabulary(min_df=9))]
)
def test_a_link_whose_settings_would_empty_the_sample_shows_matrices(settings):
    app = follow(Link(settings=settings))
    desk = app.session_state["visitor"].desk
    assert (desk.corpus.sample, desk.settings) == ("reports", settings)
    assert len(app.get("plotly_chart")) == 4


def test_a_link_is_followed_once():
    app = follow(Link("impressions"))
    app.text_area(key="own-paste-home").set_value("Mine.\nMine too.").run()
    app.run()
    assert app.session_state["visitor"].desk.corpus.texts == ["Mine.", "Mine too."]
    assert "s" not in app.query_params


def test_over_budget_an_idle_visitors_results_go_and_their_work_stays(open_page, monkeypatch):
    idle = open_page(text="Left cyst.\nRight mass.")
    desk = idle.session_state["visitor"].desk
    before = desk.analysis()
    monkeypatch.setattr(memory, "_in_use", lambda: 10**12)
    open_page()
    assert desk.analysis() is not before
    assert desk.analysis().terms == before.terms
    assert len(idle.run().get("plotly_chart")) == 4


def test_a_full_server_refuses_much_new_text_and_changes_nothing(open_page, monkeypatch):
    app = open_page(text="Left cyst.\nRight mass.")
    monkeypatch.setattr(memory, "_in_use", lambda: 10**12)
    app.text_area(key="own-paste-home").set_value("Lung.\n" * 10_000).run()
    assert "This server is full" in app.error[0].value
    assert len(app.session_state["visitor"].desk.corpus) == 2


def test_slow_work_is_done_once_however_often_a_click_cuts_the_run_short(open_page, monkeypatch):
    desk, starts, finish = open_page().session_state["visitor"].desk, [], threading.Event()

    def compute(progress):
        starts.append(True)
        return finish.wait(30)

    def next_click(share, words):
        raise InterruptedError

    monkeypatch.setattr("ui.widgets.progress.show_progress", next_click)
    for _ in range(2):
        with pytest.raises(InterruptedError):
            worked_out(desk, "slow", 1, "Working", compute)
    finish.set()
    assert worked_out(desk, "slow", 1, "Working", compute)
    assert starts == [True]


def test_no_widget_of_an_earlier_page_keeps_its_results_alive(open_page):
    app = open_page("terms", text="Left cyst.\nRight mass.")
    desk = app.session_state["visitor"].desk
    tokens = weakref.ref(desk.tokens())
    for page in ("preprocessing", "compare", "findings", "matrices", "lessons"):
        app.switch_page(f"pages/{page}.py").run()
    desk.drop_results()
    gc.collect()
    assert tokens() is None
