"""What docs/privacy.md and docs/deploying.md promise, on real servers."""

import re
import shutil
import subprocess
import sys
import time
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest

from benchmarks.driving import ROOT, free_port, serve, wait_until_listening
from core.limits import SHARED_SETTING

# The dashboard, with a witness beside it: it notes each file that is opened for writing, and
# whether any visitor's corpus is still alive. Its clocks run fast.
WATCHED = """
import os, sys, weakref
from core.cli.main import main
from core.corpus.documents import Corpus
from core.limits import Limits

def note(line):
    os.write(notes, f"{line}\\n".encode())

def audit(event, arguments):
    # Libraries ask a subprocess about the processor as they load, with errors to the null device.
    if event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR) and arguments[0] != os.devnull:
        note(f"wrote {arguments[0]}")

def watched(corpus, texts, *rest, make=Corpus.__init__, **options):
    make(corpus, texts, *rest, **options)
    if texts and "zebra" in texts[0]:
        note("made")
        weakref.finalize(corpus, note, "freed")

notes = os.open(os.environ["NOTES"], os.O_WRONLY | os.O_CREAT | os.O_APPEND)
sys.addaudithook(audit)
Corpus.__init__ = watched
Limits.kept_minutes = 0.02
main(sys.argv[1:])
"""
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "bGlnaHRib3gtdGVzdGtleQ==",
}


def status(url, **headers):
    address = urlsplit(url)
    connection = HTTPConnection(address.netloc, timeout=20)
    connection.request("GET", address.path, headers=headers)
    return connection.getresponse().status


def test_nothing_is_written_and_all_is_freed_on_an_idle_server(visit, tmp_path):
    notes = tmp_path / "notes"
    settings = {SHARED_SETTING: "1", "NOTES": str(notes), "PYTHONDONTWRITEBYTECODE": "1"}
    with serve([sys.executable, "-c", WATCHED, "--port"], **settings) as server:
        visitor = visit(url=server.url)
        before = len(notes.read_text())
        with visitor.rerun():
            visitor.choose_file("a.csv", b"text\n" + (b"A zebra in the lung. " * 9 + b"\n") * 9000)
        visitor.await_upload()
        visitor.click("Share")
        visitor.press("Save your work")
        with visitor.page.expect_download() as started:
            visitor.press("Save the workspace")
        assert b"zebra" in started.value.path().read_bytes()
        assert "/media/" in (address := started.value.url)
        visitor.page.goto("about:blank")

        deadline = time.monotonic() + 60
        while (seen := notes.read_text()[before:]).count("made") > seen.count("freed"):
            assert time.monotonic() < deadline, "a corpus outlived its visitor"
            time.sleep(0.5)
        assert "made" in seen
        assert "wrote" not in seen
        assert status(address) == 404


def test_the_launcher_listens_on_loopback_and_answers_only_its_names(server):
    listening = psutil.Process(server.pid).net_connections()
    assert {each.laddr.ip for each in listening if each.status == "LISTEN"} == {"127.0.0.1"}
    stream = server.url + "_stcore/stream"
    assert status(stream, Host="localhost", **UPGRADE) == 101
    assert status(stream, Host="rebound.example", **UPGRADE) in (400, 403)


def test_the_guides_proxy_serves_a_department(visit, tmp_path):
    if not (nginx := shutil.which("nginx")):
        pytest.skip("no nginx on PATH")
    guide = (ROOT / "docs" / "deploying.md").read_text()
    [block] = re.findall(r"```nginx\n(.*?)```", guide, re.DOTALL)
    options = re.findall(r"--server\.(?!port)[\w.]+=\S+", guide)
    name, port = "lightbox.localhost", free_port()
    command = [sys.executable, "-m", "streamlit", "run", "app.py", *options, "--server.port"]
    command = [part.replace("lightbox.example.org", name) for part in command]
    with serve(command, **{SHARED_SETTING: "1"}) as server:
        block = block.replace("127.0.0.1:8501", urlsplit(server.url).netloc)
        (spool := tmp_path / "spool").mkdir()
        untouched = spool.stat().st_mtime_ns
        folders = "".join(f"{kind}_temp_path {spool};" for kind in TEMPORARY)
        (tmp_path / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {tmp_path}/pid; events {{}}"
            f"http {{ access_log off; {folders} server {{ listen 127.0.0.1:{port}; {block} }} }}"
        )
        proxy = subprocess.Popen([nginx, "-e", "stderr", "-c", tmp_path / "nginx.conf"])
        try:
            wait_until_listening(port, proxy)
            visitor = visit(url=f"http://{name}:{port}/")
            assert "Your text goes to a server" in visitor.text()
            with visitor.rerun():
                visitor.choose_file("a.csv", b"text\n" + (b"A mass. " * 30 + b"\n") * 9000)
            visitor.await_upload()
            visitor.reload()
            visitor.page.get_by_text("9,000 documents").first.wait_for()
            visitor.settle()
            assert spool.stat().st_mtime_ns == untouched
        finally:
            proxy.kill()
            proxy.wait()
