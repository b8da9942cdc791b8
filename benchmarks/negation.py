"""Negation beside negspacy: F1 on the NegEx kit, and words a second.

Run `python -m benchmarks.negation`. The kit is read from ../shared/data.
"""

import csv
import re
import zlib
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from core.corpus.documents import as_corpus
from core.recipes.recipe import Recipe
from core.recipes.steps import document_tokens
from core.recipes.tokens import tokenize

from .timing import best, header, row

KIT = Path(__file__).resolve().parents[2] / "shared" / "data" / "negation" / "negex-half.csv"
_COPIES = 100


class Example(NamedTuple):
    sentence: str
    start: int
    end: int
    negated: bool

    @property
    def held_out(self) -> bool:
        """Two sentences in five, whose errors were not read while the rules were written."""
        return zlib.crc32(self.sentence.encode()) % 5 >= 3


def read_kit(path: Path = KIT) -> list[Example]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    examples = []
    for each in rows:
        concept, sentence = re.escape(each["concept"]), each["sentence"]
        if found := re.search(rf"\b{concept}\b", sentence) or re.search(concept, sentence):
            examples.append(Example(sentence, *found.span(), each["label"] == "negated"))
    return examples


def ours(
    examples: Sequence[Example],
    rule: Callable[[Iterable[bool]], bool] = all,
    recipe: Recipe = Recipe(negation=True),  # noqa: B008
) -> list[bool]:
    """Whether all, or any, of each concept's kept tokens are negated."""
    tokens = tokenize(as_corpus([example.sentence for example in examples]), recipe)
    answers = []
    for each, (_, start, end, _) in enumerate(examples):
        flags = [
            token.negated
            for token in document_tokens(tokens, each)
            if token.term and token.start < end and token.end > start
        ]
        answers.append(bool(flags) and rule(flags))
    return answers


def negspacy() -> Callable[[Sequence[Example]], list[bool]]:
    import negspacy.negation  # noqa: F401
    import spacy

    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    negex = nlp.create_pipe("negex")

    def answer(examples: Sequence[Example]) -> list[bool]:
        answers = []
        texts = nlp.pipe(example.sentence for example in examples)
        for text, (_, start, end, _) in zip(texts, examples, strict=True):
            concept = text.char_span(start, end, "CONCEPT", alignment_mode="expand")
            text.set_ents([concept] if concept else [])
            answers.append(any(entity._.negex for entity in negex(text).ents))
        return answers

    return answer


def f1(examples: Sequence[Example], answers: Sequence[bool]) -> float:
    hits = sum(each.negated and answer for each, answer in zip(examples, answers, strict=True))
    return 2 * hits / (sum(each.negated for each in examples) + sum(answers))


def main() -> None:
    examples, peer = read_kit(), negspacy()
    header("F1", "Concepts", "All tokens", "Any token", "negspacy")
    for name, held_out in (("tuning", False), ("held out", True)):
        part = [example for example in examples if example.held_out == held_out]
        row(name, len(part), *(f1(part, it) for it in (ours(part), ours(part, any), peer(part))))

    # Equal sentences are read once, so a kit that is only repeated shows the best case.
    repeated = examples * _COPIES
    distinct = [
        example._replace(sentence=f"{example.sentence.rstrip('. ')} {at // len(examples)}.")
        for at, example in enumerate(repeated)
    ]
    header("Sentences", "Words a second", "negspacy", "Times negspacy", "Time with negation on")
    for name, some in (("repeated", repeated), ("distinct", distinct)):
        row(name, *_speeds(some, peer))


def _speeds(examples: list[Example], peer: Callable[[Sequence[Example]], object]) -> list[str]:
    texts = [example.sentence for example in examples]
    words = sum(len(text.split()) for text in texts)
    on = best(lambda: tokenize(as_corpus(texts), Recipe(negation=True)))
    off = best(lambda: tokenize(as_corpus(texts), Recipe()))
    slow = best(lambda: peer(examples), 1)
    return [f"{words / on:,.0f}", f"{words / slow:,.0f}", f"{slow / on:.0f}", f"{on / off:.1f}×"]


if __name__ == "__main__":
    main()
