"""The transformer itself. It is loaded once, when first needed, and remembers nothing."""

import os
import threading
from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from ..arrays import Floats
from .files import NETWORK, model_folder

LAYERS, HEADS, DIMENSIONS = 6, 12, 384
POSITIONS = 512

_LOADING = threading.Lock()
_RUNNING = threading.BoundedSemaphore(min(4, os.cpu_count() or 1))
"""More at once would end no sooner, and a full window takes 30 MB while it runs."""


def _in_each_layer(name: str) -> tuple[str, ...]:
    return tuple(f"/encoder/layer.{layer}/{name}_output_0" for layer in range(LAYERS))


class Inside(Enum):
    """What can be read from the network, by the names that its file has for each layer's values."""

    LAST_STATES = ("last_hidden_state",)
    STATES = (
        "/embeddings/LayerNorm/Add_1_output_0",
        *_in_each_layer("output/LayerNorm/Add_1")[:-1],
        *LAST_STATES,
    )
    ATTENTION = _in_each_layer("attention/self/Softmax")
    QUERIES = _in_each_layer("attention/self/query/Add")
    KEYS = _in_each_layer("attention/self/key/Add")


def run(ids: Sequence[int], *wanted: Inside) -> list[Floats]:
    """An array for each of `wanted`, by layer first.

    Always one text at a time: the 8-bit network scales its numbers by the largest that it is given,
    so in a batch each text would change the others' vectors.
    """
    batch = np.array([ids], np.int64)
    inputs = {
        "input_ids": batch,
        "attention_mask": np.ones_like(batch),
        "token_type_ids": np.zeros_like(batch),
    }
    with _RUNNING:
        values = iter(session().run([name for each in wanted for name in each.value], inputs))
    return [np.concatenate([next(values) for _ in each.value]) for each in wanted]


def session() -> Any:
    with _LOADING:
        return _load(model_folder())


def runtime() -> Any:
    """onnxruntime, which would report on its use to its maker."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    return onnxruntime


@lru_cache(maxsize=1)
def _load(folder: Path) -> Any:
    inner = {name for each in Inside for name in each.value} - {*Inside.LAST_STATES.value}
    model = NETWORK.read() + _as_outputs(sorted(inner))
    onnxruntime = runtime()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # threads do better with a text each
    # These would keep the memory of the busiest moment for ever.
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False
    loaded = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
    loaded._model_bytes = None  # a spare copy of the file, for a change of processor
    return loaded


def _as_outputs(names: list[str]) -> bytes:
    """Bytes that make these values outputs when they are added to the end of a model's file.

    Protocol buffers merge when they are joined, and this one is {graph: {output: {name}}}.
    """
    graph, output, name = 7, 12, 1
    return b"".join(_field(graph, _field(output, _field(name, each.encode()))) for each in names)


def _field(number: int, content: bytes) -> bytes:
    """For content of under 128 bytes, whose length takes one byte."""
    return bytes([number << 3 | 2, len(content)]) + content
