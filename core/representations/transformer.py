"""A document as the language model's vector. It reads the text itself, and learns nothing."""

from dataclasses import dataclass

from ..arrays import Ints
from ..job_queue import Progress
from ..language_models.encoding import encode
from ..language_models.files import NAME, model_is_here
from ..recipes.recipe import english_only
from .basis import Basis
from .protocol import Encoded, Explanation, Family


@dataclass(frozen=True)
class Transformer:
    name = "transformer"
    label = "Transformer"
    family = Family(
        "Transformer",
        f"A small language model, {NAME}, reads each document in order and gives it one vector.",
        learns=False,
    )

    @property
    def ready(self) -> bool:
        return model_is_here()

    def encode(self, basis: Basis, documents: Ints, progress: Progress) -> Encoded:
        tokens = basis.analysis.tokens
        passages = tokens.text.passages(documents.tolist())
        rows = encode(passages, progress, basis.limits)
        rows[[not passage.strip() for passage in passages]] = 0  # or empty ones would be alike
        if not tokens.recipe.english:
            return Encoded(rows, english_only("The transformer", tokens.recipe))
        return Encoded(
            rows, "The transformer ignores the recipe, and barely notices a “no” or a side."
        )

    def explain(self, basis: Basis, first: int, second: int) -> Explanation:
        reason = "Each word's vector depends on all the others, so the score has no part for each."
        return Explanation({}, reason)
