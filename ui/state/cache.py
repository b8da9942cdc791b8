"""Results that can be worked out again, and so can be dropped at any time."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

Result = TypeVar("Result")


class Cache:
    def __init__(self) -> None:
        self._results: dict[str, tuple[Hashable, Any]] = {}
        self._used: set[str] = set()

    def remember(self, step: str, inputs: Hashable, compute: Callable[[], Result]) -> Result:
        """The step's last result if `inputs` are the same. One result a step bounds the memory.

        Corpus, Tokens, Counts and Analysis compare by identity, so they are cheap inputs.
        """
        self._used.add(step)
        last = self._results.get(step)
        if last is None or last[0] != inputs:
            self.drop(step)
            del last  # frees the old result before the new one is made
            last = self._results[step] = (inputs, compute())
        result: Result = last[1]
        return result

    def drop(self, step: str) -> None:
        self._results.pop(step, None)

    def begin_run(self) -> None:
        self._used = set()

    def drop_unused(self) -> bool:
        """What the last run did without. Returns whether there was any."""
        unused = self._results.keys() - self._used
        for step in unused:
            self.drop(step)
        return bool(unused)

    def clear(self) -> bool:
        self.begin_run()
        return self.drop_unused()
