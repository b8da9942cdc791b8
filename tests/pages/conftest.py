from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from core.limits import MEMORY_SETTING

APP = Path(__file__).resolve().parents[2] / "app.py"


@pytest.fixture(autouse=True)
def _room_for_other_tests(monkeypatch):
    """The budget is for the whole process, which earlier tests may have filled."""
    monkeypatch.setenv(MEMORY_SETTING, "100000")


@pytest.fixture
def open_page():
    """Runs a page for a new visitor, whose desk is `app.session_state["visitor"].desk`."""

    def run(name="matrices", text=None):
        app = AppTest.from_file(str(APP), default_timeout=120).run()
        if text is not None:
            app.text_area(key="own-paste-home").set_value(text).run()
        if name != "matrices":
            app.switch_page(f"pages/{name}.py").run()
        assert not app.exception
        return app

    return run
