"""An exercise's answer and its working, read from the live result."""

from collections.abc import Callable
from dataclasses import dataclass

from ..classify.classifier import train_classifier
from ..classify.task import classification_task
from ..compare.similarity import cosines
from ..errors import UserError
from ..findings.counting import count_findings
from ..language_models.next_word import LONGEST_CONTEXT, from_built_in_reports
from ..matrices.analysis import Analysis
from ..matrices.arithmetic import explain, number
from ..messages import counted, listed_names, quoted
from ..recipes.steps import as_cut, document_tokens
from ..recipes.tokens import find_term
from ..vectors.queries import look_up, similarities
from ..vectors.words import WordVectors
from .course import Ask, Exercise

YES, NO = "Yes", "No"
_CELL_STEPS = {
    Ask.COUNT: ["count"],
    Ask.TF: ["count", "tf"],
    Ask.IDF: ["df", "idf"],
    Ask.TFIDF: ["tf", "df", "idf", "tfidf"],
}
_STATUSES = ("present", "uncertain", "absent")
_MOST_NAMED = 40


def spoken(value: float | str) -> str:
    return quoted(value) if isinstance(value, str) else number(value)


@dataclass(frozen=True)
class Answer:
    value: float | str
    working: str

    def __str__(self) -> str:
        return spoken(self.value)

    def matches(self, guess: float | str) -> bool:
        """A number may be rounded to two decimals, as the heatmaps show it."""
        if isinstance(self.value, str) or isinstance(guess, str):
            return guess == self.value
        return abs(guess - self.value) <= 0.00501


