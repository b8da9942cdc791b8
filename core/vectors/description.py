"""What was done, in words: the same sentences on the page and in a methods paragraph."""

from ..language_models.files import NAME
from ..messages import counted
from .maps import WordMap
from .options import ALGORITHM_NAMES, PROJECTION_NAMES, Projection, Source
from .plan import ENOUGH_TEXT
from .trust import caution
from .words import WordVectors


def describe_training(words: WordVectors) -> str:
    plan, size = words.plan, counted(len(words.words), "word")
    if words.source == Source.MODEL:
        return (
            f"The vectors of {size} came from the language model {NAME}, which read each "
            f"word alone: {words.dimensions} dimensions, centred. Nothing was learnt from the "
            "documents."
        )
    reports = " and the built-in reports (synthetic, model-written)" * words.reference
    parts = [
        f"gensim's {'FastText' if plan.fasttext else 'Word2Vec'} "
        f"({ALGORITHM_NAMES[plan.algorithm]}) learnt {size} from the documents{reports}: "
        f"{plan.dimensions} dimensions, window {plan.window}, {counted(plan.epochs, 'epoch')}, "
        f"minimum count {plan.min_count}, seed {plan.seed}.",
        "It took the classic form: a random start, and vectors as training left them."
        if plan.classic
        else "It started from counts of which words stand together (an SVD of their positive "
        "pointwise mutual information). Each vector was then centred and mixed with a little of "
        "its context vector.",
    ]
    if words.size >= ENOUGH_TEXT and not (plan.classic or words.reference):
        parts.append("Repeated sentences were read once.")
    return " ".join(parts)


def describe_map(words: WordVectors, drawn: WordMap) -> str:
    spread = " and spread out to make room for labels" * (drawn.projection == Projection.TSNE)
    return (
        f"{len(drawn.terms):,} of {counted(len(words.words), 'word')} were placed by "
        f"{PROJECTION_NAMES[drawn.projection]}{spread}. Colours are clusters, found by Ward's "
        f"method from the vectors and their places on the map together. {caution(words) or ''}"
    ).strip()
