"""Lessons are TOML files in the lessons folder, taken in the order of their names."""

import tomllib
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from ..choices import choose
from ..corpus.columns import find_column
from ..corpus.documents import Corpus, as_corpus
from ..corpus.samples import DEFAULT_SAMPLE, load_sample
from ..errors import UserError
from ..language_models.files import model_is_here
from ..matrices.counts import Vocabulary
from ..matrices.weights import FORMULAS
from ..recipes.recipe import RECIPES
from ..settings import Settings
from ..workspace.checked_fields import parse

FOLDER = Path(__file__).resolve().parents[2] / "lessons"


class View(StrEnum):
    TOKENS = "tokens"
    STOP_WORDS = "stop words"
    STEMS = "stems"
    COUNTS = "counts"
    MATRICES = "matrices"
    FORMULAS = "formulas"
    SIMILARITY = "similarity"
    WORD_MAP = "word map"
    PIECES = "pieces"
    CONTEXT = "context"
    ATTENTION = "attention"
    NEXT_WORD = "next word"
    PAIRS = "pairs"
    FINDINGS = "findings"
    FINDING_COUNTS = "finding counts"
    CLASSIFIER = "classifier"
    PREDICTION = "prediction"


class Control(StrEnum):
    DOCUMENTS = "documents"
    RECIPE = "recipe"
    TOKENIZER = "tokenizer"
    STOP_LIST = "stop list"
    NORMALISER = "normaliser"
    NEGATION = "negation"
    NGRAMS = "ngrams"
    FORMULA = "formula"


class Ask(StrEnum):
    TOKENS = "tokens"
    TERMS = "terms"
    COUNT = "count"
    TF = "tf"
    IDF = "idf"
    TFIDF = "tfidf"
    SAME_NUMBERS = "same numbers"
    SAME_TERM = "same term"
    NEAREST_DOCUMENT = "nearest document"
    NEAREST_WORD = "nearest word"
    NEXT_WORD = "next word"
    PRESENT = "present"
    USUAL_STATUS = "usual status"
    PREDICTION = "prediction"


@dataclass(frozen=True)
class Exercise:
    """It has no place for an answer: that is always worked out from the live result."""

    question: str
    ask: Ask
    documents: tuple[int, ...] = ()
    """Counted from 1."""
    words: tuple[str, ...] = ()


@dataclass(frozen=True)
class Step:
    title: str
    text: str
    view: View
    try_this: str = ""
    without_model: str = ""
    """What to try instead, where the language model has not been downloaded."""
    documents: tuple[str, ...] = ()
    sample: str = DEFAULT_SAMPLE
    label: str | None = None
    recipe: str = "clinical"
    formula: str = "primer"
    negation: bool = False
    ngrams: int = 1
    controls: tuple[Control, ...] = ()
    word: str = ""
    """What the view opens on. An exercise's first word, if there is none."""
    exercise: Exercise | None = None

    @property
    def subject(self) -> str:
        return self.word or next(iter(self.exercise.words if self.exercise else ()), "")

    def suggestion(self) -> str:
        return self.without_model if self.without_model and not model_is_here() else self.try_this

    def corpus(self) -> Corpus:
        corpus = as_corpus(self.documents) if self.documents else load_sample(self.sample)
        if self.label is None:
            return corpus
        return replace(corpus, label_column=find_column(corpus.columns, self.label))

    def settings(self) -> Settings:
        return Settings(
            recipe=replace(choose("recipe", self.recipe, RECIPES), negation=self.negation),
            vocabulary=Vocabulary((1, self.ngrams)),
            formula=choose("formula", self.formula, FORMULAS),
        )


@dataclass(frozen=True)
class Lesson:
    title: str
    minutes: int
    steps: tuple[Step, ...]
    optional: bool = False
    """It comes after the course."""


class Place(NamedTuple):
    lesson: str
    """Its file's name, without the ending."""
    step: int
    """Counted from 1."""


@dataclass(frozen=True)
class Course:
    lessons: dict[str, Lesson]

    @property
    def names(self) -> dict[str, str]:
        return {
            key: f"Optional: {lesson.title}" if lesson.optional else f"{number}. {lesson.title}"
            for number, (key, lesson) in enumerate(self.lessons.items(), 1)
        }

    @property
    def places(self) -> list[Place]:
        return [
            Place(key, number)
            for key, lesson in self.lessons.items()
            for number in range(1, len(lesson.steps) + 1)
        ]

    def step(self, place: Place) -> Step:
        return self.lessons[place.lesson].steps[place.step - 1]

    def find(self, lesson: str, step: str) -> Place | None:
        """The place that a link names."""
        return next((at for at in self.places if (at.lesson, str(at.step)) == (lesson, step)), None)

    def beside(self, place: Place, steps: int) -> Place | None:
        places = self.places
        at = places.index(place) + steps
        return places[at] if 0 <= at < len(places) else None


def load_course(folder: Path = FOLDER) -> Course:
    """Read afresh each time, so that a teacher's edit shows at once."""
    files = sorted(folder.glob("*.toml"), key=_numbered)
    if not files:
        raise UserError("There are no lessons. Put a lesson file in the lessons folder.")
    lessons = [(path.stem, _load(path)) for path in files]
    return Course(dict(sorted(lessons, key=lambda named: named[1].optional)))


def _numbered(path: Path) -> tuple[int, str]:
    number = path.stem.partition("-")[0]
    return int(number) if number.isdecimal() else 0, path.stem


def _load(path: Path) -> Lesson:
    def refusal(reason: str) -> UserError:
        return UserError(f"The lesson file {path.name} needs mending: {reason}.")

    try:
        content = tomllib.loads(path.read_text("utf-8-sig"))
    except ValueError as error:
        raise refusal(str(error)) from None
    lesson = parse(Lesson, content, refusal)
    if not lesson.steps:
        raise refusal("it has no steps")
    return lesson
