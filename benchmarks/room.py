"""A shared host under load, on loopback: a full room, and three visitors at the limits."""

import asyncio
import random
import re
from collections.abc import Awaitable, Callable, Sequence
from string import ascii_lowercase

import numpy as np
import psutil

from core.limits import SHARED_SETTING, current_limits

from .corpora import DATA, as_csv, reports
from .driving import ROOT, Server, serve, streamlit_run
from .protocol import Client
from .timing import header, row

_VISITORS = 30
_PAUSE_SECONDS = 3, 9
_PAGES = ["documents", "preprocessing", "word_vectors", "language_models", "findings", "terms"]
_PAGES += ["compare", "classify", "lessons", "share", ""]
Visit = Callable[[Client, int], Awaitable[None]]


def _signature(number: int) -> bytes:
    return f"zq{ascii_lowercase[number // 26]}{ascii_lowercase[number % 26]}qzword".encode()


async def _pause(generator: random.Random) -> None:
    await asyncio.sleep(generator.uniform(*_PAUSE_SECONDS))


async def _class_visit(client: Client, number: int) -> None:
    """Each file has its visitor's marker in place of one common word."""
    generator, real = random.Random(number), DATA / "chest" / "reports.csv"
    data = real.read_bytes() if real.exists() else as_csv(reports(1900))
    await _pause(generator)
    await client.open("")
    await _pause(generator)
    await client.upload("reports.csv", data.replace(b" normal", b" " + _signature(number)))
    for page in _PAGES:
        await _pause(generator)
        await client.open(page)


async def _light_visit(client: Client, number: int) -> None:
    generator = random.Random(number)
    for page in ["", *_PAGES]:
        await client.open(page)
        await asyncio.sleep(generator.uniform(1, 3))


def _heavy(text: Callable[[], str]) -> Visit:
    async def visit(client: Client, number: int) -> None:
        await client.open("")
        pasted = text().encode()[: current_limits(shared=True).bytes].decode(errors="ignore")
        await client.set("own-paste-home", string_value=pasted)
        for page in _PAGES:
            await client.open(page)
            if page == "share":
                await client.download("tokens.csv")
        client.seconds.clear()  # only the visitor beside them is timed

    return visit


def _many_reports() -> str:
    return "\n".join(reports(current_limits(shared=True).documents, 6))


def _ids() -> str:
    return "\n".join(" ".join(f"a{n}x{k}" for k in range(60)) for n in range(20_000))


async def _round(server: Server, name: str, visits: Sequence[Visit]) -> None:
    async def visit(number: int) -> Client:
        client = await Client.join(server.url)
        await visits[number](client, number)
        await client.socket.close()
        return client

    first = await Client.join(server.url)
    await first.open("")
    await asyncio.sleep(10)
    process, room = psutil.Process(server.pid), asyncio.gather(*map(visit, range(len(visits))))
    megabytes = []
    while not room.done():
        megabytes.append(process.memory_info().rss / 1e6)
        await asyncio.sleep(0.02)
    clients = room.result()
    leaks = sum(
        len(set(re.findall(rb"zq..qzword", client.received)) - {_signature(number)})
        for number, client in enumerate(clients)
    )
    times = [elapsed for client in clients for elapsed, _ in client.seconds]
    errors = sum(client.failures for client in clients)
    percentiles = np.percentile(times, [50, 95, 100]).tolist()
    row(name, f"{errors}, {leaks}", *percentiles, f"{megabytes[0]:.0f}, {max(megabytes):.0f}")


ROUNDS: dict[str, list[Visit]] = {
    f"{_VISITORS} visitors": [_class_visit] * _VISITORS,
    "3 with 10 MB of reports": [_light_visit, *[_heavy(_many_reports)] * 3],
    "3 with one 10 MB document": [
        _light_visit,
        *[_heavy(lambda: _many_reports().replace("\n", " "))] * 3,
    ],
    "3 with 10 MB of ids": [_light_visit, *[_heavy(_ids)] * 3],
}


def main() -> None:
    header("Room", "Errors, leaks", "Median, s", "95%, s", "Slowest, s", "MB before, peak")
    for name, visits in ROUNDS.items():
        with serve(streamlit_run(ROOT / "app.py"), ROOT, **{SHARED_SETTING: "1"}) as server:
            asyncio.run(_round(server, name, visits))
