"""The command line on 100,000 and on 1,000,000 reports, to sparse files."""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from core.limits import DOCUMENTS_SETTING, MEGABYTES_SETTING

from .corpora import as_csv, reports
from .driving import ROOT
from .timing import header, row

_PART = 100_000


def measure(*arguments: object) -> tuple[float, float]:
    """Seconds and peak megabytes of one command, with the limits raised."""
    start = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, "-m", "core", *map(str, arguments)],
        cwd=ROOT,
        env=os.environ | {MEGABYTES_SETTING: "2000", DOCUMENTS_SETTING: "2000000"},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"The command failed: {arguments}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def main() -> None:
    header("Reports", "Seconds", "Peak MB", "Time / first")
    times = []
    for parts in (1, 10):
        with TemporaryDirectory() as folder:
            source = Path(folder) / "reports.csv"
            # In parts, because a child's peak memory starts at its parent's.
            with source.open("wb") as file:
                for seed in range(parts):
                    table = as_csv(reports(_PART, seed=seed))
                    file.write(table.partition(b"\n")[2] if seed else table)
            elapsed, peak = measure("export", source, "--only", "sparse", "--out", folder)
        times.append(elapsed)
        row(f"{parts * _PART:,}", elapsed, f"{peak:,.0f}", f"{elapsed / times[0]:.1f}")