@dataclass(frozen=True)
class Question:
    exercise: Exercise
    analysis: Analysis
    vectors: Callable[[], WordVectors]

    def options(self) -> list[str] | None:
        """What the learner chooses from, or None where they type a number."""
        corpus = self.analysis.corpus
        match self.exercise.ask:
            case Ask.SAME_NUMBERS | Ask.SAME_TERM:
                return [YES, NO]
            case Ask.NEAREST_DOCUMENT:
                return [name for row, name in enumerate(corpus.ids) if row != self._rows(1)[0]]
            case Ask.USUAL_STATUS:
                return list(_STATUSES)
            case Ask.NEAREST_WORD | Ask.NEXT_WORD:
                return self._words(3)[1:]
            case Ask.PREDICTION:
                return classification_task(self.analysis).classes
        return None

    def answer(self) -> Answer:
        return {
            Ask.TOKENS: self._tokens,
            Ask.TERMS: self._terms,
            Ask.SAME_NUMBERS: self._same_numbers,
            Ask.SAME_TERM: self._same_term,
            Ask.NEAREST_DOCUMENT: self._nearest_document,
            Ask.NEAREST_WORD: self._nearest_word,
            Ask.NEXT_WORD: self._next_word,
            Ask.PRESENT: self._present,
            Ask.USUAL_STATUS: self._usual_status,
            Ask.PREDICTION: self._prediction,
        }.get(self.exercise.ask, self._cell)()

    def _tokens(self) -> Answer:
        tokens = self.analysis.tokens
        pieces = document_tokens(tokens, self._rows(1)[0])
        words = [token.word for token in as_cut(tokens, pieces)]
        return Answer(len(words), f"The tokens are: {_named(words)}")

    def _terms(self) -> Answer:
        return Answer(len(self.analysis.terms), f"The terms are: {_named(self.analysis.terms)}")

    def _cell(self) -> Answer:
        term = self._term(self._words(1)[0])
        column = find_term(self.analysis.terms, term)
        if column is None:
            raise UserError(f"This exercise asks about {quoted(term)}, which is not in the text.")
        cell = explain(self.analysis, self._rows(1)[0], column)
        steps = [cell.steps[key] for key in _CELL_STEPS[self.exercise.ask]]
        lines = (filter(None, (step.name, step.working, number(step.value))) for step in steps)
        return Answer(steps[-1].value, "; ".join(" = ".join(line) for line in lines) + ".")

    def _same_numbers(self) -> Answer:
        rows = self._rows(2)[:2]
        first, second = (self.analysis.counts.matrix[row] for row in rows)
        kept = (
            f"{self.analysis.corpus.ids[row]} keeps "
            f"{_named([self.analysis.terms[column] for column in counts.indices]) or 'nothing'}."
            for row, counts in zip(rows, (first, second), strict=True)
        )
        return Answer(NO if (first != second).nnz else YES, " ".join(kept))

    def _same_term(self) -> Answer:
        terms = {word: self._term(word) for word in self._words(2)}
        working = " ".join(
            f"{quoted(word)} becomes {quoted(term)}." for word, term in terms.items()
        )
        return Answer(YES if len(set(terms.values())) == 1 else NO, working)

    def _nearest_document(self) -> Answer:
        [row, *_], ids = self._rows(1), self.analysis.corpus.ids
        scores = cosines(self.analysis)[row].tolist()
        others = {ids[other]: score for other, score in enumerate(scores) if other != row}
        return _nearest(ids[row], others)

    def _nearest_word(self) -> Answer:
        words, vectors = self._words(3), self.vectors()
        terms = [look_up(vectors, self.analysis.tokens, word).term for word in words]
        scores = similarities(vectors, terms)[0, 1:].tolist()
        return _nearest(quoted(words[0]), dict(zip(words[1:], scores, strict=True)))

    def _next_word(self) -> Answer:
        prompt, *options = self._words(3)
        guesses = from_built_in_reports().guess(prompt, LONGEST_CONTEXT)
        seen = dict(zip(guesses.words, guesses.counts.tolist(), strict=True))
        return _commonest({word: seen.get(word, 0) for word in options}, "Times seen")

    def _present(self) -> Answer:
        reports = self._reports_by_status()
        return Answer(reports["present"], _commonest(reports, "Reports").working)

    def _usual_status(self) -> Answer:
        return _commonest(self._reports_by_status(), "Reports")

    def _reports_by_status(self) -> dict[str, int]:
        finding = self._words(1)[0]
        statuses = count_findings(self.analysis.corpus, [finding]).statuses[finding]
        return {status: statuses.count(status) for status in _STATUSES}

    def _prediction(self) -> Answer:
        found = train_classifier(classification_task(self.analysis)).predict(self._words(1)[0])
        chances = ", ".join(
            f"{label} {chance:.0%}" for label, chance in found.probabilities.items()
        )
        pushes = [term for term, share in found.shares.items() if share > 0]
        reasons = f" It was pushed there by {listed_names(pushes)}." if pushes else ""
        return Answer(found.label, f"Its estimates: {chances}.{reasons}")

    def _term(self, word: str) -> str:
        return " ".join(self.analysis.tokens.terms_of(word))

    def _rows(self, least: int) -> list[int]:
        numbers, size = self.exercise.documents, len(self.analysis.corpus)
        if len(numbers) < least or not all(1 <= each <= size for each in numbers):
            needed = counted(least, "number")
            raise UserError(f"This exercise needs `documents` to list {needed} from 1 to {size}.")
        return [each - 1 for each in numbers]

    def _words(self, least: int) -> list[str]:
        if len(self.exercise.words) < least:
            raise UserError(f"This exercise needs `words` to list {counted(least, 'word')}.")
        return list(self.exercise.words)


def _nearest(name: str, scores: dict[str, float]) -> Answer:
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    listing = ", ".join(f"{other} {scores[other]:z.2f}" for other in ranked[:5])
    return Answer(ranked[0], f"Cosines with {name}: {listing}.")


def _commonest(counts: dict[str, int], heading: str) -> Answer:
    listing = ", ".join(f"{name} {count:,}" for name, count in counts.items())
    return Answer(max(counts, key=counts.__getitem__), f"{heading}: {listing}.")


def _named(words: list[str]) -> str:
    return " · ".join(words[:_MOST_NAMED]) + " …" * (len(words) > _MOST_NAMED)
