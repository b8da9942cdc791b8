"""Small pieces of the sentences that account for what was read."""

from collections.abc import Sequence

PASSWORD = "It has a password. Save a copy without one."


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def quoted(name: str) -> str:
    """A file, sheet or column name, fit for a one-line message."""
    name = " ".join(name.split())
    return f"“{name if len(name) <= 60 else name[:59] + '…'}”"


def listed(items: Sequence[object], most: int = 5) -> str:
    words = [str(item) for item in items[:most]]
    if len(items) > most:
        words.append(f"{len(items) - most:,} more")
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def listed_names(names: Sequence[str]) -> str:
    return listed([quoted(name) for name in names], most=12)
