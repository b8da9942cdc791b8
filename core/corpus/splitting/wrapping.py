"""Telling prose whose lines were broken at a margin from a list of statements."""

import re
from itertools import chain, pairwise

_SENTENCE_ENDS = (".", "!", "?", ".)", '."', ".”")
_JOINING = r"(?:of|the|a|an|and|or|with|without|in|to|at|for|from|by|is|are|was|were|that|which)"
_ENDS_OPEN = re.compile(rf"(?:\b(?:{_JOINING}|no|there)|[,-])$", re.IGNORECASE)
_STARTS_OPEN = re.compile(r"(?:of|and|or|with|to|is|are|was|were|which)\b", re.IGNORECASE)
_NARROWEST, _WIDEST = 50, 160


def is_full(line: str, following: str, margin: int) -> bool:
    """Whether a line may have been broken because the next word would pass the margin."""
    return _NARROWEST <= margin <= _WIDEST and len(line) + len(following.split()[0]) >= margin


def is_hard_wrapped(paragraphs: list[list[str]]) -> bool:
    """Whether lines end because they are full, in the middle of sentences."""
    width = max(len(line) for lines in paragraphs for line in lines)
    breaks = [pair for lines in paragraphs for pair in pairwise(lines)]
    unfinished = [
        (line, following)
        for line, following in breaks
        if not line.endswith(_SENTENCE_ENDS) and (following[0].islower() or following.isupper())
    ]
    long = [pair for pair in unfinished if len(pair[0]) > 0.6 * width]
    has_sentences = any(
        line.endswith(_SENTENCE_ENDS) or ". " in line for line in chain(*paragraphs)
    )
    if width > _WIDEST or not has_sentences or len(long) <= 0.4 * len(breaks):
        return False
    # Statements of much the same length look wrapped too, but none stops at "of" or "the".
    cut_off = sum(bool(_ENDS_OPEN.search(line) or _STARTS_OPEN.match(rest)) for line, rest in long)
    if cut_off > 0.1 * len(long):
        return True
    are_full = all(len(line) + len(rest.split()[0]) >= width for line, rest in unfinished)
    ends = all(lines[-1].endswith(_SENTENCE_ENDS) for lines in paragraphs)
    return are_full and ends and width >= _NARROWEST
