"""The gaps between lines: a line break, blank lines, or a rule."""

import re
from collections.abc import Iterable
from typing import NamedTuple

RULE = r"[^\S\n]*+(?:-{3,}+|={3,}+|_{3,}+|\*{3,}+|—[—-]*+)[^\S\n]*+"
"""A line drawn with characters. Word and phones turn three hyphens into a long dash."""
GAP = re.compile(rf"\n(?:(?:{RULE}|[^\S\n]*+)\n)*+")
WIDE_GAP = re.compile(rf"\n(?:(?:{RULE}|[^\S\n]*+)\n)++")


class Boundary(NamedTuple):
    """A gap that parts two reports, or might."""

    start: int
    end: int
    is_cut: bool = True
    is_sure: bool = True

    def left_uncut(self) -> "Boundary":
        return self._replace(is_cut=False, is_sure=False)


def width(gap: str) -> float:
    """How strongly a gap parts its lines, on the scale on which a title line weighs 2."""
    if gap == "\n":
        return 0
    return 4.2 if gap.strip() else 3 + (gap.count("\n") > 2)


def kind_of(gap: str) -> str:
    """A rule's character, or else the line breaks."""
    return gap.strip()[:1] or "\n" * min(gap.count("\n"), 3)


def widest_kind(gaps: Iterable[str]) -> str:
    return kind_of(max(gaps, key=width, default=""))
