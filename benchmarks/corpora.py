"""Corpora of any size, made by recombining real sentences."""

import csv
import io
import random
from functools import cache
from itertools import chain, cycle, islice

from core import load_sample
from core.text.annotated import split_sentences

from .driving import ROOT

DATA = ROOT.parent / "shared" / "data"


def column(file: str, name: str) -> list[str]:
    with (DATA / file).open(encoding="utf-8", newline="") as table:
        return [row[name] for row in csv.DictReader(table)]


@cache
def sentences() -> list[str]:
    """From the public captions and clinical sentences; from the built-in reports without them."""
    texts = load_sample("reports").texts
    if DATA.is_dir():
        texts = column("captions/roco.csv", "caption") + column(
            "negation/negex-half.csv", "sentence"
        )
    return [" ".join(part.split()) for part in split_sentences("\n\n".join(texts))]


def reports(count: int, length: int = 5, seed: int = 1) -> list[str]:
    """One line each, of `length` sentences. Five make about 70 words."""
    generator = random.Random(seed)
    return [" ".join(generator.choices(sentences(), k=length)) for _ in range(count)]


def chest_reports(count: int) -> list[str]:
    """Built-in chest radiographs, repeated: one service's reports have a small vocabulary."""
    sample = load_sample("reports")
    rows = zip(sample.texts, sample.columns["modality"], sample.columns["region"], strict=True)
    lines = [" ".join(text.split()) for text, *kind in rows if kind == ["radiography", "chest"]]
    return list(islice(cycle(lines[:100]), count))


def real_chest_reports() -> list[str]:
    """The findings and impression of each public chest report."""
    sections = (column("chest/reports.csv", name) for name in ("findings", "impression"))
    return [" ".join(parts) for parts in zip(*sections, strict=True)]


def with_typing_errors(texts: list[str]) -> list[str]:
    """One changed letter in each text, for a vocabulary that keeps growing."""
    generator = random.Random(2)
    places = [generator.randrange(len(text)) for text in texts]
    return [
        text[:place] + generator.choice("abcdefghijklmnopqrstuvwxyz") + text[place + 1 :]
        for text, place in zip(texts, places, strict=True)
    ]


def as_csv(texts: list[str]) -> bytes:
    """With an id, and a label that the text partly predicts."""
    file = io.StringIO()
    rows = ([f"A{n}", "ct" if "CT" in text else "other", text] for n, text in enumerate(texts))
    csv.writer(file).writerows(chain([["id", "label", "text"]], rows))
    return file.getvalue().encode()
