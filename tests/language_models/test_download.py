"""Downloads from a stand-in for the hub, on loopback."""

import hashlib
import shutil
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

import core
from core.cli.main import main
from core.language_models import download, files

CONTENTS = {"tokenizer.json": b"{}\n", "onnx/model_quantized.onnx": bytes(range(256)) * 4000}


class Hub(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, dict(self.headers)))
        content = CONTENTS[self.path.partition(f"/{files.REVISION}/")[2]]
        fault = self.server.fault if self.path.endswith(".onnx") else None
        content = {"portal": b"<html>Log in</html>", "long": content * 3}.get(fault, content)
        self.send_response(403 if fault == "refused" else 200)
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        with suppress(ConnectionError):  # the client may have seen enough
            self.wfile.write(content[: len(content) // 2 if fault == "cut" else None])

    def log_message(self, *arguments):
        pass


@pytest.fixture
def hub(monkeypatch, tmp_path):
    server = HTTPServer(("127.0.0.1", 0), Hub)
    server.requests, server.fault = [], None
    small = [
        files.ModelFile(name, len(content), hashlib.sha256(content).hexdigest())
        for name, content in CONTENTS.items()
    ]
    for module in files, download:
        monkeypatch.setattr(module, "FILES", small)
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setenv("TEXTLIGHTBOX_MODEL", str(tmp_path / "model"))
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    yield server
    server.shutdown()
    server.server_close()


def saved():
    folder = files.model_folder()
    return sorted(path.name for path in folder.rglob("*") if path.name != "onnx")


def test_the_pinned_revision_is_fetched_once_with_progress_and_no_token(hub, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "made-up")
    shares = []
    core.download_model(lambda share, step: shares.append(share))
    core.download_model()
    assert files.model_is_here()
    assert [path for path, _ in hub.requests] == [
        f"/{files.REPOSITORY}/resolve/{files.REVISION}/{name}" for name in CONTENTS
    ]
    assert "made-up" not in str(hub.requests)
    assert len(shares) > 3
    assert shares == sorted(shares)
    assert shares[-1] == 1


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("cut", "was cut"), ("refused", "403"), ("portal", "firewall"), ("long", "firewall")],
)
def test_a_failure_is_named_and_leaves_nothing_broken(hub, capsys, fault, cause):
    hub.fault = fault
    assert main(["download"]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not files.model_is_here()
    assert saved() == ["tokenizer.json"]
    hub.fault = None
    assert main(["download"]) == 0
    assert capsys.readouterr().out == f"{files.model_folder()}\n"
    assert files.model_is_here()


def test_an_interrupted_download_leaves_no_part(hub):
    def interrupt(share, step):
        if share > 0.5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        core.download_model(interrupt)
    assert saved() == ["tokenizer.json"]


def test_a_hub_that_has_gone_is_named(hub):
    hub.shutdown()
    hub.server_close()
    with pytest.raises(
        core.UserError, match=r"127\.0\.0\.1.*cannot be reached.*TEXTLIGHTBOX_MODEL"
    ):
        core.download_model()


def test_a_folder_that_cannot_be_made_is_named_before_any_request(hub):
    files.model_folder().write_text("a file")
    with pytest.raises(core.UserError, match="cannot be saved in"):
        core.download_model()
    assert not hub.requests


def test_a_damaged_file_is_fetched_again(hub):
    network = core.download_model() / "onnx" / "model_quantized.onnx"
    network.write_bytes(network.read_bytes()[::-1])
    core.download_model()
    assert network.read_bytes() == CONTENTS["onnx/model_quantized.onnx"]
    assert len(hub.requests) == 3


def test_a_missing_model_is_named_and_not_fetched(hub, monkeypatch, tmp_path):
    with pytest.raises(core.UserError, match="TEXTLIGHTBOX_MODEL names a folder"):
        core.encode(["Effusion."])
    monkeypatch.delenv("TEXTLIGHTBOX_MODEL")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with pytest.raises(core.UserError, match="textlightbox download"):
        core.read_in_context("Effusion.")
    assert not hub.requests


def test_a_copy_of_the_repository_serves_unless_it_is_damaged(
    language_model, monkeypatch, tmp_path
):
    expected = core.encode(["Effusion."])
    copy = shutil.copytree(files.model_folder(), tmp_path / "copy")
    monkeypatch.setenv("TEXTLIGHTBOX_MODEL", str(copy))
    files.TOKENIZER.path.write_bytes(files.TOKENIZER.read().replace(b"\n", b"\r\n"))
    whole = files.NETWORK.read()
    files.NETWORK.path.write_bytes(b"version https://git-lfs.github.com/spec/v1")
    with pytest.raises(core.UserError, match="is damaged"):
        core.encode(["Effusion."])
    files.NETWORK.path.write_bytes(whole)
    assert (core.encode(["Effusion."]) == expected).all()
