"""Starts the dashboard on this computer only."""

import runpy
import sys
from pathlib import Path

from ..errors import UserError
from ..limits import current_limits

APP = Path(__file__).resolve().parents[2] / "app.py"


def launch(port: int | None) -> None:
    if port is not None and not 0 < port < 2**16:
        raise UserError(f"The port must be from 1 to 65535, not {port}.")
    megabytes = current_limits().megabytes
    sys.argv = [
        *("streamlit", "run", str(APP)),
        "--server.address=127.0.0.1",
        "--browser.serverAddress=127.0.0.1",
        f"--server.maxUploadSize={megabytes}",
        # Room for a paste that is over the limit to arrive and be refused in words.
        f"--server.maxMessageSize={2 * megabytes}",
        *([f"--server.port={port}"] if port else []),
    ]
    # As `python -m streamlit` would, in this process, so that Ctrl+C reaches it on every system.
    runpy.run_module("streamlit", run_name="__main__")
