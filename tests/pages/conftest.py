from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

APP = Path(__file__).resolve().parents[2] / "app.py"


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
