"""Starts the dashboard on this computer only."""

import runpy
import sys
from pathlib import Path

from ..errors import UserError
from ..limits import LOOPBACK, current_limits

APP = Path(__file__).resolve().parents[2] / "app.py"


def launch(port: int | None) -> None:
    if port is not None and not 0 < port < 2**16:
        raise UserError(f"The port must be from 1 to 65535, not {port}.")
    megabytes = current_limits().megabytes
    sys.argv = [
        *("streamlit", "run", str(APP)),
        "--server.address=127.0.0.1",
        "--browser.serverAddress=127.0.0.1",
        # Or a web page could reach this server under a name of its own.
        *(f"--server.allowedHosts={name}" for name in LOOPBACK),
        # Room for a paste at the limit, in Streamlit's smaller megabytes, beside the other boxes.
        f"--server.maxMessageSize={megabytes + megabytes // 10 + 2}",
        *([f"--server.port={port}"] if port else []),
    ]
    # As `python -m streamlit` would, in this process, so that Ctrl+C reaches it on every system.
    runpy.run_module("streamlit", run_name="__main__")
