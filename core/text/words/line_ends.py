"""The characters that programs write for the end of a line."""

import re
from collections.abc import Sequence
from itertools import repeat
from operator import contains

OTHER_LINE_ENDS = "\r\v\f\x85\u2028\u2029"


def with_line_feeds(texts: Sequence[str]) -> Sequence[str]:
    """Every line ends in a line feed, and every character keeps its place."""
    for mark in OTHER_LINE_ENDS:
        if any(map(contains, texts, repeat(mark))):
            alone = re.compile(rf"{mark}(?<!\n.)(?!\r?\n)")
            texts = [alone.sub("\n", text) for text in texts]
    return texts
