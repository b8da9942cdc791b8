import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from benchmarks.driving import serve
from core.language_models import files


def label(visitor, words):
    return visitor.page.locator(".textpoint text", has_text=words).filter(visible=True)


def press_on(visitor, locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    with visitor.rerun():
        visitor.press_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def test_the_views_answer_a_finger_on_a_phone(visit, language_model):
    visitor = visit("language_models", size=(390, 844), has_touch=True)
    main = visitor.page.get_by_test_id("stMain")

    def go(view):
        visitor.click(view)
        assert main.evaluate("main => main.scrollWidth <= main.clientWidth")

    visitor.fill("Type a sentence", "No effusion, but a rib fracture.")
    assert "##usion" in visitor.text()
    go("Padded ids")

    go("Attention")
    press_on(visitor, label(visitor, "fracture").first)
    press_on(visitor, label(visitor, "rib").last)
    assert "query of “fracture” · key of “rib”" in visitor.text()

    go("Context")
    press_on(visitor, label(visitor, "patient left before").last)
    assert "The patient left before the scan" in visitor.text()
    press_on(visitor, visitor.page.locator(".barlayer .point").first)
    assert "Word2Vec has one vector" in visitor.text()

    go("Next word")
    visitor.fill("Begin a sentence", "No pleural")
    press_on(visitor, visitor.page.locator(".barlayer .point").first)
    assert visitor.page.get_by_label("Begin a sentence").input_value() == "No pleural effusion"


class Mirror(SimpleHTTPRequestHandler):
    """Serves the model that is here, once `server.is_open`."""

    def do_GET(self):
        self.path = self.path.partition(files.REVISION)[2]
        self.server.requests += 1
        super().do_GET() if self.server.is_open else self.send_error(503)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def mirror(language_model):
    server = HTTPServer(("127.0.0.1", 0), partial(Mirror, directory=files.model_folder()))
    server.requests, server.is_open = 0, False
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def test_one_click_fetches_the_model_also_after_a_failure(visit, mirror, tmp_path):
    address = f"127.0.0.1:{mirror.server_port}"
    with serve(TEXTLIGHTBOX_MODEL=str(tmp_path), HF_ENDPOINT=f"http://{address}") as server:
        visitor = visit("language_models", server.url)
        assert "Merge 1" in visitor.text()
        assert mirror.requests == 0
        visitor.click(f"Download the model (24 MB from {address})")
        assert "503 Service Unavailable" in visitor.text()
        mirror.is_open = True
        visitor.click(f"Download the model (24 MB from {address})")
        assert "The model reads 16 pieces" in visitor.text()
