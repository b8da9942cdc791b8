"""Negation beside negspacy: F1 on the NegEx kit, and words a second.

Run `python -m benchmarks.negation`. The kit is read from ../shared/data.
"""

import csv
import re
import time
import zlib
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from core.corpus.documents import as_corpus
from core.recipes.recipe import Recipe
from core.recipes.steps import document_tokens
from core.recipes.tokens import tokenize

KIT = Path(__file__).resolve().parents[2] / "shared" / "data" / "negation" / "negex-half.csv"
_COPIES = (20, 100)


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
    for row in rows:
        concept, sentence = re.escape(row["concept"]), row["sentence"]
        if found := re.search(rf"\b{concept}\b", sentence) or re.search(concept, sentence):
            examples.append(Example(sentence, *found.span(), row["label"] == "negated"))
    return examples


def ours(
    examples: Sequence[Example],
    rule: Callable[[Iterable[bool]], bool] = all,
    recipe: Recipe = Recipe(negation=True),  # noqa: B008
) -> list[bool]:
    """Whether all, or any, of each concept's kept tokens are negated."""
    tokens = tokenize(as_corpus([example.sentence for example in examples]), recipe)
    answers = []
    for row, (_, start, end, _) in enumerate(examples):
        flags = [
            token.negated
            for token in document_tokens(tokens, row)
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
    hits = sum(row.negated and answer for row, answer in zip(examples, answers, strict=True))
    return 2 * hits / (sum(row.negated for row in examples) + sum(answers))


def _seconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(3):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def main() -> None:
    examples, peer = read_kit(), negspacy()
    print("F1        concepts  all tokens  any token  negspacy")
    for name, held_out in (("tuning", False), ("held out", True)):
        part = [example for example in examples if example.held_out == held_out]
        every, some, theirs = (
            f1(part, answers) for answers in (ours(part), ours(part, any), peer(part))
        )
        print(f"{name:<10}{len(part):>8}{every:>12.3f}{some:>11.3f}{theirs:>10.3f}")

    for copies in _COPIES:
        _compare_speed(examples * copies, peer)


def _compare_speed(examples: list[Example], peer: Callable[[Sequence[Example]], object]) -> None:
    corpus = as_corpus([example.sentence for example in examples])
    words = sum(len(text.split()) for text in corpus.texts)
    fast = words / _seconds(lambda: tokenize(corpus, Recipe(negation=True)))
    off = words / _seconds(lambda: tokenize(corpus, Recipe()))
    slow = words / _seconds(lambda: peer(examples))
    print(f"{words:,} words: {fast:,.0f} a second; negspacy {slow:,.0f} ({fast / slow:.0f} times)")
    print(f"  tokenizing takes {off / fast:.1f} times as long with negation on as off")


if __name__ == "__main__":
    main()
