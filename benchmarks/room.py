"""Thirty visitors at once on a server with a shared host's limits, on loopback."""

import asyncio
import random
import re
from dataclasses import dataclass, field, replace
from string import ascii_lowercase

import numpy as np
import psutil

from core.limits import SHARED_SETTING, current_limits
from core.matrices.counts import Vocabulary
from core.recipes.recipe import Recipe
from core.settings import Settings
from core.text.tokenizers import Tokenizer
from core.vectors.options import RANGES, Algorithm, Training
from core.workspace.links import Link, encode_link

from .corpora import reports
from .driving import ROOT, Server, serve, streamlit_run
from .protocol import Client
from .timing import header, row

_VISITORS = 30
_PAUSE_SECONDS = 3, 9
_PAGES = ["preprocessing", "word_vectors", "compare", "terms", "classify", "encodings"]
_PAGES += ["documents", "lessons", "share", ""]
_SESSION_SECONDS = 5
_COSTLIEST = Settings(
    recipe=Recipe(Tokenizer.SPACY, negation=True),
    training=Training(
        Algorithm.SKIP_GRAM,
        fasttext=True,
        **{name: RANGES[name][1] for name in ("dimensions", "window", "epochs")},  # type: ignore[arg-type]
        min_count=1,
        reference=True,
    ),
)


@dataclass
class Memory:
    process: psutil.Process
    samples: list[float] = field(default_factory=list)

    def now(self) -> float:
        return float(self.process.memory_info().rss / 1e6)

    async def watch(self) -> None:
        while True:
            self.samples.append(self.now())
            await asyncio.sleep(0.05)


def _signature(number: int) -> str:
    return f"zq{ascii_lowercase[number // 26]}{ascii_lowercase[number % 26]}qzword"


async def _visit(url: str, number: int) -> Client:
    generator = random.Random(number)
    texts = reports(generator.choice([3, 10, 30, 100, 500]), seed=number)

    async def pause() -> None:
        await asyncio.sleep(generator.uniform(*_PAUSE_SECONDS))

    await pause()
    client = await Client.join(url)
    await client.open("")
    await pause()
    pasted = "\n".join(f"{_signature(number)} {text}" for text in texts)
    await client.set("own-paste-home", string_value=pasted)
    await pause()
    await client.set("own-recipe-negation", bool_value=number % 2 == 0)
    for page in _PAGES:
        await pause()
        await client.open(page)
    await client.socket.close()
    return client


async def _heavy_visit(url: str, ngrams: int) -> Client:
    limits = current_limits(shared=True)
    text = "\n".join(reports(limits.documents, 6)).encode()[: limits.bytes].decode(errors="ignore")
    client = await Client.join(url)
    settings = replace(_COSTLIEST, vocabulary=Vocabulary((1, ngrams)))
    await client.open("", f"s={encode_link(Link(settings=settings))}")
    await client.set("own-paste-home", string_value=text)
    for page in _PAGES:
        await client.open(page)
    await client.socket.close()
    return client


async def _look_in(url: str) -> None:
    client = await Client.join(url)
    await client.open("")
    await client.socket.close()


async def _round(server: Server, name: str, visitors: int, ngrams: int) -> None:
    memory = Memory(psutil.Process(server.pid))
    before, watching = memory.now(), asyncio.create_task(memory.watch())
    others = asyncio.gather(*(_visit(server.url, number) for number in range(visitors)))
    costly = [await _heavy_visit(server.url, ngrams)] if ngrams else []
    clients = await others
    await asyncio.sleep(_SESSION_SECONDS + 1)
    # Streamlit forgets closed sessions when the next one comes and goes.
    await _look_in(server.url)
    await asyncio.sleep(16)
    watching.cancel()

    times = [elapsed for client in clients for elapsed, _ in client.seconds]
    leaks = sum(
        len(set(re.findall(rb"zq..qzword", client.received)) - {_signature(number).encode()})
        for number, client in enumerate(clients)
    )
    row(
        name,
        f"{sum(client.failures for client in [*clients, *costly])}, {leaks}",
        *np.percentile(times, [50, 95, 100]).tolist(),
        f"{before:.0f}, {max(memory.samples):.0f}, {memory.now():.0f}",
    )


async def _rounds(server: Server, rounds: list[tuple[str, int, int]]) -> None:
    await _look_in(server.url)
    await asyncio.sleep(20)
    for each in rounds:
        await _round(server, *each)


def main() -> None:
    header("Room", "Errors, leaks", "Median, s", "95%, s", "Slowest, s", "MB before, peak, after")
    settings = {
        SHARED_SETTING: "1",
        "STREAMLIT_SERVER_DISCONNECTED_SESSION_TTL": f"{_SESSION_SECONDS}",
    }
    # At the size limit, terms of 3 words are the longest that are not refused.
    for rounds in (
        [(f"{_VISITORS} visitors", _VISITORS, 0), (f"{_VISITORS} more", _VISITORS, 0)],
        [("5, beside one at the limits", 5, 3)],
    ):
        with serve(streamlit_run(ROOT / "app.py"), ROOT, **settings) as server:
            asyncio.run(_rounds(server, rounds))
