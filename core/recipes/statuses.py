"""Terms that carry their status: effusion, maybe_effusion, no_effusion and uncounted_effusion."""

from dataclasses import replace

import numpy as np

from ..text.assertions import Status
from .tokens import NEGATED_PREFIX, Tokens, apply_recipe, sort_terms

PREFIXES = {
    Status.NOT_COUNTED: "uncounted_",
    Status.ABSENT: NEGATED_PREFIX,
    Status.UNCERTAIN: "maybe_",
    Status.PRESENT: "",
}


def with_statuses(tokens: Tokens) -> Tokens:
    """The same whether or not the recipe marks negation."""
    if tokens.recipe.negation:
        tokens = apply_recipe(tokens.corpus, tokens.text, replace(tokens.recipe, negation=False))
    statuses, ids = tokens.text.assertions.statuses, tokens.ids.copy()
    numbers = {term: at for at, term in enumerate(tokens.terms)}
    for status in (Status.NOT_COUNTED, Status.ABSENT, Status.UNCERTAIN):
        places = np.flatnonzero((statuses == status) & (ids >= 0))
        marked = np.zeros(len(tokens.terms), np.int32)
        for term in np.flatnonzero(np.bincount(ids[places])).tolist():
            marked[term] = numbers.setdefault(PREFIXES[status] + tokens.terms[term], len(numbers))
        ids[places] = marked[ids[places]]
    return replace(tokens, terms=sort_terms(ids, list(numbers)), ids=ids)


def unmarked(term: str) -> tuple[str, Status]:
    """A term of one or more words without its prefixes, and the lowest status among them."""
    words = [
        next((word.removeprefix(p), status) for status, p in PREFIXES.items() if word.startswith(p))
        for word in term.split(" ")
    ]
    return " ".join(word for word, _ in words), min(status for _, status in words)


def marked(term: str, status: Status) -> str:
    return " ".join(PREFIXES[status] + word for word in term.split(" "))
