"""`core.encode` beside the full-precision model and fastembed, and its scores on real reports.

The full-precision file (90 MB) is downloaded to Hugging Face's cache.
"""

import json
import os
import shutil
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import core
from core.arrays import Floats
from core.language_models import files
from core.language_models.network import runtime
from core.language_models.pieces import END, START, WINDOW, piece_ids
from core.limits import current_limits
from core.text.annotated import split_sentences
from core.vectors.algebra import unit

from .corpora import DATA, column, real_chest_reports
from .findings import HELD_OUT, LABELS, coded_reports
from .timing import best, header, row

Encoder = Callable[[list[str]], Floats]

_FULL_PRECISION = "onnx/model.onnx"
_BATCH = 16


def main() -> None:
    if not (files.model_is_here() and DATA.is_dir()):
        print("This needs the public data sets, and `textlightbox download`.")
        return
    speed()
    scores()


def speed() -> None:
    """On distinct texts that fit one window, since ours reads a repeated text only once."""
    reports = [text for text in dict.fromkeys(real_chest_reports()) if _fits(text)][:200]
    sentences = list(dict.fromkeys(split_sentences("\n\n".join(reports))))[:500]
    folder = _repository()
    header("Texts", "Threads", "A second", "Times full precision", "Times fastembed", "Mean cosine")
    for limits in replace(current_limits(), shared=True), current_limits():
        others = full_precision(folder, limits.threads), _fastembed(folder, limits.threads)
        encoders: list[Encoder] = [partial(core.encode, limits=limits), *others]
        for name, texts in {"Reports": reports, "Sentences": sentences}.items():
            ours, *theirs = (best(partial(encoder, texts), 2) for encoder in encoders)
            rates = [f"{len(texts) / ours:,.0f}", *(f"{each / ours:.1f}×" for each in theirs)]
            cosines = (core.encode(texts) * others[0](texts)).sum(axis=1)
            row(name, limits.threads, *rates, f"{cosines.mean():.4f}")


def scores() -> None:
    """The search benchmark's task, and telling normal reports from the others."""
    from sklearn.metrics import average_precision_score

    corpus = coded_reports(HELD_OUT)
    names = [name for name in LABELS if "1" in corpus.columns[name]]
    truths = np.array([corpus.columns[name] for name in names]) == "1"
    cosines = core.encode(names) @ core.encode(corpus).T
    header(f"{len(corpus)} held-out reports", "Score")
    precision = np.mean(list(map(average_precision_score, truths, cosines)))
    row("Transformer: search, mean average precision", float(precision))

    normal = dict(zip(*(column("chest/labels.csv", key) for key in ("uid", "normal")), strict=True))
    labelled = replace(corpus, columns={"normal": [normal[id] for id in corpus.ids]})
    task = core.classification_task(core.analyze(labelled), "normal")
    for name, method in {
        "TF-IDF": core.Method(),
        "TF-IDF with negation": core.Method(negation=True),
        "Transformer": core.Method(representation="transformer"),
    }.items():
        row(f"{name}: normal or not, accuracy", core.cross_validate(task, method).accuracy)


def full_precision(folder: Path, threads: int) -> Encoder:
    """In batches of texts of like length, with the runtime's usual settings."""
    options = runtime().SessionOptions()
    options.intra_op_num_threads = threads
    session = runtime().InferenceSession(folder / _FULL_PRECISION, options)

    def encode(texts: list[str]) -> Floats:
        pieces = [[START, *piece_ids(text), END] for text in texts]
        order = np.argsort([len(ids) for ids in pieces])
        sums = np.zeros((len(texts), 384), np.float32)
        for rows in np.split(order, range(_BATCH, len(order), _BATCH)):
            width = len(pieces[rows[-1]])
            ids = np.array([(pieces[at] + [0] * width)[:width] for at in rows])
            inputs = {"input_ids": ids, "attention_mask": np.sign(ids), "token_type_ids": 0 * ids}
            sums[rows] = np.einsum("tp,tpd->td", ids > 0, session.run(None, inputs)[0])
        return unit(sums)

    return encode


def _fastembed(folder: Path, threads: int) -> Encoder:
    runtime()
    from fastembed import TextEmbedding

    name = f"sentence-transformers/{files.NAME}"
    with TemporaryDirectory() as flat:
        for file in [*folder.glob("*.json"), folder / _FULL_PRECISION]:
            shutil.copy(file, flat)
        # As published, the tokenizer pads every text to 128 pieces, which would be unfair.
        tokenizer = Path(flat, "tokenizer.json")
        tokenizer.write_text(json.dumps(json.loads(tokenizer.read_bytes()) | {"padding": None}))
        model = TextEmbedding(name, threads=threads, specific_model_path=flat)
    return lambda texts: np.array(list(model.embed(sorted(texts, key=len), _BATCH)))


def _repository() -> Path:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import snapshot_download

    wanted = ["*.json", _FULL_PRECISION]
    return Path(snapshot_download(files.REPOSITORY, revision=files.REVISION, allow_patterns=wanted))


def _fits(text: str) -> bool:
    return 0 < len(piece_ids(text)) <= WINDOW - 2
